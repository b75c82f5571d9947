"""Every worked example in §2 to §7."""

from fractions import Fraction

import pytest
from attrs import evolve

from mechconvert.combat import (
    Actions,
    Attacker,
    Cover,
    Odds,
    Support,
    Target,
    UnitState,
    roll,
)
from mechconvert.units import Band, Location, Pace, Rank, WeaponRow
from tests.combat.table import Loaded, card, odds, salvo, unit

STILL_THOR = Target(unit("Thor"), pace=Pace.STILL)


def test_three_small_lasers_roll_four_dice_for_six_heat():
    assert odds("small-laser").dice == 2
    three = odds("small-laser", count=3)
    assert (three.dice, three.heat) == (4, 6)


def test_three_small_lasers_split_seven_damage_as_3_2_2():
    dice = Loaded(3, 2, 1, 1, "arm left", "leg right", "torso centre")
    (shot,) = roll(salvo("small-laser", count=3, at=STILL_THOR), dice).shots
    assert shot.damage == 7
    assert [(each.location, each.points) for each in shot.impacts] == [
        (Location.LEFT_ARM, 3),
        (Location.RIGHT_LEG, 2),
        (Location.CENTER_TORSO, 2),
    ]


@pytest.mark.parametrize(("cm", "dice"), [(10, 6), (30, 5)])
def test_the_cygnus_concentrates_four_pulse_lasers(cm, dice):
    volley = odds("medium-pulse-laser", cm, 4, by=Attacker(unit("Cygnus")))
    assert (volley.dice, volley.heat) == (dice, 16)


def test_the_cygnus_rerolls_four_dice_and_rolls_four_locations():
    fired = salvo("medium-pulse-laser", 10, 4, by=Attacker(unit("Cygnus")), at=STILL_THOR)
    dice = Loaded(0, 0, 1, 1, 1, 3, 2, 2, 3, 3, *["torso centre"] * 4)
    (shot,) = roll(fired, dice).shots
    assert shot.throw.rerolled == ((0, 2), (0, 2), (1, 3), (1, 3))
    assert [each.points for each in shot.impacts] == [4, 4, 3, 3]


def test_the_cygnus_concentrates_its_double_cannons():
    cygnus = Attacker(unit("Cygnus"))
    assert odds("double-large-cannon", by=cygnus).dice == 4
    both = odds("double-large-cannon", count=2, by=cygnus)
    assert (both.dice, both.heat) == (6, 16)
    # Three or more blanks among six dice that are half blank: (20 + 15 + 6 + 1) / 64.
    assert both.jam == Fraction(42, 64)


@pytest.mark.parametrize(("faces", "jammed"), [((0, 0, 0, 2, 2, 2), 1), ((0, 0, 2, 2, 2, 2), 0)])
def test_one_of_the_cygnus_cannons_jams_on_three_blanks(faces, jammed):
    fired = salvo("double-large-cannon", count=2, by=Attacker(unit("Cygnus")))
    outcome = roll(fired, Loaded(*faces, *["torso centre"] * 4))
    assert len(outcome.attacker.stalled) == jammed


def test_three_pack_hunters_concentrate_their_cannons():
    # The example gives the cannon 3 dice, although its card has 2.
    cannon = evolve(card("particle-cannon-er"), bands=(Band(1, 90, 3),))
    hunter = evolve(unit("Pack Hunter"), weapons=(WeaponRow(cannon, {Location.RIGHT_TORSO: 1}),))
    fired = salvo(cannon, 40, 3, by=Attacker(hunter, squad=3), at=STILL_THOR)
    assert Odds(fired).volleys[0].dice == 5
    outcome = roll(fired, Loaded(3, 3, 3, 0, 0, *["leg left"] * 3))
    assert len(outcome.shots[0].impacts) == 3
    assert outcome.attacker.heat == fired.heat == cannon.heat


def test_long_range_missiles_meet_one_die_of_partial_cover_instead_of_two():
    hidden = Target(cover=Cover.PARTIAL)
    (direct,) = roll(salvo("large-laser", 30, at=hidden), Loaded(0, 0, 0, 0, 0, 0)).shots
    (indirect,) = roll(salvo("small-lrm", 30, at=hidden), Loaded(1, 1)).shots
    assert (len(direct.throw.cover_faces), len(indirect.throw.cover_faces)) == (2, 1)


@pytest.mark.parametrize(
    ("keywords", "faces", "bases_lost"),
    [
        ((), (3, 3, 3, 0), 1),
        ((), (3, 3, 3, 1), 2),
        (("anti-infantry",), (3, 3, 3, 0), 2),
        (("anti-infantry",), (3, 3, 0, 0), 2),
    ],
    ids=["9 damage", "10 damage", "9 anti-infantry", "6 anti-infantry"],
)
def test_entrenched_infantry_loses_whole_bases(keywords, faces, bases_lost):
    platoon = Target(UnitState(unit("Regular"), bases=5), pace=Pace.STILL)
    outcome = roll(salvo(card("large-laser", *keywords), at=platoon), Loaded(*faces, 0))
    assert outcome.target.bases == 5 - bases_lost


def test_damage_to_entrenched_infantry_is_not_kept_between_shots():
    platoon = Target(UnitState(unit("Regular"), bases=5), pace=Pace.STILL)
    fired = salvo("large-laser", count=2, concentrated=False, at=platoon)
    assert roll(fired, Loaded(3, 3, 3, 0, 0, 1, 0, 0, 0, 0)).target.bases == 4


def test_five_bases_multiply_one_die_by_five_and_scatter_it():
    platoon = Attacker(UnitState(unit("Trackbike"), bases=5))
    dice = Loaded(2, 0, *["arm left"] * 10)
    (shot,) = roll(salvo("small-laser", by=platoon, at=STILL_THOR), dice).shots
    assert [each.points for each in shot.impacts] == [1] * 10


def test_the_morningstar_lends_two_actions_to_reroll_locations():
    orders = Support.of(unit("MorningStar CV"), to_friend=29, pilot=Rank.LIEUTENANT)
    assert orders.actions == 2
    spider = Attacker(unit("Spider"), support=orders)
    fired = salvo("medium-laser", by=spider, at=STILL_THOR, actions=Actions(location=1))
    (shot,) = roll(fired, Loaded(1, 1, 1, "arm left", "centre")).shots
    assert shot.impacts[0].location is Location.CENTER_TORSO
