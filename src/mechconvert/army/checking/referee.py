"""The one validator behind every format."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from functools import cached_property
from pathlib import Path

from attrs import evolve

from mechconvert.army.checking.members import MembersFound
from mechconvert.army.checking.over_cap import over_cap
from mechconvert.army.checking.rules import broken_rules
from mechconvert.army.checking.splitting import with_doubtful_splits, without_talk
from mechconvert.army.checking.unit_lookup import UnitLookup
from mechconvert.army.checksums import catalog_fingerprint, same_code
from mechconvert.army.event_rules import Event
from mechconvert.army.forces import Verdict
from mechconvert.army.formats.reading import read_lists, with_role_from
from mechconvert.army.formats.words import holds
from mechconvert.army.lists import ArmyList
from mechconvert.army.parts import Fate
from mechconvert.army.scenarios import Scenario, Side, side_rules
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import either
from mechconvert.core.names import fold
from mechconvert.core.problems import Problem, Severity, problem
from mechconvert.core.reading.files import AnyPath
from mechconvert.core.reading.inputs import Upload, path_of
from mechconvert.core.steps import Steps, finish
from mechconvert.units import Catalog

_SEVERITIES = tuple(Severity)
# Players agree on 150 or 175, and not on 133.
_ROUND_CAP = 5


class Referee:
    """Checks lists against an agreed cap or an event, for a scenario and a side.

    Whatever is not given here is taken from each list's own header. Threads may share one.
    """

    def __init__(
        self,
        *,
        cap: int | None = None,
        scenario: Scenario | None = None,
        side: Side | None = None,
        event: Event | None = None,
        finder: UnitFinder | None = None,
    ) -> None:
        self.cap = event.cap if event else cap
        self.scenario = scenario and Scenario(scenario)
        self.side = side and Side(side)
        self.event = event
        self.finder = finder or UnitFinder(Catalog())
        self.lookup = UnitLookup(self.finder, event)

    def for_role(self, scenario: Scenario | None, side: Side | None) -> Referee:
        """The same referee, for another scenario and side."""
        other = copy(self)
        other.scenario, other.side = scenario, side
        return other

    def check_file(self, path: AnyPath | Upload) -> list[Verdict]:
        """The verdict on each list in a file. A file that cannot be read raises `InputError`."""
        return finish(checking_file(self, path))

    def check(self, army_list: ArmyList, inside: Path | None = None) -> Verdict:
        """The verdict on a list.

        The unit files that it names must lie `inside` a folder; in an event, by default, its own.
        """
        if self.event is not None and inside is None:
            inside = army_list.folder or Path()
        listed = MembersFound(army_list, self.lookup, self.event, inside)
        scenario, side = self.scenario or army_list.scenario, self.side or army_list.side
        if scenario is None and self.event is not None and len(self.event.scenarios) == 1:
            scenario = self.event.scenarios[0]
        agreed = army_list.cap if self.cap is None else self.cap
        force = Verdict(
            army_list=army_list,
            members=listed.members,
            agreed_cap=agreed,
            cap=None if agreed is None else side_rules(scenario, side).cap(agreed),
            scenario=scenario,
            side=side,
            complete=listed.complete,
            parts=listed.parts,
        )
        force = evolve(
            force, problems=(*listed.problems, *self._missing_terms(force), *_wrong_claims(force))
        )
        problems = [*force.problems, *broken_rules(force, self.event), *over_cap(force, self.event)]
        return evolve(force, problems=tuple(sorted(problems, key=_order)))

    @cached_property
    def catalog_problems(self) -> tuple[Problem, ...]:
        """A warning if the catalog's prices are not those that the event was made with."""
        if self.event is None or not self.event.catalog:
            return ()
        ours, theirs = catalog_fingerprint(self.finder.catalog), self.event.catalog
        if same_code(ours, theirs):
            return ()
        return (problem("army.catalog-changed", None, Severity.WARNING, ours=ours, theirs=theirs),)

    def _missing_terms(self, force: Verdict) -> Iterator[Problem]:
        """Whether we know what the list is for, and whether the event plays that."""
        place, event = force.army_list.place, self.event
        yield from self.catalog_problems
        if force.cap is None:
            yield problem("army.no-cap", place)
        elif self.cap is None:
            yield from _cap_read_two_ways(force)
        played = event.scenarios if event else ()
        choices = either(scenario.value for scenario in played or Scenario)
        if force.scenario is None and (played or (force.side and event is None)):
            yield problem("army.no-scenario", place, choices=choices)
        elif force.scenario and event and force.scenario not in played:
            key = "army.scenario-not-played" if played else "army.no-scenarios-played"
            yield problem(key, place, scenario=force.scenario.label, choices=choices)
        elif force.scenario and force.side is None:
            yield problem("army.no-side", place, scenario=force.scenario.label)


def checking_file(referee: Referee, path: AnyPath | Upload) -> Steps[list[Verdict]]:
    """`Referee.check_file`, a list at a time."""
    lists, stem = read_lists(path, referee.finder.files), Path(path_of(path)).stem
    if referee.event is not None and referee.event.scenarios:  # As the organiser's check does.
        lists = [with_role_from(it, stem, alone=len(lists) == 1) for it in lists]
    own, verdicts = copy(referee), []
    own.lookup = referee.lookup.for_another_file()
    for at, each in enumerate(lists):
        yield at / len(lists)
        verdicts.append(own.check(each))
    return with_doubtful_splits(without_talk(verdicts))


def _cap_read_two_ways(force: Verdict) -> Iterator[Problem]:
    """A defender's "Cap: 225" may be the agreed cap, or an agreed 150 with its extra half."""
    agreed, cap = force.agreed_cap or 0, force.cap or 0
    if not agreed < force.total <= cap:
        return
    # A list that says "agreed", or gives the raised cap too, shows which it means. Ours all do.
    said = (fold(part.text) for part in force.parts if part.fate is not Fate.UNITS)
    if any(str(cap) in text.split() or holds("agreed", text) for text in said):
        return
    base = agreed * agreed // cap
    for guess in (base, base + 1):
        if guess % _ROUND_CAP == 0 and side_rules(force.scenario, force.side).cap(guess) == agreed:
            caps = {"agreed": agreed, "cap": cap, "base": guess}
            yield problem(
                "entries.cap-may-include", force.army_list.place, Severity.WARNING, **caps
            )


def _wrong_claims(force: Verdict) -> Iterator[Problem]:
    """Where what the list says of itself is not what it was checked as."""
    stated, place, warning = force.army_list, force.army_list.place, Severity.WARNING
    if stated.scenario not in (None, force.scenario) or stated.side not in (None, force.side):
        written = evolve(force, scenario=stated.scenario, side=stated.side).role
        yield problem("army.other-role", place, warning, written=written, role=force.role)
    if stated.cap not in (None, force.agreed_cap, force.cap, force.total):
        yield problem("army.other-cap", place, warning, claimed=stated.cap, cap=force.agreed_cap)
    if stated.total not in (None, force.total) and force.complete:
        yield problem("army.wrong-total", place, warning, claimed=stated.total, total=force.total)


def _order(each: Problem) -> tuple[int, int]:
    return _SEVERITIES.index(each.severity), (each.place.line or 0) if each.place else 0
