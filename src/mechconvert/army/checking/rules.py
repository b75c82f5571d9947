"""The rules that a force must keep, apart from its cap: scenario, squads and event."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from mechconvert.army.event_rules import Event
from mechconvert.army.forces import Member, Verdict, models_in
from mechconvert.army.limits import MOST_MODELS
from mechconvert.army.scenarios import side_rules
from mechconvert.core.messages import all_of, either, message
from mechconvert.core.names import fold
from mechconvert.core.problems import Problem, Severity, problem
from mechconvert.units import Kind

K = TypeVar("K")


def broken_rules(force: Verdict, event: Event | None) -> Iterator[Problem]:
    """What is wrong with a force. While a line is unknown, nothing is said to be missing."""
    if not force.members and force.complete:
        yield problem("army.empty-list", force.army_list.place)
        return
    if models_in(force.members) > MOST_MODELS:
        yield problem("army.too-many-models", force.army_list.place, most=MOST_MODELS)
    yield from _scenario(force)
    yield from _vip(force)
    yield from _squads(force)
    if event is not None:
        yield from _event(force.members, event)


def _grouped(members: Sequence[Member], key: Callable[[Member], K]) -> dict[K, list[Member]]:
    groups: dict[K, list[Member]] = {}
    for member in members:
        groups.setdefault(key(member), []).append(member)
    return groups


def _first_over_limit(members: Sequence[Member], most: int) -> Member:
    """The member with which a count goes over a limit."""
    for member in members:
        if (most := most - member.count) < 0:
            break
    return member


def _scenario(force: Verdict) -> Iterator[Problem]:
    asked = side_rules(force.scenario, force.side)
    for member in force.members:
        unit = member.unit
        if unit.kind not in asked.kinds:
            yield problem(
                "army.wrong-kind",
                member.place,
                name=unit.name,
                kind=message(f"army.a-kind.{unit.kind}"),
                role=force.role,
                kinds=all_of(message(f"army.kinds.{kind}") for kind in asked.kinds),
            )
        elif asked.dearest is not None and member.price > asked.dearest:
            yield problem(
                "army.too-dear",
                member.place,
                name=unit.name,
                price=member.price,
                most=asked.dearest,
            )
    if asked.models is not None:
        mechs = [member for member in force.members if member.unit.kind in asked.kinds]
        found = models_in(mechs)
        if found > asked.models or (found < asked.models and force.complete):
            over = found > asked.models
            yield problem(
                "army.too-many-mechs" if over else "army.too-few-mechs",
                _first_over_limit(mechs, asked.models).place if over else force.army_list.place,
                found=found,
                needed=asked.models,
                change=abs(found - asked.models),
            )


def _vip(force: Verdict) -> Iterator[Problem]:
    suited = side_rules(force.scenario, force.side).vip_traits
    vips = [member for member in force.members if member.vip]
    if not suited:
        for vip in vips:
            yield problem("army.needless-vip", vip.place, Severity.WARNING, name=vip.unit.name)
        return
    if not vips and force.complete:
        vehicles = [each.unit for each in force.members if each.unit.kind is Kind.VEHICLE]
        best = min(vehicles, key=lambda unit: not set(suited) & set(unit.traits), default=None)
        fix = message("army.fix.mark-vip", name=best.name) if best else message("army.fix.add-vip")
        yield problem("army.no-vip", force.army_list.place, fix=fix)
    if models_in(vips) > 1:
        yield problem("army.several-vips", _first_over_limit(vips, 1).place, found=models_in(vips))
    for vip in vips:
        if vip.unit.kind is not Kind.VEHICLE:
            kind = message(f"army.a-kind.{vip.unit.kind}")
            yield problem("army.vip-not-vehicle", vip.place, name=vip.unit.name, kind=kind)
        elif not set(suited) & set(vip.unit.traits):
            traits = either(trait.label for trait in suited)
            yield problem(
                "army.unlikely-vip", vip.place, Severity.WARNING, name=vip.unit.name, traits=traits
            )


def _actions(member: Member) -> int:
    return member.pilot.rank.actions if member.pilot.rank else 0


def _squads(force: Verdict) -> Iterator[Problem]:
    squads = _grouped(force.members, lambda each: each.squad and (fold(each.squad) or each.squad))
    for alone in squads.pop(None, ()):
        if alone.leader:
            yield problem("army.lone-leader", alone.place, Severity.WARNING, name=alone.unit.name)
    for first, *others in squads.values():
        squad = [first, *others]
        if models_in(squad) == 1 and force.complete:
            yield problem("army.squad-of-one", first.place, squad=first.squad, name=first.unit.name)
        for odd in (each for each in others if each.unit != first.unit):
            key = "army.mixed-squad" if odd.unit.name != first.unit.name else "army.refitted-squad"
            yield problem(
                key, odd.place, squad=first.squad, name=odd.unit.name, model=first.unit.name
            )
        leaders = [each for each in squad if each.leader]
        best = max(squad, key=_actions)
        if len(leaders) > 1:
            yield problem(
                "army.several-leaders", leaders[1].place, squad=first.squad, found=len(leaders)
            )
        elif leaders and _actions(best) > _actions(leaders[0]) and best.pilot.rank:
            yield problem(
                "army.outranked-leader",
                leaders[0].place,
                squad=first.squad,
                actions=_actions(leaders[0]),
                rank=best.pilot.rank.label,
                most=_actions(best),
            )


def _event(members: Sequence[Member], event: Event) -> Iterator[Problem]:
    for name, copies in _grouped(members, lambda each: each.unit.name).items():
        most, found = event.most_copies(copies[0].unit), models_in(copies)
        if most == 0:
            yield problem("army.banned-unit", copies[0].place, name=name)
        elif most is not None and found > most:
            place, extra = _first_over_limit(copies, most).place, found - most
            yield problem(
                "army.too-many-copies", place, name=name, found=found, most=most, extra=extra
            )
    infantry = [member for member in members if member.unit.is_infantry]
    most, found = event.max_infantry_bases, models_in(infantry)
    if most is not None and found > most:
        place = _first_over_limit(infantry, most).place
        yield problem("army.too-much-infantry", place, found=found, most=most, extra=found - most)
    for member in members:
        if member.pilot.rank and _actions(member) > event.highest_rank.actions:
            yield problem(
                "army.rank-too-high",
                member.place,
                name=member.unit.name,
                rank=member.pilot.rank.label,
                highest=event.highest_rank.label,
            )
