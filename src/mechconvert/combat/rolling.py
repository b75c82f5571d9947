"""One roll with real chance: the faces that fell, in the order of the rules."""

from random import Random

from attrs import frozen

from mechconvert.combat.attack import Attack
from mechconvert.combat.locations import PAIR_DICE, TORSOS, HitTable, Pair, replaced
from mechconvert.core.dice import Faces, is_low
from mechconvert.units import Die, Location, faces, symbols


@frozen(kw_only=True)
class Throw:
    """The damage dice of one roll, and the target's dice against them.

    `rerolled` pairs each face that was rolled again with its new one. Stealth armour takes the
    `hidden` dice and cover the `covered` ones. `hit` is what got past everything.
    """

    faces: Faces
    rerolled: tuple[tuple[int, int], ...]
    hidden: Faces
    cover_faces: Faces
    covered: Faces
    rolled: int
    defence_faces: Faces
    ams_faces: Faces
    hit: int
    jammed: bool
    broke: bool


@frozen
class Impact:
    """Damage to one location. On a mech, `pairs` has the location roll, then any re-roll of it."""

    location: Location
    points: int
    pairs: tuple[Pair, ...] = ()
    doubled: bool = False


def roll_faces(die: Die, count: int, dice: Random) -> Faces:
    """Roll some dice of one kind."""
    sides = faces(die)
    return tuple(dice.choice(sides) for _ in range(count))


def throw(attack: Attack, dice: Random) -> Throw:
    """Roll an attack's damage dice, and the target's."""
    first = roll_faces(attack.die, attack.dice, dice)
    lowest = sorted(first)[: attack.rerolls]
    again = [face for face in lowest if is_low(face, faces(attack.die))]
    second = roll_faces(attack.die, len(again), dice)
    final = tuple(sorted((*sorted(first)[len(again) :], *second)))
    cover = roll_faces(Die.COVER, attack.cover_dice, dice)
    dropped = attack.stealth_drop + sum(cover)
    rolled = attack.rolled(sum(final[dropped:]))
    defence = roll_faces(Die.DEFENCE, attack.defence_dice + attack.narrow_dice, dice)
    ams = roll_faces(Die.ANTI_MISSILE, attack.ams_dice, dice)
    broke = attack.fragile and not any(first)
    return Throw(
        faces=first,
        rerolled=tuple(zip(again, second, strict=True)),
        hidden=final[: attack.stealth_drop],
        cover_faces=cover,
        covered=final[attack.stealth_drop : dropped],
        rolled=rolled,
        defence_faces=defence,
        ams_faces=ams,
        hit=max(rolled - sum(defence) - sum(ams), 0),
        jammed=not broke and 0 < attack.jam_blanks <= first.count(0),
        broke=broke,
    )


def locate(attack: Attack, table: HitTable, damage: int, dice: Random) -> tuple[Impact, ...]:
    """Roll a location on a mech for each share of the damage. The first misses get the re-rolls."""
    impacts, rerolls = [], attack.location_rerolls
    for points in attack.shares(damage):
        pairs = [(dice.choice(symbols(Die.LOCATION)), dice.choice(symbols(Die.SIDE)))]
        if rerolls and not table.is_wanted(pairs[0]):
            at = table.die_to_reroll(pairs[0])
            pairs.append(replaced(pairs[0], at, dice.choice(symbols(PAIR_DICE[at]))))
            rerolls -= 1
        location = table.location(pairs[-1])
        doubled = table.from_behind and location in TORSOS
        impacts.append(Impact(location, points * (2 if doubled else 1), tuple(pairs), doubled))
    return tuple(impacts)
