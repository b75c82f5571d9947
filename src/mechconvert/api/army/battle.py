"""The terms of a battle, the referee that holds lists to them, and a verdict in words."""

from collections.abc import Iterator

from attrs import field, frozen

from mechconvert.api.blocks import Block, Line, Problems, Table, Tone, in_words
from mechconvert.api.choices import RequestError, one_of
from mechconvert.api.sources import Source, finder_for
from mechconvert.army.checking.referee import Referee
from mechconvert.army.events.event_file import read_event
from mechconvert.army.forces import Verdict
from mechconvert.army.limits import MOST_CAP
from mechconvert.army.scenarios import Scenario, Side
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.checks import between
from mechconvert.core.messages import ENGLISH
from mechconvert.core.problems import problem

# What only the person who asks can supply.
_UNSTATED = ("no-cap", "no-scenario", "no-side")


@frozen(kw_only=True)
class Battle:
    """What lists are checked against. What is not given is taken from each list's header."""

    cap: int | None = field(default=None, validator=between(1, MOST_CAP))
    scenario: Scenario | None = field(default=None, validator=one_of(Scenario))
    side: Side | None = field(default=None, validator=one_of(Side))
    event: Source | None = None


def referee_for(battle: Battle, finder: UnitFinder | None = None) -> Referee:
    """A battle's referee. The unit files that a list or the event names are the finder's."""
    finder, event = finder_for(finder, ()), None
    if battle.event is not None:
        event = read_event(battle.event, finder.catalog, finder.files)
        if battle.cap not in (None, event.cap):
            raise RequestError(problem("army_help.cap-and-event", cap=event.cap))
    return Referee(
        cap=battle.cap, scenario=battle.scenario, side=battle.side, event=event, finder=finder
    )


def lacks_terms(verdict: Verdict) -> bool:
    """Whether a list could not be judged, for want of a cap, a scenario or a side."""
    return any(each.code in _UNSTATED for each in verdict.problems)


def heading(verdict: Verdict, lang: str = ENGLISH) -> str:
    """Where a list is, whose it is and what it is for."""
    army_list = verdict.army_list
    role = verdict.role.text(lang) if verdict.scenario else ""
    parts = (army_list.place.text(lang), army_list.player, army_list.title, role)
    return " · ".join(filter(None, parts))


def verdict_blocks(verdict: Verdict, lang: str, *, roster: bool) -> Iterator[Block]:
    """A list's verdict and problems, and if asked its units."""
    yield Line(heading(verdict, lang), bold=True)
    if roster and verdict.members:
        rows = [
            (
                f"{each.count}x",
                each.unit.name,
                each.points,
                ", ".join(in_words(remark, lang) for remark in each.remarks),
            )
            for each in verdict.members
        ]
        yield Table(None, rows, right=(0, 2), indent="  ")
    yield Problems(verdict.own_problems, indent="  ")
    yield Line(verdict.summary, "  ", bold=True, tone=Tone.GOOD if verdict.legal else Tone.BAD)
