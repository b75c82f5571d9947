"""Forces that make a fair game: a family's, and an opponent for a given list."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from random import Random

from attrs import evolve

from mechconvert.army.building.builder import Builder, NoForceError, unit_counts
from mechconvert.army.checking.referee import Referee
from mechconvert.army.families import FamilyPlayer
from mechconvert.army.forces import Verdict
from mechconvert.army.lists import ArmyList
from mechconvert.army.numbers import army_numbers
from mechconvert.army.scenarios import side_rules
from mechconvert.core.names import fold
from mechconvert.core.problems import InputError, Severity, problem
from mechconvert.core.steps import Steps, finish

_TRIES = 120
# So few mixes of a few models reach the cap that every seed would give the same ones.
_FAIR_FOR_A_FEW = Fraction(17, 20)


def build_family(
    referee: Referee,
    players: Sequence[FamilyPlayer],
    *,
    include: ArmyList | None = None,
    owned: ArmyList | None = None,
    rng: Random | None = None,
    simple: bool = False,
    shelf: bool = False,
) -> tuple[Verdict, ...]:
    """A force for each player, in proportion to their handicaps, sharing the `owned` miniatures.

    The first player has what is included and, in a scenario, the referee's side. With
    `simple`, each gets only a few models.
    """
    return finish(
        building_family(
            referee,
            players,
            include=include,
            owned=owned,
            rng=rng or Random(),
            simple=simple,
            shelf=shelf,
        )
    )


def building_family(
    referee: Referee,
    players: Sequence[FamilyPlayer],
    *,
    include: ArmyList | None,
    owned: ArmyList | None,
    rng: Random,
    simple: bool,
    shelf: bool,
) -> Steps[tuple[Verdict, ...]]:
    """`build_family`, a try at a time."""
    _check_family(referee, players)
    builders: list[Builder] = []
    for player in players:
        side = referee.side.other if builders and referee.side else referee.side
        own = referee.for_role(referee.scenario, side)
        own.cap = referee.cap and max(1, referee.cap * player.percent // 100)
        wanted = evolve(include, cap=None) if include and not builders else ArmyList()
        named = evolve(wanted, player=player.name)
        builders.append(Builder(own, named, owned, rng, simple=simple, shelf=shelf, few=simple))
    first, most = builders[0], Fraction(1)
    if owned is not None:
        worth = sum(first.models[unit].price * count for unit, count in first.stock.items())
        most = min(most, Fraction(worth, sum(each.start.cap or 1 for each in builders)))
    best: tuple[Verdict, ...] = ()
    for attempt in range(_TRIES):
        yield attempt / _TRIES
        forces = best or tuple(each.start for each in builders)
        choosing = rng.sample(range(len(builders)), len(builders))
        if not best:
            share = min(Fraction(1), most * (1 + Fraction(attempt, 8)))
        else:
            # Everyone, or just two, put their models back and aim at a level that may suit all.
            low, high = min(map(_share, best)), max(most, *map(_share, best))
            share = low + (high - low) * Fraction(rng.randint(-1, 8), 8)
            choosing = choosing[:2] if attempt % 3 else choosing
        try:
            forces = _dealt(builders, forces, choosing, share, is_shared=owned is not None)
        except NoForceError:
            continue
        if not best or _fairness(forces) >= _fairness(best):
            best = forces
        if _fairness(best) >= most * (_FAIR_FOR_A_FEW if simple else 1):
            break
    if not best:
        raise NoForceError(problem("building.no-family"))
    return _with_warning(best)


def _check_family(referee: Referee, players: Sequence[FamilyPlayer]) -> None:
    names = [fold(each.name) or each.name for each in players]
    for name, player in zip(names, players, strict=True):
        if names.count(name) > 1:
            raise InputError(problem("army.named-twice", name=player.name))
    if referee.event and any(each.percent != 100 for each in players):
        raise InputError(problem("building.family-event"))
    if referee.side and len(players) > 2:
        raise InputError(problem("building.family-scenario"))


def _dealt(
    builders: Sequence[Builder],
    before: Sequence[Verdict],
    choosing: Sequence[int],
    share: Fraction,
    *,
    is_shared: bool,
) -> tuple[Verdict, ...]:
    """The forces once some players have chosen afresh, in turn, up to a share of their caps."""
    forces = [builders[at].start if at in choosing else it for at, it in enumerate(before)]
    for at in choosing:
        builder, start = builders[at], builders[at].start
        others = (member for it in forces if it is not start for member in it.members)
        stock = builder.stock - unit_counts(others) if is_shared else builder.stock
        forces[at] = builder.force(start, stock, max(ceil(share * (start.cap or 1)), start.total))
    return tuple(forces)


def _share(force: Verdict) -> Fraction:
    return Fraction(force.total, force.cap or 1)


def _fairness(forces: Sequence[Verdict]) -> Fraction:
    """A small gap is better than forces far below their caps."""
    low, high = min(map(_share, forces)), max(map(_share, forces))
    return low - 3 * (high - low)


def _with_warning(forces: tuple[Verdict, ...]) -> tuple[Verdict, ...]:
    low, high = min(forces, key=_share), max(forces, key=_share)
    percent = round(100 * _share(high) / _share(low)) - 100
    if percent <= army_numbers().build.uneven_percent:
        return forces
    names = {"high": high.army_list.player, "low": low.army_list.player}
    uneven = problem("building.uneven", None, Severity.WARNING, percent=percent, **names)
    return tuple(evolve(it, problems=(*it.problems, uneven)) if it is low else it for it in forces)


def even_total(rival_total: int, rival_cap: int, cap: int) -> int:
    """The total that is the same share of a cap as a rival's is of its own."""
    return min(cap, rival_total * cap // rival_cap)


def build_against(
    referee: Referee,
    rival: ArmyList,
    *,
    include: ArmyList | None = None,
    owned: ArmyList | None = None,
    rng: Random | None = None,
    simple: bool = False,
    shelf: bool = False,
) -> Verdict:
    """A force for the other side of a list, at the same share of its own cap.

    It uses none of the `owned` miniatures that the list does. With no cap, the list's total is it.
    """
    given = referee.check(rival)
    if not given.complete or not given.members:
        raise InputError(*(each for each in given.errors if each.code != "no-cap"))
    other = referee.for_role(given.scenario, given.side and given.side.other)
    asked = side_rules(given.scenario, given.side)
    other.cap = given.agreed_cap or ceil(Fraction(100 * given.total, asked.cap_percent))
    builder = Builder(other, include, owned, rng or Random(), simple=simple, shelf=shelf)
    start, cap = builder.start, builder.start.cap or 1
    even = even_total(given.total, asked.cap(other.cap), cap)
    stock = builder.stock if owned is None else builder.stock - unit_counts(given.members)
    return builder.force(start, stock, max(even, start.total))
