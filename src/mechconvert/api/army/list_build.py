"""Letting the builder choose: the rest of a player's list, an opponent, or a family's forces."""

from attrs import evolve, frozen

from mechconvert.api.army.battle import Battle
from mechconvert.api.army.building import BuildRequest, building
from mechconvert.api.army.list_check import check_list, quieted
from mechconvert.api.army.list_members import list_of, with_members
from mechconvert.api.army.list_row import row_at
from mechconvert.api.army.own_list import OwnList
from mechconvert.army.building.builder import unit_counts
from mechconvert.army.building.fair_games import even_total
from mechconvert.army.families import FamilyPlayer
from mechconvert.army.forces import Verdict
from mechconvert.army.numbers import army_numbers
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.problems import InputError
from mechconvert.core.steps import Steps


@frozen(kw_only=True)
class Choice:
    """What the builder may choose from, as in a `BuildRequest`, and its seed."""

    seed: int | None = None
    owned: OwnList | None = None
    simple: bool = False
    shelf: bool = False


def filling(
    own: OwnList, choice: Choice, finder: UnitFinder, rival: OwnList | None = None
) -> Steps[OwnList]:
    """A list filled up to its cap, or until it matches a `rival`, as one change.

    If nothing more fits, it is the same list. What it has already need not be owned.
    """
    request = BuildRequest(
        battle=_battle(own), fill=own.army_list, against=rival.army_list if rival else None
    )
    if choice.owned:
        choice = evolve(choice, owned=_also_owning(choice.owned, own, finder))
    known = own.finder(rival.finder(finder) if rival else finder)
    (force,) = yield from _forces(request, choice, known)
    kept, added = own, []
    for member in force.members:
        if (row := own.row(row_at(member.place))) is None:
            added.append(member)
        elif member.vip and not row.vip:  # The builder chose one of the list's own vehicles.
            first, *others = row.parted() if row.count > 1 else (row,)
            kept = kept.with_row(row.id, evolve(first, vip=True), *others)
    filled = with_members(kept, added, own.finder(finder))
    earlier = own.with_rows(filled.rows).earlier
    return own if filled.rows == own.rows else evolve(filled, earlier=earlier)


def _also_owning(owned: OwnList, own: OwnList, finder: UnitFinder) -> OwnList:
    """A collection with whichever of a list's models it lacks."""
    members = check_list(own, finder).verdict.members
    held = unit_counts(check_list(owned, finder).verdict.members)
    lacking = unit_counts(members) - held
    one_of_each = {it.unit: it for it in members}
    more = (evolve(one_of_each[unit], count=count, squad=None) for unit, count in lacking.items())
    return with_members(owned, more, owned.finder(finder))


@frozen
class Match:
    """How a list stands against a `rival`: `even` is the total that would match it."""

    rival: Verdict
    even: int
    is_short: bool


def match_of(force: Verdict, rival: Verdict) -> Match:
    """A list is short once its rival is further ahead than a family's forces may be."""
    even = even_total(rival.total, rival.cap or 1, force.cap or 1)
    return Match(
        rival, even, 100 * even > (100 + army_numbers().build.uneven_percent) * force.total
    )


def opposing(own: OwnList, choice: Choice, finder: UnitFinder) -> Steps[OwnList]:
    """A new list, under the same rules, that is an even match for one."""
    request = BuildRequest(battle=_battle(own), against=own.army_list)
    (force,) = yield from _forces(request, choice, own.finder(finder))
    return evolve(list_of(force, finder), cap=own.cap, event=own.event)


def dealing(
    players: tuple[FamilyPlayer, ...], battle: Battle, choice: Choice, finder: UnitFinder
) -> Steps[tuple[Verdict, ...]]:
    """A force for each player of a family. The battle's side is the first player's."""
    return _forces(BuildRequest(battle=battle, players=players), choice, finder)


def _forces(
    request: BuildRequest, choice: Choice, finder: UnitFinder
) -> Steps[tuple[Verdict, ...]]:
    request = evolve(request, seed=choice.seed, simple=choice.simple, shelf=choice.shelf)
    if choice.owned:
        collection, finder = choice.owned.army_list, choice.owned.finder(finder)
        # Without their places, its entries are never taken for rows of the list.
        entries = tuple(evolve(entry, place=None) for entry in collection.entries)
        request = evolve(request, owned=evolve(collection, entries=entries))
    try:
        built = yield from building(request, finder)
        if built.refusal:
            raise InputError(*built.refusal)
    except InputError as error:
        # A row's id means nothing to its player.
        raise InputError(*(evolve(each, place=None) for each in error.problems)) from None
    return tuple(map(quieted, built.proposals[0]))


def _battle(own: OwnList) -> Battle:
    return Battle(event=own.event.upload if own.event else None)
