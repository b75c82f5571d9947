"""Sound files in forms that are easy to misread, and files that hold more than is read."""

import pytest

from mechconvert.classic import parse_designs
from mechconvert.classic.equipment import identify, item_label, known_names
from mechconvert.core.problems import InputError
from tests.designs import blk, boxes, found, mtf, notes, ssw, weapons


def design(text, ending=".mtf"):
    return parse_designs(text, f"probe{ending}")[0]


def remarks(text, ending=".mtf"):
    return [remark.about for remark in design(text, ending).remarks]


@pytest.mark.parametrize(
    ("written", "slot"),
    [
        (0, "MechanicalJumpBooster:SIZE:4.0"),
        (None, "Mechanical Jump Booster:size:4 (armored)"),
        (4, "MechanicalJumpBooster"),
    ],
)
def test_a_jump_booster_old_or_new(written, slot):
    assert found(mtf(jump_mp=written, left_leg=[slot] * 2)).unit.jump_cm == 10


JETS = {"left_leg": ["Jump Jet"] * 2, "right_leg": ["Jump Jet"] * 2}


@pytest.mark.parametrize(
    ("line", "mp", "doubted"),
    [
        ("JumpMP:4", 4, False),
        ("jump_mp:4", 4, False),
        ("Jmup MP:4", 4, True),
        ("Jump MP 4", 4, True),
        ("Jump MP:0", 4, True),
        ("Jump MP:3", 3, True),
    ],
)
def test_jets_are_never_lost_to_a_slip_in_the_jump_line(line, mp, doubted):
    text = mtf(**JETS).replace("Jump Mp:5", line)
    assert (design(text).jump_mp, remarks(text)) == (mp, ["jump mp"] * doubted)


@pytest.mark.parametrize("value", ["100", "IS Endo Steel:100"])
@pytest.mark.parametrize("after", ["Left Arm:", "Mass:20"])
def test_a_frankenmeks_part_has_its_donors_structure(value, after):
    text = mtf(mass=20, left_arm=["PPC"] * 3).replace(after, f"{after}\nLA structure:{value}")
    unit = found(text).unit
    # An arm of 100 t has 17 points, and one of 20 t has 3.
    assert (boxes(unit)["left_arm"][0], boxes(unit)["right_arm"][0]) == (3, 1)
    assert len(unit.weapons) == 1


@pytest.mark.parametrize(
    "blocks",
    [
        {"Turret_Equipment": "PPC"},
        {"UnitType": "VTOL"},
        {"armor": [9] * 5, "Front_Turret_Equipment": "PPC"},
        {"armor": [9] * 5, "tonnage": 150, "Rear_Left_Equipment": "PPC"},
        {"armor": [9] * 6, "tonnage": 150, "Turret_Equipment": "PPC"},
    ],
)
def test_an_armour_list_that_is_a_line_short_is_reported(blocks):
    assert ("no-counterpart", "<armor>") in notes(found(blk(**blocks), ".blk"))


def test_gear_with_an_element_of_its_own():
    text = ssw("<boobytrap/><leg_aes/><jetpack/>").replace("Standard Armor", "Ablation Armor")
    result = found(text, ".ssw")
    assert result.unit.traits == ("explosive-cargo",)
    left_out = {item for code, item in notes(result) if code == "no-counterpart"}
    assert left_out == {"Actuator Enhancement System", "Ablative Armour", "<jetpack>"}


def test_an_armour_that_we_do_not_know_is_reported():
    text = ssw().replace("Standard Armor", "Mithril")
    assert notes(found(text, ".ssw")) == {("no-counterpart", "Mithril")}


@pytest.mark.parametrize(
    ("spelling", "name", "one_shot"),
    [
        ("CLOSStreakLRM10", "Streak LRM 10", True),
        ("ISIOSSRM4", "SRM 4", True),
        ("LRM 5 (One-Shot)", "LRM 5", True),
        ("ISUltraAC5Prototype", "Ultra AC/5", False),
        ("Prototype LB 5-X Autocannon", "LB 5-X AC", False),
        ("Primitive Prototype Large Laser", "Large Laser", False),
        ("ISMediumPulseLaserRecovered", "Medium Pulse Laser", False),
        ("CLImprovedPulseLargeLaser", "Large Pulse Laser", False),
        ("Prototype Improved Heavy Gauss Rifle", "Improved Heavy Gauss Rifle", False),
        ("(IS) Autocannon/20 (Caseless)", "AC/20", False),
        ("ER PPC (Inner Sphere)", "ER PPC", False),
        ("ER PPC (CL)", "ER PPC", False),
    ],
)
def test_a_form_that_follows_a_pattern(spelling, name, one_shot):
    gear = identify(spelling)
    assert (gear.name, gear.one_shot, gear.known) == (name, one_shot, True)


@pytest.mark.parametrize(("slots", "count"), [(5, 1), (6, 1), (12, 2)])
def test_a_prototypes_extra_slot_is_no_extra_gun(slots, count):
    result = found(mtf(left_torso=["ISUltraAC5Prototype"] * slots))
    assert weapons(result.unit) == {("double-medium-cannon", "left_torso"): count}
    assert ("approximated", "ISUltraAC5Prototype") in notes(result)


@pytest.mark.parametrize(("typed", "tons"), [(".5", 0.5), (",5", 0.5), ("5.", 5), ("+5.0", 5)])
def test_a_weight_however_it_is_typed(typed, tons):
    assert found(blk(tonnage=typed), ".blk").unit.tons == tons


def test_a_very_fast_mech_converts():
    assert found(mtf(walk_mp=37)).unit.move_cm == 93


def test_weapons_that_are_in_no_slot_are_reported():
    text = mtf(head=["-Empty-"] * 6 + ["Flamer"], weapons="1\n2 Medium Laser, Left Arm")
    assert remarks(text) == ["Flamer", "Medium Laser"]


@pytest.mark.parametrize(
    ("text", "ending"), [(mtf() + mtf("chassis:Other"), ".mtf"), (blk() + blk(Name="B"), ".blk")]
)
def test_two_units_in_one_file_are_not_read_as_one(text, ending):
    with pytest.raises(InputError, match="holds more than one unit"):
        design(text, ending)


def test_a_spanish_note_has_the_spanish_name():
    (note,) = found(mtf(head=["Coolant Pod"])).notes
    assert note.message.text("es").startswith("Depósito de refrigerante ")
    assert note.item == "Coolant Pod"


def test_only_initials_and_makes_are_the_same_in_spanish():
    same = {name.split()[0] for name in known_names() if item_label(name).text("es") == name}
    assert same == {"LRM", "SRM", "MRM", "ATM", "Artemis", "MASC"}
    assert all(item_label(name).text("en") == name for name in known_names())
