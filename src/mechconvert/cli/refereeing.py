"""What the commands for lists share: the terms of a battle, and showing a verdict."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from mechconvert.army.checking.referee import Referee
from mechconvert.army.forces import Verdict
from mechconvert.army.formats.words import meaning
from mechconvert.army.limits import MOST_CAP
from mechconvert.army.scenarios import Scenario, Side
from mechconvert.cli.commands import option
from mechconvert.cli.language import language, words
from mechconvert.cli.terminal import report, show, show_table, text_of
from mechconvert.cli.values import Term, Whole
from mechconvert.conversion.finder import UnitFinder

F = TypeVar("F", bound=Callable[..., Any])

# What only the person who runs the command can supply.
_UNSTATED = ("no-cap", "no-scenario", "no-side")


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


def battle_options(function: F) -> F:
    """Give a command --cap, --scenario, --side and --event."""
    return cap_option(scenario_option(_side_option(_event_option(function))))


def referee_for(
    finder: UnitFinder,
    *,
    cap: int | None = None,
    scenario: Scenario | None = None,
    side: Side | None = None,
    event: str | None = None,
) -> Referee:
    """The referee that the values of `battle_options` ask for."""
    rules = None
    if event is not None:
        from mechconvert.army.events.event_file import read_event

        rules = read_event(event, finder.catalog)
        if cap not in (None, rules.cap):
            raise click.UsageError(words("army_help.cap-and-event", cap=rules.cap))
    return Referee(cap=cap, scenario=scenario, side=side, event=rules, finder=finder)


def lacks_terms(verdict: Verdict) -> bool:
    """Whether a list could not be judged, for want of a cap, a scenario or a side."""
    return any(each.code in _UNSTATED for each in verdict.problems)


def heading(verdict: Verdict) -> str:
    """Where a list is, whose it is and what it is for."""
    army_list = verdict.army_list
    role = text_of(verdict.role) if verdict.scenario else ""
    parts = (army_list.place.text(language()), army_list.player, army_list.title, role)
    return " · ".join(filter(None, parts))


def show_verdict(verdict: Verdict, *, roster: bool) -> None:
    """Print a list's verdict and problems, and if asked its units."""
    show(heading(verdict), bold=True)
    if roster and verdict.members:
        rows = (
            (f"{each.count}x", each.unit.name, each.points, ", ".join(map(text_of, each.remarks)))
            for each in verdict.members
        )
        show_table(None, rows, right=(0, 2), indent="  ")
    report(verdict.own_problems, err=False, indent="  ")
    show(f"  {text_of(verdict.summary)}", bold=True, colour="green" if verdict.legal else "red")
