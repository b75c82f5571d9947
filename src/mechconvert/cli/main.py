"""The `mechconvert` program: its commands, and how every run ends."""

import gc
import sys
import warnings
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

import click

from mechconvert import __version__
from mechconvert.api.results import Ending
from mechconvert.cli import click_words
from mechconvert.cli.commands import Group, Option
from mechconvert.cli.language import using_language, words
from mechconvert.cli.showing import one_document, remark, report
from mechconvert.cli.start import INTERRUPTED
from mechconvert.cli.streams import discard_stdout, prepare_streams
from mechconvert.core.messages import message
from mechconvert.core.problems import MechconvertError, Place, problem
from mechconvert.core.reading.files import cause, guarding_inputs

_COMMANDS = {
    "serve": "serve:serve",
    "convert": "convert:convert",
    "sheet": "sheet:sheet",
    "rules": "rules:rules",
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
        arguments = list(sys.argv[1:] if args is None else args)
        as_json = "--json" in takewhile(lambda word: word != "--", arguments)
        click_words.install()
        with using_language(arguments), guarding_inputs(), one_document(as_json) as failed:
            try:
                status = super().main(args, *rest, **{**settings, "standalone_mode": False})
            except MechconvertError as error:
                report(error.problems)
                failed(error.problems)
                status = Ending.UNREADABLE
            except click.ClickException as error:
                error.show()
                failed([problem("cli.usage", text=error.format_message())])
                status = error.exit_code
            except click.Abort:
                remark(message("cli.interrupted"))
                failed([problem("cli.interrupted")])
                status = INTERRUPTED
            except OSError as error:
                # Files report their own faults, so this is nearly always a full stdout.
                discard_stdout()
                place = Place(str(error.filename or words("cli.output")))
                report([problem("core.unwritable", place, cause=cause(error))])
                status = Ending.UNREADABLE
        if settings.get("standalone_mode", True):
            sys.exit(int(status or Ending.DONE))
        return int(status or Ending.DONE)


main = click.version_option(__version__, prog_name="mechconvert", cls=Option, help="cli.version")(
    _Program(
        "mechconvert",
        help="cli.program",
        modules=_COMMANDS,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
)


def run() -> None:
    """Run the program in a process of its own."""
    prepare_streams()
    if not sys.warnoptions:
        warnings.simplefilter("ignore")  # Pillow's and openpyxl's are for programmers.
    # Imports and page layout make many objects and little garbage: collect less often.
    gc.set_threshold(50_000, 5, 5)
    try:
        main(prog_name="mechconvert")
    finally:
        gc.freeze()  # Nor is there any point in collecting on the way out.
