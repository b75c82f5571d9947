"""The `mechconvert` program: its commands, and how every run ends."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from typing import Any

import click

from mechconvert import __version__
from mechconvert.cli import click_words
from mechconvert.cli.commands import Group, Option
from mechconvert.cli.language import using_language, words
from mechconvert.cli.terminal import EXIT_INTERRUPTED, EXIT_UNREADABLE, remark, report
from mechconvert.core.problems import MechconvertError, Place, problem
from mechconvert.core.reading.files import cause, guarding_inputs

_COMMANDS = {
    "convert": "convert:convert",
    "sheet": "sheet:sheet",
    "units": "catalog:units",
    "weapons": "catalog:weapons",
    "show": "catalog:show_command",
    "validate": "validate:validate",
    "build": "build:build",
    "event": "event:event",
    "odds": "odds:odds",
    "paper": "paper:paper",
    "city": "city:city",
    "settings": "settings:settings",
}


class _Program(Group):
    def main(self, args: Sequence[str] | None = None, *rest: Any, **settings: Any) -> Any:
        click_words.install()
        with using_language(sys.argv[1:] if args is None else args), guarding_inputs():
            try:
                return super().main(args, *rest, **settings)
            except MechconvertError as error:
                report(error.problems)
            except OSError as error:
                # Files report their own faults, so this is nearly always a full stdout.
                _discard_stdout()
                place = Place(str(error.filename or words("cli.output")))
                report([problem("core.unwritable", place, cause=cause(error))])
            sys.exit(EXIT_UNREADABLE)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            remark(f"\n{words('cli.interrupted')}")
            ctx.exit(EXIT_INTERRUPTED)


def _discard_stdout() -> None:
    """Python flushes stdout as it exits, and would fail again with a traceback."""
    if sys.stdout is sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


main = click.version_option(__version__, prog_name="mechconvert", cls=Option, help="cli.version")(
    _Program(
        "mechconvert",
        help="cli.program",
        modules=_COMMANDS,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
)


def run() -> None:
    """The entry point of the installed program."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # An old console cannot show every letter.
    # Imports and page layout make many objects and little garbage: collect less often.
    gc.set_threshold(50_000, 5, 5)
    try:
        main(prog_name="mechconvert")
    finally:
        gc.freeze()  # Nor is there any point in collecting on the way out.
