"""The program's first moments. Nothing is imported until a Ctrl-C can be heard."""

import sys

INTERRUPTED = 130


def start() -> None:
    """The entry point of the installed program."""
    try:
        from mechconvert.cli.main import run

        run()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
