"""What the commands for lists share: the terms of a battle, and an event's arguments."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from mechconvert.army.formats.words import meaning
from mechconvert.army.limits import MOST_CAP
from mechconvert.army.scenarios import Scenario, Side
from mechconvert.cli.commands import argument, option
from mechconvert.cli.values import Term, Whole
from mechconvert.core.reading.files import guarding_inputs
from mechconvert.core.writing import write_file

F = TypeVar("F", bound=Callable[..., Any])


class _ListWord(Term):
    """A scenario or a side, which may also be given by any word that a list may use for it."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        known = meaning("scenario", value) or meaning("side", value)
        return super().convert(known or value, param, ctx)


CAP = Whole(1, MOST_CAP)
SCENARIO = _ListWord(Scenario)

cap_option = option("--cap", type=CAP, metavar="N", help="army_help.cap")
scenario_option = option("--scenario", type=SCENARIO, help="army_help.scenario")
_side_option = option("--side", type=_ListWord(Side), help="army_help.side")
_event_option = option("--event", metavar="FILE", help="army_help.event")
event_argument = argument("event_file", metavar="EVENT", type=click.Path(readable=False))
entries_argument = argument("entries", metavar="ENTRIES", type=click.Path(readable=False))


def battle_options(function: F) -> F:
    """Give a command --cap, --scenario, --side and --event."""
    return cap_option(scenario_option(_side_option(_event_option(function))))


def rewrite(path: str, text: str) -> None:
    """Save a file that the command has read in order to change it, whole or not at all."""
    with guarding_inputs():  # A fresh guard, under which nothing has been read.
        write_file(path, text)
