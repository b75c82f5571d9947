"""Choosing models that fill a budget and make a sensible force."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement
from math import fsum
from random import Random
from typing import NamedTuple

from mechconvert.army.numbers import army_numbers
from mechconvert.units import Kind

_ATTEMPTS = 10


class Offer(NamedTuple):
    """A unit that may be taken, and how many of it at most."""

    kind: Kind
    price: int
    most: int


# How many of each offer, by its position.
Pick = Counter[int]


def cost(pick: Mapping[int, int], offers: Sequence[Offer]) -> int:
    """What a pick costs."""
    return sum(offers[at].price * count for at, count in pick.items())


def pick_exactly(models: int, offers: Sequence[Offer], budget: int, rng: Random) -> Pick | None:
    """Just so many models, costing the budget or close to the best that can be done."""
    picks = (Counter(each) for each in combinations_with_replacement(range(len(offers)), models))
    fitting = [
        (total, pick)
        for pick in picks
        if (total := cost(pick, offers)) <= budget
        and all(count <= offers[at].most for at, count in pick.items())
    ]
    if not fitting:
        return None
    best = max(total for total, _ in fitting)
    slack = 0 if best == budget else best * army_numbers().build.near_percent // 100
    return rng.choice([pick for total, pick in fitting if total >= best - slack])


def pick_force(
    offers: Sequence[Offer], budget: int, bases: int, held: Mapping[Kind, int], rng: Random
) -> Pick:
    """The most sensible of a few forces that spend as much of the budget as can be spent.

    `bases` is the most infantry allowed, and `held` what the force has spent on each kind so far.
    """
    cap = budget + sum(held.values())
    attempts = (
        _fill(list(_wishes(offers, budget, bases, held, rng)), offers, budget)
        for _ in range(_ATTEMPTS)
    )
    return max(attempts, key=lambda pick: (cost(pick, offers), -_oddness(pick, offers, held, cap)))


def _shares() -> dict[Kind, float]:
    taste = army_numbers().build
    mechs, infantry = taste.mech_share, taste.infantry_share
    return {Kind.MECH: mechs, Kind.VEHICLE: 1 - mechs - infantry, Kind.INFANTRY: infantry}


def _wishes(
    offers: Sequence[Offer], budget: int, bases: int, held: Mapping[Kind, int], rng: Random
) -> Iterator[tuple[int, int]]:
    """Everything on offer as (offer, count), the most wanted first."""
    taste = army_numbers().build
    cap = budget + sum(held.values())
    left = [min(offer.most, budget // offer.price) for offer in offers]

    def take(at: int, count: int) -> Iterator[tuple[int, int]]:
        nonlocal bases
        count = min(count, left[at], bases if offers[at].kind is Kind.INFANTRY else count)
        left[at] -= count
        bases -= count if offers[at].kind is Kind.INFANTRY else 0
        if count:
            yield at, count

    def appeal(at: int) -> float:
        # Dearer fighters come up more often, short of one that would be most of the force.
        offer = offers[at]
        weight = 5 if offer.kind is Kind.INFANTRY else offer.price
        return rng.expovariate(weight if offer.price <= cap * taste.dearest_share else 0.1)

    order = sorted(range(len(offers)), key=appeal)
    for kind, share in _shares().items():
        room = share * cap * rng.uniform(0.7, 1.3) - held.get(kind, 0)
        kin = [at for at in order if offers[at].kind is kind]
        # What room is left over goes to a real fighter later, not to a handful of tiny models.
        dearest = max((offers[at].price for at in kin), default=0)
        least = 0 if kind is Kind.INFANTRY else min(cap * taste.least_share, dearest / 4)
        for at in (at for at in kin if offers[at].price >= least):
            count = rng.randint(*taste.platoon) if kind is Kind.INFANTRY else 1
            if offers[at].price * count <= room:
                for wish in take(at, count):
                    room -= offers[at].price * wish[1]
                    yield wish
    # Then one more of each, round after round, until there is far more than the budget buys.
    for infantry in (False, True):
        spare, rounds = 0, 0
        group = [at for at in order if (offers[at].kind is Kind.INFANTRY) == infantry]
        while (spare < 3 * budget or rounds < 3) and (
            wishes := [wish for at in group for wish in take(at, 1)]
        ):
            spare, rounds = spare + sum(offers[at].price for at, _ in wishes), rounds + 1
            yield from wishes


def _fill(wishes: Sequence[tuple[int, int]], offers: Sequence[Offer], budget: int) -> Pick:
    """The earliest wishes that add up to the highest total within the budget."""
    prices = [offers[at].price * count for at, count in wishes]
    # Bit n of reachable[i] is set if some of the wishes from i on cost exactly n.
    reachable, within = [1], (1 << budget + 1) - 1
    for price in reversed(prices):
        reachable.append((reachable[-1] | reachable[-1] << price) & within)
    reachable.reverse()
    pick: Pick = Counter()
    left = reachable[0].bit_length() - 1
    for (at, count), price, later in zip(wishes, prices, reachable[1:], strict=True):
        if price <= left and later >> left - price & 1:
            pick[at] += count
            left -= price
    return pick


def _oddness(pick: Pick, offers: Sequence[Offer], held: Mapping[Kind, int], cap: int) -> float:
    """How far a force is from a good mix; lone bases and many tiny models count against it."""
    spent = Counter(held)
    for at, count in pick.items():
        spent[offers[at].kind] += offers[at].price * count
    mix = fsum(abs(spent[kind] / cap - share) for kind, share in _shares().items())
    lone = sum(offers[at].kind is Kind.INFANTRY and count == 1 for at, count in pick.items())
    groups = sum(1 if offers[at].kind is Kind.INFANTRY else count for at, count in pick.items())
    return mix + 0.2 * lone + 0.05 * groups
