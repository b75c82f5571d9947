"""The ways to mend each problem of a list, as data that a screen can offer."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from math import ceil
from typing import Any

from attrs import evolve, frozen

from mechconvert.army.checking.over_cap import smallest_cut
from mechconvert.army.checking.referee import Referee
from mechconvert.army.event_rules import Slot
from mechconvert.army.forces import Member, Verdict
from mechconvert.army.limits import MOST_CAP
from mechconvert.army.lists import ArmyList, Entry
from mechconvert.army.scenarios import Scenario, Side, role, side_rules
from mechconvert.core.messages import Message, all_of, message
from mechconvert.core.names import close_names, fold
from mechconvert.core.problems import Problem, Severity
from mechconvert.core.text import excerpt
from mechconvert.units import Kind, Unit

_MOST_CHOICES = 3


@frozen
class Fix:
    """A change in a few words, and the list once it is made. Entries keep their places."""

    label: Message
    army_list: ArmyList


def fixes_for(fault: Problem, force: Verdict, referee: Referee) -> tuple[Fix, ...]:
    """The ways to mend one of a verdict's problems, the likeliest first. There may be none."""
    case = _Case(fault, force, referee)
    if mend := _MENDS.get(fault.code):
        return tuple(mend(case))
    return tuple(_unknown(case)) if fault.severity is Severity.ERROR else ()


@frozen
class _Case:
    fault: Problem
    force: Verdict
    referee: Referee

    @property
    def member(self) -> Member:
        """The member that the problem is of. A line of text may hold several."""
        here = [it for it in self.force.members if it.place == self.fault.place]
        name = self.fault.message.values.get("name")
        return next((it for it in here if it.unit.name == name), here[-1])

    @property
    def squad(self) -> list[Member]:
        name = fold(self.member.squad or "")
        return [it for it in self.force.members if it.squad and fold(it.squad) == name]

    def fix(self, key: str, instead: Mapping[int, Iterable[Entry]], /, **values: object) -> Fix:
        """Some entries, known by `id()` since two may be equal, give way to others."""
        listed = self.force.army_list
        entries = (new for old in listed.entries for new in instead.get(id(old), (old,)))
        mended = evolve(listed, entries=tuple(entries), total=None)
        return Fix(message(f"fixes.{key}", **values), mended)

    def change(self, key: str, **changes: Any) -> Fix:
        """The problem's own entry, changed."""
        entry = _entry(self.member)
        rank = changes.get("rank") and changes["rank"].label
        instead = {id(entry): [evolve(entry, **changes)]}
        return self.fix(key, instead, name=self.member.unit.name, rank=rank)

    def drop(self, cut: Iterable[tuple[Member, int]]) -> Fix:
        counts: Counter[int] = Counter()
        names = []
        for member, count in cut:
            counts[id(member.entry)] += count
            names.append(f"{count}x {member.unit.name}" if count > 1 else member.unit.name)
        instead = {
            id(it): [evolve(it, count=left)] if (left := it.count - counts[id(it)]) > 0 else []
            for it in self.force.army_list.entries
        }
        return self.fix("drop", instead, units=all_of(names))


def _entry(member: Member) -> Entry:
    return member.entry or Entry(member.unit.name)


def _over_cap(case: _Case) -> Iterator[Fix]:
    force = case.force
    if cut := smallest_cut(force.members, force.total - (force.cap or 0)):
        yield case.drop((force.members[at], count) for at, count in cut.items())
    cap = ceil(100 * force.total / side_rules(force.scenario, force.side).cap_percent)
    if case.referee.cap is None and cap <= MOST_CAP:
        yield Fix(message("fixes.raise-cap", cap=cap), evolve(force.army_list, cap=cap))


def _not_allowed(case: _Case) -> Iterator[Fix]:
    yield case.drop([(case.member, _entry(case.member).count)])


def _too_many(case: _Case) -> Iterator[Fix]:
    values = case.fault.message.values
    extra = int(str(values.get("extra") or values["change"]))
    yield case.drop([(case.member, min(extra, _entry(case.member).count))])


def _as_only_vip(case: _Case, member: Member) -> Fix:
    entry = _entry(member)
    instead = {id(it): [evolve(it, vip=False)] for it in case.force.army_list.entries}
    if entry.count == 1:
        instead[id(entry)] = [evolve(entry, vip=True)]
    else:
        vip = evolve(entry, count=1, vip=True, squad=None, leader=False, pilot="", prices=())
        instead[id(entry)] = [evolve(entry, count=entry.count - 1, vip=False, prices=()), vip]
    return case.fix("make-vip", instead, name=member.unit.name)


def _choose_vip(case: _Case) -> Iterator[Fix]:
    force, event = case.force, case.referee.event
    suited = set(side_rules(force.scenario, force.side).vip_traits)

    def is_suited(unit: Unit) -> bool:
        return unit.kind is Kind.VEHICLE and bool(suited & set(unit.traits))

    vehicles = {it.unit.name: it for it in force.members if it.unit.kind is Kind.VEHICLE}
    best = sorted(vehicles.values(), key=lambda it: (not it.vip, not is_suited(it.unit)))
    yield from (_as_only_vip(case, member) for member in best[:_MOST_CHOICES])
    if not vehicles:
        units = filter(is_suited, case.referee.finder.catalog.units)
        allowed = (it for it in units if not event or event.most_copies(it) != 0)
        entries = [evolve(it, vip=False) for it in force.army_list.entries]
        for unit in sorted(allowed, key=lambda unit: unit.cost)[:1]:
            added = evolve(force.army_list, entries=(*entries, Entry(unit.name, vip=True)))
            yield Fix(message("fixes.add-vip", name=unit.name), added)


def _squad_of_one(case: _Case) -> Iterator[Fix]:
    yield case.change("add-another", count=2)
    yield from _leave_squad(case)


def _leave_squad(case: _Case) -> Iterator[Fix]:
    yield case.change("leave-squad", squad=None, leader=False)


def _best_leads(case: _Case) -> Iterator[Fix]:
    def standing(member: Member) -> tuple[int, bool]:
        return member.pilot.rank.actions if member.pilot.rank else 0, member.leader

    best = max(case.squad, key=standing)
    instead = {id(it.entry): [evolve(_entry(it), leader=False)] for it in case.squad}
    entry = _entry(best)
    instead[id(entry)] = [evolve(entry, leader=True)]
    rank = best.pilot.rank and best.pilot.rank.label
    yield case.fix("make-leader", instead, name=best.pilot.name or rank or best.unit.name)


def _lower_rank(case: _Case) -> Iterator[Fix]:
    if event := case.referee.event:
        yield case.change("lower-rank", rank=event.highest_rank)


def _choose_role(case: _Case) -> Iterator[Fix]:
    force, event = case.force, case.referee.event
    played = event.scenarios if event else tuple(Scenario)
    scenarios = [force.scenario] if force.scenario in played else played
    sides = [force.side] if force.side else list(Side)
    roles: list[Slot] = [(it, side) for it in scenarios for side in sides]
    for scenario, side in roles or [(None, None)]:
        yield Fix(role(scenario, side), evolve(force.army_list, scenario=scenario, side=side))


def _unknown(case: _Case) -> Iterator[Fix]:
    """An entry that gave no unit becomes one with a similar name, or goes."""
    finder, known = case.referee.finder, {id(it.entry) for it in case.force.members}
    for entry in case.force.army_list.entries:
        if entry.place == case.fault.place and id(entry) not in known:
            fitting = [*finder.catalog.matches(entry.name)]
            fitting += (found.unit for found in finder.shelf_matches(entry.name))
            names = [it.name for it in fitting] or close_names(entry.name, finder.catalog.names)
            if usual := case.fault.message.values.get("usual"):
                names = list(dict.fromkeys((str(usual), *(it.name for it in fitting))))
            for name in names[: 2 * _MOST_CHOICES]:
                renamed = evolve(entry, name=name, classic_names=(), design=None)
                yield case.fix("rename", {id(entry): [renamed]}, name=name)
            yield case.fix("drop", {id(entry): []}, units=f"«{excerpt(entry.name)}»")


_Mend = Callable[[_Case], Iterable[Fix]]
_BY_MEND: dict[_Mend, str] = {
    _over_cap: "over-cap",
    _not_allowed: "wrong-kind too-dear banned-unit unapproved-unit changed-unit",
    _too_many: "too-many-mechs too-many-copies too-much-infantry",
    _choose_vip: "no-vip several-vips vip-not-vehicle",
    _squad_of_one: "squad-of-one",
    _leave_squad: "mixed-squad refitted-squad",
    _best_leads: "several-leaders outranked-leader",
    _lower_rank: "rank-too-high",
    _choose_role: "no-scenario no-side scenario-not-played no-scenarios-played",
    lambda case: [case.change("no-vip", vip=False)]: "needless-vip",
    lambda case: [case.change("no-leader", leader=False)]: "lone-leader",
    lambda case: [case.change("earned-rank", rank=None)]: "rank-not-earned",
}
_MENDS = {code: mend for mend, codes in _BY_MEND.items() for code in codes.split()}
