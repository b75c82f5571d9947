from contextlib import suppress

import pytest
from hypothesis import given, settings

from mechconvert.classic import parse_designs
from mechconvert.core.problems import InputError, UnsupportedError
from tests.designs import EXAMPLES, blk, boxes, found, notes, weapons
from tests.mutation import mutations


def vehicle(**blocks):
    return found(blk(**blocks), ".blk").unit


def armour(unit):
    return [boxes(unit)[side][1] for side in ("front", "right", "left", "rear")]


@pytest.mark.parametrize(
    ("blocks", "expected"),
    [
        # 6, 4.5, 3 and 1.5, with halves going up.
        ({"armor": [40, 30, 20, 10]}, [6, 5, 3, 2]),
        # A turret of 25 adds 1 to each.
        ({"armor": [40, 30, 20, 10, 25]}, [7, 6, 4, 3]),
        ({"armor": [40, 30, 20, 10, 25, 25]}, [8, 7, 5, 4]),
        # The fifth is a rotor, and the sixth a chin turret.
        ({"armor": [40, 30, 20, 10, 25], "UnitType": "VTOL"}, [6, 5, 3, 2]),
        ({"armor": [40, 30, 20, 10, 2, 25], "UnitType": "VTOL"}, [7, 6, 4, 3]),
        # Six sides: right is the mean of 30 and 50, left of 20 and 20.
        ({"armor": [40, 30, 20, 50, 20, 10], "tonnage": 150}, [6, 6, 3, 2]),
        ({"armor": [40, 30, 20, 50, 20, 10], "motion_type": "hover"}, [6, 6, 3, 2]),
    ],
)
def test_the_unlabelled_armour_list(blocks, expected):
    assert armour(vehicle(**blocks)) == expected


@pytest.mark.parametrize(("tons", "structure"), [("0.5", 1), ("74,5", 1), (75, 2), (125, 3)])
def test_structure_is_tons_over_50_and_at_least_1(tons, structure):
    assert boxes(vehicle(tonnage=tons))["front"][0] == structure


def test_a_rotor_adds_two_dice_and_no_vehicle_has_heat():
    unit = vehicle(UnitType="VTOL", cruiseMP=9, Body_Equipment=["VehicleJumpJet"] * 2)
    assert (unit.move_cm, unit.defence.walk, unit.defence.run, unit.jump_cm) == (23, 6, 10, 5)
    assert (unit.move_heat, unit.jump_heat, unit.dissipation) == (0, 0, 0)


def test_turret_hull_and_sponson_weapons():
    unit = vehicle(
        Rear_Turret_Equipment=["SRM 6"],
        Front_Turret_Equipment=["SRM 6:OMNI"],
        Left_Equipment=["Machine Gun", "Medium Laser (ST)"],
    )
    assert weapons(unit) == {
        ("large-srm", "front", "turret"): 2,
        ("machine-gun", "left", "arc-90"): 1,
        ("medium-laser", "left", "arc-180"): 1,
    }


@pytest.mark.parametrize(
    ("line", "traits"),
    [
        ("troopspace:4.0", ("cargo",)),
        ("cargobay:0.0:1", ()),
        ("BattleArmorHandles - troopers:-1", ()),
    ],
)
def test_room_for_troops_or_goods_is_cargo(line, traits):
    assert vehicle(transporters=line).traits == traits


def test_gear_that_needs_legs_and_a_boats_movement_are_reported():
    result = found(blk(Body_Equipment=["Supercharger"], motion_type="Submarine"), ".blk")
    assert notes(result) == {
        ("no-counterpart", "Supercharger"),
        ("no-counterpart", "Naval Movement"),
    }


def test_faulty_tags_do_no_harm():
    text = blk().replace("</Name>\n", "").replace("</tonnage>", "</Tonnage>\nstray\n</stray>")
    assert found(text + "<tonnage>\n30\n</tonnage>\n", ".blk").unit == vehicle()


@pytest.mark.parametrize(
    ("unit_type", "says"),
    [
        ("GunEmplacement", "Probe is a gun emplacement .*units --kind infantry"),
        ("Aero", "is an aircraft"),
        ("Zeppelin", r"another type of unit \(Zeppelin\)"),
    ],
)
def test_other_unit_types_are_refused_by_name(unit_type, says):
    with pytest.raises(UnsupportedError, match=says):
        vehicle(UnitType=unit_type)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (blk(armor=[1, 2, 3]), "line 13, <armor>: has 3 values"),
        (blk(tonnage="1,500"), "«1,500» must be a weight"),
        (blk(cruiseMP=None), "«<cruisemp>» is missing"),
        (blk() + "<Front Equipment>\nPPC", "ends in the middle of a block"),
        (blk(Front_Equipment=["PPC"] * 61), "too big for a record sheet"),
        (blk(Front_Equipment=["PPC"] * 1001), "the limit is 1000 items"),
    ],
)
def test_a_bad_file_says_what_is_wrong(text, says):
    with pytest.raises(InputError, match=says):
        found(text, ".blk")


@settings(max_examples=400)
@given(mutations((EXAMPLES / "erizo.blk").read_text("utf-8")))
def test_a_damaged_file_raises_only_our_errors(text):
    with suppress(InputError):
        assert found(text, ".blk").unit.cost >= 1


def test_text_that_a_program_passes_in_may_keep_its_windows_line_ends():
    assert parse_designs(blk().replace("\n", "\r\n"), "a.blk") == parse_designs(blk(), "a.blk")
