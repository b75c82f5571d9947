"""The exact odds against brute force, against icepool, and against seeded rolls."""

from fractions import Fraction
from itertools import product
from math import sqrt
from random import Random

import icepool
import pytest
from attrs import evolve

from mechconvert.combat import (
    RAM,
    STRIKE,
    Actions,
    Attacker,
    Facing,
    Guard,
    Odds,
    Salvo,
    Situation,
    Support,
    Target,
    UnitState,
    plan,
    roll,
)
from mechconvert.units import Band, Edition, Pace, Rank
from tests.combat.table import card, chances, every_roll, mech, odds, salvo, unit

LASER, MISSILE = (3, 2, 1, 1, 1, 0), (3, 2, 2, 1, 1, 1)
DEFENCE, COVER, AMS = (2, 1, 1, 0, 0, 0), (3, 2, 1, 0, 0, 0), (1, 1, 1, 1, 0, 0)

# A vehicle needs no location rolls, which keeps the number of ways small.
TANK = Target(unit("Behemoth II"), defence=0)
BEHIND = Target(mech(), pace=Pace.STILL, facing=Facing.REAR)
CAPTAIN = Attacker(pilot=Rank.CAPTAIN)
PEA = evolve(card("flamethrower"), bands=(Band(1, 20, 1),))
TRIPOD = Target(unit("Poseidon"), pace=Pace.STILL, facing=Facing.REAR)
DUG_IN = Target(UnitState(unit("Regular"), bases=2), pace=Pace.STILL)
GHOST = evolve(TANK, state=evolve(TANK.state.unit, traits=mech(traits=["stealth-armour"]).traits))
SHAKY = evolve(card("small-rotary-cannon", "jams", "reroll"), modifier=1)
TWIN = card("micro-laser", "times-two", "reroll")

SMALL = {
    "defence": salvo("small-laser", count=2, at=evolve(TANK, defence=2)),
    "re-rolls in cover": salvo("small-pulse-laser", count=2, at=evolve(TANK, cover=1)),
    "missiles": salvo("medium-streak-srm", at=evolve(TANK, cover=1, support=Support(ams_dice=2))),
    "stealth": salvo("medium-pulse-laser", at=evolve(GHOST, cover=1)),
    "jams together": salvo("double-medium-cannon", count=2, shots=3, at=TANK),
    "jams apart": salvo("medium-rotary-cannon", concentrated=False, at=TANK),
    "a jammed shot still hurts": salvo(SHAKY, concentrated=False, at=TANK),
    "jams in cover": salvo(SHAKY, shots=2, concentrated=False, at=evolve(TANK, cover=1)),
    "breaks apart": salvo(
        card("small-rotary-cannon", "fragile", "jams"), concentrated=False, at=TANK
    ),
    "breaks or jams": salvo(card("double-medium-cannon", "fragile"), at=TANK),
    "two bursts": salvo(card("double-small-cannon", "jams"), count=2, concentrated=False, at=TANK),
    "heat": salvo("plasma-rifle", at=Target(mech(), defence=1)),
    "scatter from behind": salvo(
        evolve(PEA, keywords=card("small-srm").keywords), count=2, at=BEHIND
    ),
    "split from behind": salvo(
        PEA, count=2, by=CAPTAIN, at=BEHIND, actions=Actions(damage=1, location=1)
    ),
    "a tripod from behind": salvo(PEA, count=2, by=CAPTAIN, at=TRIPOD, actions=Actions(location=2)),
    "bases": salvo(
        "small-laser", by=Attacker(UnitState(unit("Trackbike"), bases=4)), at=evolve(TANK, cover=1)
    ),
    "entrenched": salvo("plasma-rifle", at=DUG_IN),
    "a battery": salvo("micro-laser", count=2, concentrated=False, at=Target(unit("LRM Battery"))),
    "shutdown": salvo("tsemp", at=evolve(TANK, defence=3)),
    "ram": salvo(RAM, 0, by=Attacker(mech(), pace=Pace.RUN), at=evolve(TANK, defence=1)),
    "times two": salvo(TWIN, concentrated=False, at=evolve(TANK, defence=2)),
    "times two in cover": salvo(TWIN, concentrated=False, at=evolve(TANK, cover=1)),
    "far, and a second target": salvo("medium-laser", 30, by=Attacker(target_number=2), at=TANK),
    "ecm": salvo("medium-pulse-laser", at=evolve(TANK, cover=1, support=Support(ecm=1))),
    "strike": salvo(STRIKE, 0, by=Attacker(mech()), at=evolve(TANK, defence=2)),
}


@pytest.mark.parametrize("name", SMALL)
@pytest.mark.parametrize("edition", Edition)
def test_exact_odds_equal_every_way_that_the_roll_can_go(name, edition):
    fired = SMALL[name]
    volleys = fired.volleys
    if edition is Edition.Y2026:  # No action adds damage any more.
        volleys = [evolve(each, actions=evolve(each.actions, damage=0)) for each in volleys]
    fired = Salvo(evolve(fired.situation, edition=edition), volleys)
    exact = Odds(fired)
    (volley,) = exact.volleys
    results = every_roll(lambda dice: roll(fired, dice))

    def of_shots(measure, combine=sum):
        return chances(results, lambda outcome: combine(map(measure, outcome.shots)))

    assert exact.damage.chances() == chances(results, lambda outcome: outcome.damage)
    assert (exact.mean, exact.any_damage) == (exact.damage.mean, exact.damage.at_least(1))
    assert volley.heat_dealt.chances() == of_shots(lambda shot: shot.heat_dealt)
    own = of_shots(lambda shot: shot.own_impact.points if shot.own_impact else 0)
    assert volley.own_damage.chances() == own
    assert exact.jam == of_shots(lambda shot: shot.throw.jammed, any).get(True, 0)
    assert exact.breakage == of_shots(lambda shot: shot.throw.broke, any).get(True, 0)
    assert exact.shutdown == of_shots(lambda shot: shot.shuts_down, any).get(True, 0)
    covered = of_shots(lambda shot: shot.cover_damage)
    assert volley.cover_damage == sum(points * chance for points, chance in covered.items())
    if exact.destroys is not None:
        wrecks = chances(results, lambda outcome: outcome.target.is_destroyed)
        assert exact.destroys == wrecks.get(True, 0)


def test_a_pulse_laser_into_cover_equals_a_count_of_every_face():
    """Written straight from the rulebook, with none of the library's rolling."""
    counts = dict.fromkeys(range(7), 0)
    for *first, second, cover in product(LASER, LASER, LASER, COVER):
        low, high = sorted(first)
        final = sorted([second if low < 2 else low, high])
        counts[sum(final[cover:])] += 1
    expected = {damage: Fraction(count, 6**4) for damage, count in counts.items()}
    assert odds("small-pulse-laser", at=Target(cover=1)).damage.chances() == expected


@pytest.mark.parametrize("guard", Guard)
def test_concentrated_streak_missiles_equal_icepool(guard):
    rolled = icepool.Die(MISSILE).reroll_to_pool(6, {1}, max_rerolls=4, mode="low")
    if guard is Guard.COVER:
        kept = (2 @ icepool.Die(COVER)).map(
            lambda drop: rolled.highest(6 - drop).sum() if drop < 6 else 0
        )
    else:
        kept = rolled.sum() - 5 @ icepool.Die(DEFENCE)
    expected = (kept - 2 @ icepool.Die(AMS)).clip(0, None)
    target = Target(cover=2, defence=5, guard=guard, support=Support(ams_dice=2))
    found = odds("large-streak-srm", count=4, at=target).damage.chances()
    assert found == {outcome: expected.probability(outcome) for outcome in expected.outcomes()}


@pytest.mark.parametrize("guard", Guard)
def test_jammed_cannons_at_long_range_equal_icepool_in_2026(guard):
    rolled = icepool.Die((3, 3, 2, 2, 0, 0)).pool(5)
    drops = 1 + (2 if guard is Guard.COVER else 0) @ icepool.Die(COVER)
    kept = drops.map(lambda drop: rolled.highest(5 - drop).sum() if drop < 5 else 0)
    expected = (kept - 2 - (0 if guard is Guard.COVER else 3) @ icepool.Die(DEFENCE)).clip(0, None)
    target = Target(cover=2, defence=3, guard=guard, support=Support(ecm=1))
    found = odds("large-cannon", 50, 3, at=target, edition="2026").damage.chances()
    assert found == {outcome: expected.probability(outcome) for outcome in expected.outcomes()}


@pytest.mark.parametrize(
    "situation",
    [
        Situation(12, Attacker(unit("Cygnus"), pilot=Rank.CAPTAIN), evolve(BEHIND, cover=2)),
        Situation(25, Attacker(unit("Dire Wolf")), Target(unit("Raven"), pace=Pace.RUN, cover=2)),
        Situation(30, Attacker(unit("JES II"), squad=3), Target(unit("Centurion Gladiator"))),
        Situation(10, Attacker(UnitState(unit("Elemental I"), bases=6)), TRIPOD),
    ],
    ids=lambda situation: situation.attacker.state.unit.name,
)
@pytest.mark.parametrize("concentrate", [True, False])
def test_large_salvos_agree_with_seeded_rolls(situation, concentrate):
    fired, dice, count = plan(situation, concentrate=concentrate), Random(5), 400
    exact = Odds(fired).damage
    rolled = [roll(fired, dice).damage for _ in range(count)]
    variance = sum(
        chance * (points - exact.mean) ** 2 for points, chance in exact.chances().items()
    )
    assert abs(sum(rolled) / count - exact.mean) < 4 * sqrt(variance / count)
    # Kolmogorov-Smirnov, at one chance in a thousand of a false alarm.
    for points in set(rolled):
        share = sum(each >= points for each in rolled) / count
        assert abs(share - exact.at_least(points)) < 1.95 / sqrt(count)
