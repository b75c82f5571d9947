"""One roll with real chance: the faces that fell, in the order of the rules."""

from collections.abc import Iterable

from attrs import frozen

from mechconvert.combat.attack import Attack
from mechconvert.combat.locations import PAIR_DICE, TORSOS, HitTable, Pair, replaced
from mechconvert.combat.steps import Cup, Stage
from mechconvert.core.dice import Faces, is_low
from mechconvert.units import Die, Location


@frozen(kw_only=True)
class Throw:
    """The damage dice of one roll, and the target's dice against them.

    `rerolled` pairs each face that was rolled again with its new one. Stealth armour or an ECM
    takes the `hidden` dice, and cover the `covered` ones. `hit` is what got past everything.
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
    """Damage to one location. On a mech, `pairs` has the location roll, then any re-roll of it.

    `critical` is the face of its critical die. A `diverted` hit went to infantry that clings there.
    """

    location: Location
    points: int
    pairs: tuple[Pair, ...] = ()
    doubled: bool = False
    critical: str | None = None
    diverted: bool = False


def throw(attack: Attack, cup: Cup, earlier: Throw | None = None) -> Throw:
    """Roll an attack's damage dice, and the target's: or take those from an `earlier` shot."""
    first = cup.roll(Stage.DAMAGE, [attack.die] * attack.dice)
    cup.add(points=sum(first))
    again = tuple(face for face in sorted(first)[: attack.rerolls] if is_low(face, attack.faces))
    second = cup.roll(Stage.REROLL, [attack.die] * len(again), removed=again, before=sum(first))
    final = tuple(sorted((*sorted(first)[len(again) :], *second)))
    if again:
        cup.add(points=sum(final))
    hidden, seen = final[: attack.stealth_drop], final[attack.stealth_drop :]
    if hidden:
        cup.tell(Stage.HIDDEN, removed=hidden, before=sum(final), points=sum(seen))

    def guard(stage: Stage, die: Die, count: int, known: Faces | None, before: int) -> Faces:
        if known and count:
            cup.tell(stage, faces=known, before=before)
            return known
        return cup.roll(stage, [die] * count, before=before)

    known = earlier.cover_faces if earlier else None
    cover = guard(Stage.COVER, Die.COVER, attack.cover_dice, known, sum(seen))
    covered, kept = seen[: sum(cover)], sum(seen[sum(cover) :])
    if cover:
        cup.add(removed=covered, points=kept)
    rolled = attack.rolled(kept)
    if rolled != kept:
        cup.tell(Stage.TOTAL, before=kept, points=rolled)
    known, dodging = earlier.defence_faces if earlier else None, attack.defence_dice
    defence = guard(Stage.DEFENCE, Die.DEFENCE, dodging + attack.narrow_dice, known, rolled)
    past = max(rolled - sum(defence), 0)
    if defence:
        cup.add(points=past)
    ams = guard(Stage.ANTI_MISSILE, Die.ANTI_MISSILE, attack.ams_dice, None, past)
    hit = max(past - sum(ams), 0)
    if ams:
        cup.add(points=hit)
    broke = attack.fragile and not any(first)
    return Throw(
        faces=first,
        rerolled=tuple(zip(again, second, strict=True)),
        hidden=hidden,
        cover_faces=cover,
        covered=covered,
        rolled=rolled,
        defence_faces=defence,
        ams_faces=ams,
        hit=hit,
        jammed=not broke and 0 < attack.jam_blanks <= first.count(0),
        broke=broke,
    )


def locate(shares: Iterable[int], table: HitTable, rerolls: int, cup: Cup) -> tuple[Impact, ...]:
    """Roll a location on a mech for each share of the damage. The first misses get the re-rolls."""
    impacts = []
    for share in shares:
        pairs = [cup.roll(Stage.LOCATION, PAIR_DICE, before=share, points=share)]
        cup.add(location=table.location(pairs[0]))
        if rerolls and not table.is_wanted(pairs[0]):
            at = table.die_to_reroll(pairs[0])
            old = (pairs[0][at],)
            (new,) = cup.roll(Stage.LOCATION_REROLL, [PAIR_DICE[at]], removed=old, before=share)
            pairs.append(replaced(pairs[0], at, new))
            rerolls -= 1
        location = table.location(pairs[-1])
        doubled = table.doubles and location in TORSOS
        impacts.append(Impact(location, share * (2 if doubled else 1), tuple(pairs), doubled))
        cup.add(location=location, points=impacts[-1].points)
    return tuple(impacts)
