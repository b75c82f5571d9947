"""The chance of a kill, against every way that the real roll can go."""

from fractions import Fraction
from random import Random

import pytest
from attrs import evolve

from mechconvert.combat import (
    Actions,
    Attacker,
    Clinger,
    Facing,
    Odds,
    Situation,
    Target,
    UnitState,
    kill_chance,
    plan,
    roll,
)
from mechconvert.units import Band, Die, Edition, Location, Pace, Rank
from tests.combat.table import card, chances, every_roll, mech, salvo, unit


def battered(name, **left):
    """A still unit with one box left everywhere, or as many as given."""
    state = UnitState(name if not isinstance(name, str) else unit(name))
    for at, boxes in state.unit.locations.items():
        state = state.damaged(at, boxes.total - left.get(at, 1))
    return Target(state, pace=Pace.STILL)


HURT = battered("Thor", center_torso=2, left_torso=3)
PEA = evolve(card("micro-laser"), die=Die.HEAT, bands=(Band(1, 20, 1),))
KNIGHT = battered(mech(traits=["shield"], shield_boxes=1))
SWARM = Clinger(UnitState(unit("Elemental III")), Location.CENTER_TORSO)
CASES = {
    "one hit": {"weapon": "small-laser", "at": HURT},
    "from behind": {
        "weapon": "small-laser",
        "at": Target(unit("Spider"), defence=0, facing=Facing.REAR),
    },
    "two shots and a shield": {"weapon": PEA, "count": 3, "concentrated": False, "at": KNIGHT},
    "shares, re-rolled": {
        "weapon": PEA,
        "count": 2,
        "by": Attacker(pilot=Rank.SOLDIER),
        "actions": Actions(location=1),
        "at": battered("Poseidon"),
    },
    "a breakage": {
        "weapon": evolve(PEA, keywords=card("small-laser", "x2", "fragile").keywords, modifier=1),
        "concentrated": False,
        "at": HURT,
    },
    "one defence for two": {
        "weapon": evolve(PEA, keywords=card("small-laser", "times-two").keywords),
        "concentrated": False,
        "at": evolve(HURT, defence=1),
    },
    "piercing": {"weapon": "blade", "cm": 1, "at": HURT},
}


def assert_exact(fired):
    kill = Odds(fired).kill
    results = every_roll(lambda dice: roll(fired, dice).target)
    assert kill.is_exact
    assert 0 < kill.destroys == chances(results, lambda it: it.is_destroyed)[True]
    for at, chance in kill.loses.items():
        assert chance == chances(results, lambda it, at=at: it.has_lost(at)).get(True, 0)
    sampled = kill_chance(fired, trials=1500)
    assert abs(sampled.destroys - kill.destroys) < Fraction(5, 100)


@pytest.mark.parametrize("edition", Edition)
@pytest.mark.parametrize("name", CASES)
def test_the_exact_chance_equals_brute_force(name, edition):
    assert_exact(salvo(**CASES[name], edition=edition))


def test_clinging_infantry_takes_a_hit_for_its_host():
    host = evolve(battered("Thor"), clinger=SWARM)
    assert_exact(salvo(PEA, count=2, concentrated=False, at=host, edition="2026"))


def test_by_hand():
    # One box left in the centre: any damage (5/6) there (1/3), or 2 or 3 (1/3) on a side torso
    # (2/9), or 3 (1/6) on a limb (4/9).
    chance = Fraction(5, 18) + Fraction(2, 27) + Fraction(2, 27)
    assert Odds(salvo("micro-laser", at=battered("Thor"))).destroys == chance


@pytest.mark.parametrize("edition", Edition)
def test_a_large_salvo_is_a_seeded_estimate_that_agrees_with_real_rolls(edition):
    target = Target(unit("Spider"), facing=Facing.REAR)
    fired = plan(Situation(30, Attacker(unit("Thor")), target, edition=edition))
    kill, dice = Odds(fired).kill, Random(3)
    low, high = kill.interval()
    assert (kill.is_exact, kill.seed) == (False, 0)
    assert low < kill.destroys < high < low + 0.05
    assert kill == kill_chance(fired) != Odds(fired, seed=1).kill
    rolled = sum(roll(fired, dice).target.is_destroyed for _ in range(400)) / 400
    assert abs(rolled - kill.destroys) < 0.08
