from contextlib import suppress

import pytest
from hypothesis import given, settings

from mechconvert.core.problems import InputError
from tests.designs import EXAMPLES, FINDER, boxes, found, weapons
from tests.mutation import mutations

LINCE = (EXAMPLES / "lince.toml").read_text("utf-8")


def test_typed_statistics_convert_as_the_mtf_does():
    assert found(LINCE, ".toml").unit == FINDER.find("lince.mtf", EXAMPLES).unit


def test_a_vehicle_with_counted_weapons():
    unit = found(
        """name = "Tank"\ntype = "vehicle"\ntons = 42,5\nwalk_mp = 4
        armour = { front = 40, left = 20, right = 20, rear = 10, turret = 25 }
        equipment = { turret = ["2x LRM 10", "ac/5 x3"] }""",
        ".toml",
    ).unit
    assert (unit.tons, boxes(unit)["front"]) == (42.5, (1, 7))
    assert weapons(unit) == {
        ("medium-lrm", "front", "turret"): 2,
        ("medium-cannon", "front", "turret"): 3,
    }


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ('"Hatchet"', '"Hachet"', r"line 25, equipment\.left_arm\[1\]: .*Did you mean Hatchet"),
        ("tons = 65", "tons = 66", "line 5, tons: «66» is not a mech's weight"),
        ("center_torso = 30", "center_torso = 34", "43 points of armour.*more than the 42"),
        ("head = 9", "", "the armour of head is missing"),
        ("head = 9", "head = 9\nturret = 3", r"armour\.turret: .*has no such part"),
        ("double_heat_sinks = 13", "", "a mech needs its heat sinks"),
    ],
)
def test_a_mistake_gets_its_place_and_a_fix(old, new, says):
    with pytest.raises(InputError, match=says):
        found(LINCE.replace(old, new), ".toml")


@settings(max_examples=400)
@given(mutations(LINCE))
def test_a_damaged_file_raises_only_our_errors(text):
    with suppress(InputError):
        assert found(text, ".toml").unit.cost >= 1
