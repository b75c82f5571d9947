"""The exact chances of one roll, and of one weapon's rolls in a row."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

from mechconvert.combat.attack import Attack
from mechconvert.combat.locations import HitTable, wanted_chances
from mechconvert.combat.situation import Guard
from mechconvert.core.dice import NOTHING, Distribution, pool, successes, total
from mechconvert.units import Die, faces

# Some result of an attack. The flag asks for it given that every die first came up blank.
Measure = Callable[[Attack, bool], Distribution]


@lru_cache(maxsize=4096)
def hit(attack: Attack, blank: bool = False) -> Distribution:
    """What gets past cover or defence, and the anti-missile dice."""
    rolled = _dice_kept(attack, blank)
    if attack.modifier or attack.penalty or attack.bases > 1 or attack.dodged:
        rolled = rolled.map(lambda kept: attack.rolled(kept) - attack.dodged)
    if dodging := attack.defence_dice + attack.narrow_dice:
        rolled -= pool(faces(Die.DEFENCE), dodging)
    return rolled - pool(faces(Die.ANTI_MISSILE), attack.ams_dice) if attack.ams_dice else rolled


@lru_cache(maxsize=4096)
def damage(attack: Attack, blank: bool = False) -> Distribution:
    """The damage that the target takes, with every doubling."""
    dealt, table = _before_locations(attack, blank), attack.table
    if table is None or not table.doubles:
        return dealt
    return Distribution.mix(
        (_from_behind(tuple(attack.shares(points)), attack.location_rerolls, table), ways)
        for points, ways in dealt
    )


@lru_cache(maxsize=4096)
def mean_damage(attack: Attack) -> Fraction:
    """The mean of `damage`. Planning weighs many attacks, and from behind this is far quicker."""
    dealt, table = _before_locations(attack, False), attack.table
    if table is None or not table.doubles:
        return dealt.mean
    doubled = Fraction()
    for points, ways in dealt:
        if shares := attack.shares(points):
            # Every share has the points of the last; the first few have one more.
            rerolls, each = attack.location_rerolls, shares[-1]
            doubled += ways * (
                each * _torsos(len(shares), rerolls, table)
                + _torsos(shares.count(each + 1), rerolls, table)
            )
    return dealt.mean + doubled / dealt.all_ways


def mean_harm(attack: Attack) -> Fraction:
    """The mean of `harm`."""
    return harm(attack).mean if attack.entrenched else mean_damage(attack)


def harm(attack: Attack, blank: bool = False) -> Distribution:
    """What the two players care about: the damage, or the bases if they are entrenched."""
    dealt = damage(attack, blank)
    return dealt.map(attack.casualties) if attack.entrenched else dealt


def heat_dealt(attack: Attack, blank: bool = False) -> Distribution:
    """The heat that the target gains."""
    return hit(attack, blank).map(attack.heat_dealt)


def cover_damage(attack: Attack) -> Fraction:
    """The mean of the dice that cover takes away, which damage the cover itself (§2.3.7)."""
    bare = _dice_kept(attack._replace(cover_dice=0), blank=False)
    return (bare.mean - _dice_kept(attack, blank=False).mean) * attack.bases


@lru_cache(maxsize=4096)
def better_guard(attack: Attack) -> Guard:
    """What serves the target better on average; its defence, if they tie."""
    if not (attack.cover_dice and attack.defence_dice):
        return Guard.COVER if attack.cover_dice else Guard.DEFENCE

    def suffered(guard: Guard) -> Fraction:
        guarded = attack.guarded(guard)
        return hit(guarded).at_least(1) if attack.harmless else mean_harm(guarded)

    return min(Guard, key=suffered)


@lru_cache(maxsize=4096)
def blanks(attack: Attack, at_least: int) -> Fraction:
    """The chance of this many blank dice on the first roll."""
    die = attack.faces
    return successes(Fraction(die.count(0), len(die)), attack.dice).at_least(at_least)


def stop_chance(attack: Attack) -> Fraction:
    """The chance that a lone shot breaks or jams its weapon, so that no more follow."""
    return blanks(attack, attack.dice) if attack.fragile or attack.jam_blanks else Fraction()


def in_a_row(burst: Sequence[Attack], measure: Measure) -> Distribution:
    """The sum over one weapon's shots, where a jam or a breakage loses those still to come."""
    first, *later = burst
    if not later:
        return measure(first, False)
    if later[0].same_guard:
        return Distribution.mix((in_a_row(each, measure), ways) for each, ways in by_guard(burst))
    rest = in_a_row(later, measure)
    carried_on = measure(first, False) + rest
    if not (stop := stop_chance(first)):
        return carried_on
    # Count the later shots always, then take them back out of the rolls that stop the weapon.
    stopped = measure(first, True)
    return Distribution.mix(
        [
            (carried_on, stop.denominator),
            (stopped + rest, -stop.numerator),
            (stopped, stop.numerator),
        ]
    )


def by_guard(burst: Sequence[Attack]) -> list[tuple[tuple[Attack, ...], int]]:
    """A burst for each result of the one guard roll that its shots share, with the ways to it."""
    first = burst[0]
    if not burst[-1].same_guard:
        return [(tuple(burst), 1)]
    covers = pool(faces(Die.COVER), first.cover_dice).map(lambda drop: min(drop, first.dice))
    defences = pool(faces(Die.DEFENCE), first.defence_dice + first.narrow_dice)

    def known(attack: Attack, drop: int, dodged: int) -> Attack:
        unguarded = attack._replace(cover_dice=0, defence_dice=0, narrow_dice=0, same_guard=False)
        return unguarded._replace(stealth_drop=attack.stealth_drop + drop, dodged=dodged)

    return [
        (tuple(known(attack, drop, dodged) for attack in burst), ways * more_ways)
        for drop, ways in covers
        for dodged, more_ways in defences
    ]


def in_all(bursts: Iterable[tuple[Attack, ...]], measure: Measure) -> Distribution:
    """The sum over the shots of several weapons."""
    parts: Counter[Distribution] = Counter()
    for burst, times in Counter(bursts).items():
        parts[in_a_row(burst, measure)] += times
    return total(parts)


def _before_locations(attack: Attack, blank: bool) -> Distribution:
    got_past = hit(attack, blank)
    # Most attacks have no rule here, and every rule changes what a single point does.
    return got_past if attack.damage(1) == 1 else got_past.map(attack.damage)


def _dice_kept(attack: Attack, blank: bool) -> Distribution:
    """The sum of the damage dice after re-rolls, stealth armour and cover."""
    dice, rerolls, drop = attack.dice, attack.rerolls, attack.stealth_drop
    if blank:  # Only the re-rolled dice count, and the blanks are the first to be dropped.
        dice, rerolls = min(rerolls, dice), 0
        drop -= attack.dice - dice
    return pool(attack.faces, dice, rerolls=rerolls, drop=_drops(attack.cover_dice, drop, dice))


@lru_cache(maxsize=4096)
def _drops(cover_dice: int, drop: int, dice: int) -> Distribution:
    """How many of some dice are dropped: a number of them, and a cover roll's more."""
    return pool(faces(Die.COVER), cover_dice).map(lambda more: min(drop + more, dice))


@lru_cache(maxsize=4096)
def _torsos(rolls: int, rerolls: int, table: HitTable) -> Fraction:
    """How many of some location rolls from behind hit a torso, on average."""
    first_chance, second_chance = wanted_chances(table)
    if not rerolls:
        return rolls * first_chance
    used = successes(1 - first_chance, rolls).map(lambda misses: min(misses, rerolls))
    return rolls * first_chance + used.mean * second_chance


@lru_cache(maxsize=4096)
def _from_behind(shares: tuple[int, ...], rerolls: int, table: HitTable) -> Distribution:
    """The total of some shares, where each that lands on a torso counts twice."""
    if not shares:
        return NOTHING
    # Shares come in at most two sizes, and the larger ones get the re-rolls first.
    size, count = shares[0], shares.count(shares[0])
    first_chance, second_chance = wanted_chances(table)
    by_rerolls_used: dict[int, list[tuple[int, int]]] = {}
    for torsos, ways in successes(first_chance, count):
        used = min(rerolls, count - torsos)
        by_rerolls_used.setdefault(used, []).append(((count + torsos) * size, ways))
    return Distribution.mix(
        (
            Distribution.of(totals)
            + successes(second_chance, used).map(lambda mended: mended * size)
            + _from_behind(shares[count:], rerolls - used, table),
            sum(ways for _, ways in totals),
        )
        for used, totals in by_rerolls_used.items()
    )
