"""The rules of an attack that belong to no keyword."""

from fractions import Fraction

import pytest
from attrs import evolve

from mechconvert.combat import (
    RAM,
    STRIKE,
    Actions,
    Attacker,
    Cover,
    Facing,
    Guard,
    IllegalActionError,
    Odds,
    Salvo,
    Situation,
    Target,
    UnitState,
    Volley,
    roll,
)
from mechconvert.units import Location, Pace, Rank
from tests.combat.table import Loaded, card, chances, every_roll, mech, odds, salvo, unit

STILL = Target(mech(), pace=Pace.STILL)
CAPTAIN = Attacker(pilot=Rank.CAPTAIN)
CENTRE = "torso centre"


@pytest.mark.parametrize(
    ("name", "cm", "dice", "reach"),
    [
        ("medium-laser", 0.5, 0, None),
        ("medium-laser", 20, 3, "short"),
        ("medium-laser", 20.5, 2, "long"),
        ("medium-laser", 40.5, 0, None),
        ("small-laser", 20, 2, "short"),
        ("large-laser", 20, 4, "short"),
        ("large-laser", 40, 4, "medium"),
        ("large-lrm", 19, 0, None),
        ("large-lrm", 20, 3, "medium"),
        ("large-lrm", 80, 3, "long"),
        ("hatchet", 0, 3, "short"),
    ],
)
def test_range_bands(name, cm, dice, reach):
    volley = odds(name, cm)
    assert (volley.dice, volley.reach) == (dice, reach)
    assert (volley.heat > 0) == (dice > 0)


def test_defence_follows_the_pace():
    paces = (Pace.STILL, Pace.WALK, Pace.RUN, Pace.JUMP)
    assert [Target(unit("Thor"), pace=each).defence_dice for each in paces] == [0, 2, 4, 4]
    assert Target(unit("Hoverbike"), pace=Pace.STILL).defence_dice == 6
    assert [cover.dice for cover in Cover] == [0, 1, 2, 3, 4, 0]


def test_a_cards_modifier_counts_once_and_never_heals():
    assert odds("light-machine-gun").damage.chances() == {
        0: Fraction(1, 2),
        1: Fraction(1, 3),
        2: Fraction(1, 6),
    }
    assert odds("light-machine-gun", count=3).damage.most == 8


def test_cover_drops_the_lowest_dice_and_takes_their_damage():
    fired = salvo("large-laser", at=evolve(STILL, cover=Cover.PARTIAL))
    (shot,) = roll(fired, Loaded(3, 1, 2, 1, 3, 0, CENTRE)).shots
    assert (shot.damage, shot.cover_damage) == (3, 4)


def test_the_target_takes_the_better_of_cover_and_defence_never_both():
    only_cover = odds("large-laser", at=Target(cover=2))
    weak, strong = (odds("large-laser", at=Target(cover=2, defence=dice)) for dice in (1, 8))
    assert (weak.guard, weak.damage) == (Guard.COVER, only_cover.damage)
    assert (strong.guard, strong.cover_damage) == (Guard.DEFENCE, 0)
    assert strong.damage == odds("large-laser", at=Target(defence=8)).damage
    forced = odds("large-laser", at=Target(cover=2, defence=8, guard=Guard.COVER))
    assert forced.damage == only_cover.damage


def test_from_behind_only_a_mechs_torsos_double():
    fired = salvo("small-laser", count=3, at=evolve(STILL, facing=Facing.REAR))
    (shot,) = roll(fired, Loaded(3, 2, 1, 1, "torso left", "arm left", "leg centre")).shots
    assert [each.points for each in shot.impacts] == [6, 2, 4]
    tank = Target(unit("Behemoth II"), pace=Pace.STILL, facing=Facing.REAR)
    assert roll(salvo("small-laser", at=tank), Loaded(2, 1)).target.armour_lost == {
        Location.REAR: 3
    }


@pytest.mark.parametrize(
    ("name", "in_36"),
    [
        ("Thor", {"center_torso": 12}),
        ("Poseidon", {"center_torso": 4, "front_plate": 4, "center_leg": 4}),
    ],
)
def test_the_location_dice(name, in_36):
    fired = salvo("fist", 3, at=Target(unit(name), pace=Pace.STILL))
    hits = chances(
        every_roll(lambda dice: roll(fired, dice)), lambda o: o.shots[0].impacts[0].location
    )
    sides = {f"{side}_{part}": 4 for side in ("left", "right") for part in ("torso", "arm", "leg")}
    assert {location: chance * 36 for location, chance in hits.items()} == sides | in_36


def test_pilot_damage_needs_a_hit_and_comes_before_doubling():
    tank = Target(unit("Behemoth II"), pace=Pace.STILL)
    fired = salvo(
        card("micro-laser", "anti-vehicle"), by=CAPTAIN, at=tank, actions=Actions(damage=3)
    )
    assert [roll(fired, Loaded(face)).damage for face in (0, 1)] == [0, 8]


def test_pilot_actions_reroll_damage_dice_and_ignore_cover_dice_at_any_range():
    steady = odds(
        "large-laser", 60, by=CAPTAIN, at=Target(cover=3), actions=Actions(rerolls=1, cover=2)
    )
    assert steady.damage == odds("large-pulse-laser", 50, at=Target(cover=1)).damage


@pytest.mark.parametrize(
    ("cm", "actions", "is_legal"),
    [
        (10, Actions(damage=2, location=1), True),
        (30, Actions(damage=1, rerolls=2), True),
        (30, Actions(damage=2), False),
        (30, Actions(location=1), False),
        (50, Actions(damage=1), False),
        (50, Actions(location=1), False),
        (10, Actions(damage=4), False),
    ],
)
def test_pilot_actions_by_range(cm, actions, is_legal):
    if is_legal:
        assert odds("large-laser", cm, by=CAPTAIN, actions=actions).mean > Fraction(16, 3)
    else:
        with pytest.raises(IllegalActionError, match="pilot actions"):
            salvo("large-laser", cm, by=CAPTAIN, actions=actions)


def test_a_squad_spends_its_leaders_actions():
    squad = Attacker(unit("Spider"), squad=2, pilot=Rank.LIEUTENANT)
    fired = salvo("medium-laser", count=4, by=squad, actions=Actions(damage=2))
    assert (Odds(fired).damage.most, fired.heat) == (6 * 3 + 2, 6)


def test_an_alpha_strike_costs_two_heat_and_cannot_concentrate():
    situation = Situation(10, Attacker(unit("Spider")))
    apart = Volley(card("medium-laser"), 2, concentrated=False)
    assert Salvo(situation, [apart], alpha_strike=True).heat == 8
    with pytest.raises(IllegalActionError, match="cannot concentrate"):
        Salvo(situation, [evolve(apart, concentrated=True)], alpha_strike=True)


def test_a_ram_ignores_cover_and_costs_the_attacker_a_black_die():
    charger = Attacker(mech(), pace=Pace.RUN)
    fired = salvo(RAM, 0, by=charger, at=Target(mech(), cover=Cover.TACTICAL))
    outcome = roll(fired, Loaded(4, 3, 2, 0, CENTRE, 4), hit_with=Location.LEFT_TORSO)
    assert outcome.damage == 5
    assert outcome.attacker.armour_lost == {Location.LEFT_TORSO: 4}
    assert odds(RAM, 0, by=charger).mean == 5
    assert odds(RAM, 0, by=charger).own_damage.mean == Fraction(5, 2)


def test_a_strike_hurts_both_and_a_vehicle_twice_as_much():
    fired = salvo(STRIKE, 0, by=Attacker(mech()), at=Target(unit("Behemoth II")))
    outcome = roll(fired, Loaded(3, 1), hit_with=Location.LEFT_LEG)
    assert (outcome.damage, outcome.attacker.armour_lost) == (4, {Location.LEFT_LEG: 2})
    with pytest.raises(IllegalActionError, match="arm or a leg"):
        roll(fired, Loaded(3, 1), hit_with=Location.CENTER_TORSO)
    dug_in = Target(unit("Regular"), pace=Pace.STILL, defence=0)
    assert Odds(salvo(STRIKE, 0, at=dug_in)).bases_removed.chances() == {1: 1}


def test_a_melee_weapon_ignores_cover_and_does_its_wielder_no_harm():
    volley = odds("hatchet", 5, at=Target(cover=Cover.TACTICAL))
    assert (volley.mean, volley.own_damage.mean, volley.heat) == (Fraction(15, 2), 0, 1)


@pytest.mark.parametrize(
    ("attacker", "weapons", "complaint"),
    [
        (Attacker(mech(), pace=Pace.WALK), [RAM], "must run"),
        (Attacker(mech(), pace=Pace.RUN), [RAM, STRIKE], "no other attack"),
        (Attacker(mech(card("fist")), pace=Pace.RUN), [RAM, card("fist")], "no other attack"),
        (Attacker(unit("Condor Tank")), [STRIKE], "only a working mech"),
        (Attacker(mech(card("fist"))), [card("fist")] * 2, "has 1 × Fist ready"),
    ],
)
def test_illegal_salvos_are_refused(attacker, weapons, complaint):
    with pytest.raises(IllegalActionError, match=complaint):
        Salvo(Situation(0, attacker), [Volley(each) for each in weapons])


def test_a_weapon_fires_once_a_turn():
    after = roll(salvo("medium-laser", by=Attacker(unit("Spider"))), Loaded(0, 0, 0)).attacker
    assert odds("medium-laser", by=Attacker(after)).dice == 3
    with pytest.raises(IllegalActionError, match="ready"):
        salvo("medium-laser", count=2, by=Attacker(after))
    assert odds("medium-laser", count=2, by=Attacker(after.turn_ended())).dice == 4


def test_the_chance_of_destroying_a_vehicle_or_a_platoon():
    truck = UnitState(unit("J-37"))
    boxes = truck.unit.locations[Location.LEFT].total
    worn = Target(truck.damaged(Location.LEFT, boxes - 3), pace=Pace.STILL, facing=Facing.LEFT)
    assert Odds(salvo("micro-laser", at=worn)).destroys == Fraction(1, 6)
    assert Odds(salvo("micro-laser", at=Target(unit("LRM Battery")))).destroys == Fraction(1, 3)
    assert Odds(salvo("micro-laser", at=STILL)).destroys == 0
    assert Odds(salvo("micro-laser")).destroys is None
