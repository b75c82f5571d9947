import pytest
from hypothesis import given
from hypothesis import strategies as st

from mechconvert.combat import Attacker, IllegalActionError, Situation, UnitState, plan
from mechconvert.units import Boxes, Location, Pace
from tests.combat.table import Loaded, unit

THOR = UnitState(unit("Thor"))
ARM, SIDE, CENTRE = Location.RIGHT_ARM, Location.RIGHT_TORSO, Location.CENTER_TORSO


def boxes(state, location):
    return state.unit.locations[location]


def test_armour_goes_before_structure():
    hurt = THOR.damaged(SIDE, boxes(THOR, SIDE).armour + 1)
    assert (hurt.armour(SIDE), hurt.structure_lost) == (0, {SIDE: 1})


def test_the_excess_follows_the_arrows_and_a_mech_dies_with_its_centre():
    outer = boxes(THOR, ARM).total + boxes(THOR, SIDE).total
    hurt = THOR.damaged(ARM, outer + 1)
    assert (hurt.has_lost(ARM), hurt.has_lost(SIDE), hurt.armour_lost[CENTRE]) == (True, True, 1)
    left = boxes(THOR, CENTRE).total - 1
    assert not hurt.damaged(ARM, left - 1).is_destroyed
    assert hurt.damaged(ARM, left).is_destroyed


def test_a_tripods_centre_leg_passes_damage_to_its_front_plate():
    poseidon = UnitState(unit("Poseidon"))
    hurt = poseidon.damaged(Location.CENTER_LEG, 10 + 12 + 1)
    assert (hurt.has_lost(Location.FRONT_PLATE), hurt.armour_lost[CENTRE]) == (True, 1)


@given(
    st.lists(st.tuples(st.sampled_from(list(THOR.unit.locations)), st.integers(0, 9)), max_size=9)
)
def test_no_damage_is_lost_while_a_mech_lives(hits):
    state = THOR
    for location, points in hits:
        state = state.damaged(location, points)
    marked = sum(state.armour_lost.values()) + sum(state.structure_lost.values())
    assert marked == sum(points for _, points in hits) or state.is_destroyed
    assert all(min(state.armour(each), state.structure(each)) >= 0 for each in THOR.unit.locations)


def test_weapons_go_with_their_location():
    def fired(state):
        return {volley.weapon.id for volley in plan(Situation(30, Attacker(state))).volleys}

    assert fired(THOR) - fired(THOR.damaged(ARM, boxes(THOR, ARM).total)) == {"particle-cannon-er"}
    assert fired(THOR.damaged(CENTRE, 99)) == set()


@pytest.mark.parametrize("side", ["front", "left", "right", "rear"])
def test_a_vehicle_dies_with_any_facing(side):
    tank, side = UnitState(unit("Condor Tank")), Location(side)
    assert not tank.damaged(side, boxes(tank, side).total - 1).is_destroyed
    assert tank.damaged(side, boxes(tank, side).total).is_destroyed


def test_infantry_loses_a_base_a_point_and_a_battery_takes_two():
    assert UnitState(unit("Regular"), bases=5).thinned(3).bases == 2
    batteries = UnitState(unit("LRM Battery"), bases=3)
    assert batteries.unit.locations == {Location.BODY: Boxes(2)}
    assert (batteries.thinned(3).bases, batteries.thinned(3).thinned(1).bases) == (2, 1)
    assert batteries.thinned(99).is_destroyed


def test_repair_mends_one_armour_where_the_location_stands():
    hurt = THOR.damaged(ARM, boxes(THOR, ARM).total).damaged(Location.LEFT_LEG, 1)
    hurt = hurt.damaged(CENTRE, boxes(THOR, CENTRE).armour + 1)
    mended = hurt.repaired(UnitState(unit("JI-100")))
    assert (mended.armour(ARM), mended.armour(CENTRE)) == (0, 1)
    assert Location.LEFT_LEG not in mended.armour_lost
    assert mended.structure_lost == hurt.structure_lost


def test_heat_is_gained_then_dissipated_down_to_zero():
    hot = THOR.moved(Pace.RUN, Loaded()).heated(16)
    assert [hot.heat, hot.turn_ended().heat, hot.turn_ended().turn_ended().heat] == [20, 6, 0]
    assert UnitState(unit("Condor Tank")).heated(5).heat == 0


def test_impossible_moves_and_hits_are_refused():
    with pytest.raises(IllegalActionError, match="Choose from still or walk"):
        UnitState(unit("Regular")).moved(Pace.RUN, Loaded())
    with pytest.raises(IllegalActionError, match="Thor has no front plate"):
        THOR.damaged(Location.FRONT_PLATE, 1)
