import pytest

from mechconvert.classic.equipment import known_names
from mechconvert.conversion.equipment import counterparts
from mechconvert.units import Catalog, Defence
from tests.designs import blk, boxes, found, mtf, notes, weapons


def test_the_worked_example_thor_prime():
    unit = found(mtf()).unit
    assert (unit.move_cm, unit.move_heat, unit.jump_cm, unit.jump_heat) == (13, 2, 13, 3)
    assert (unit.defence, unit.dissipation) == (Defence(2, 4), 14)
    assert [boxes(unit)[at] for at in ("center_torso", "left_torso", "right_arm", "left_leg")] == [
        (7, 6),
        (2, 5),
        (2, 2),
        (2, 4),
    ]


@pytest.mark.parametrize(("tons", "heat"), [(35, 1), (40, 2), (65, 2), (70, 2), (75, 3), (110, 4)])
def test_move_heat_is_tons_over_35_rounded_up(tons, heat):
    assert found(mtf(mass=tons)).unit.move_heat == heat


@pytest.mark.parametrize(
    ("mp", "cm", "walk", "run"),
    [(0, 0, 0, 0), (1, 3, 1, 1), (3, 8, 1, 3), (6, 15, 3, 5), (9, 23, 4, 8), (13, 33, 6, 11)],
)
def test_halves_go_up_and_defence_comes_from_the_rounded_move(mp, cm, walk, run):
    unit = found(mtf(walk_mp=mp)).unit
    assert (unit.move_cm, unit.defence) == (cm, Defence(walk, run))


def test_a_half_box_goes_up():
    # (11 + 19) x 0.15 is 4.5 exactly, and 13 single sinks give 6.5.
    unit = found(mtf(armour={"LA": 19}, heat_sinks="13 Single")).unit
    assert (boxes(unit)["left_arm"], unit.dissipation) == ((2, 3), 7)


def test_structure_is_at_least_1_and_armour_never_below_0():
    # A 20 t arm has 3 structure: 0.45 boxes.
    assert boxes(found(mtf(mass=20, armour={"LA": 0})).unit)["left_arm"] == (1, 0)


def test_a_super_heavy_tripod():
    unit = found(mtf(mass=125, config="Tripod", armour={"CL": 40}, center_leg=[])).unit
    # Centre: (4 + 38) x 0.15 + 5 = 11.3. Leg: 26 x 0.15 = 3.9, and 66 x 0.15 = 9.9.
    assert (boxes(unit)["center_torso"][0], boxes(unit)["center_leg"]) == (11, (4, 6))
    assert boxes(unit)["front_plate"] == boxes(unit)["left_torso"]
    assert unit.heat_track == (29, 3, 3, 3)


@pytest.mark.parametrize("written", [4, 5])
def test_wings_give_their_own_bonus_in_place_of_the_classic_one(written):
    unit = found(mtf(jump_mp=written, left_torso=["CLPartialWing"] * 3 + ["Jump Jet"] * 4)).unit
    assert (unit.jump_cm, unit.dissipation, unit.traits) == (13, 15, ("wings",))


def test_gear_becomes_traits_with_their_figures():
    unit = found(
        mtf(
            left_arm=["ISMediumShield"] * 5,
            left_torso=["ISAntiMissileSystem"] * 2 + ["ISMASC"] * 3,
            right_torso=["ISGuardianECM", "CLTAG", "ISTargeting Computer", "IS Stealth"],
        )
    ).unit
    assert set(unit.traits) == {
        "shield",
        "ams",
        "masc",
        "ecm",
        "tag",
        "fire-control",
        "stealth-armour",
    }
    assert (unit.shield_boxes, unit.ams_dice, unit.ams_heat) == (10, 4, 2)
    assert (unit.masc_heat, unit.masc_defence) == (2, Defence(2, 2))


def test_head_weapons_go_to_the_centre_torso():
    assert weapons(found(mtf(head=["Small Laser"])).unit) == {("small-laser", "center_torso"): 1}


def test_an_array_replaces_up_to_four_guns_of_its_own_location():
    unit = found(mtf(left_arm=["CLMGA", *["CLMG"] * 5], right_arm=["CLMG"])).unit
    assert weapons(unit) == {
        ("machine-gun-array", "left_arm"): 1,
        ("machine-gun", "left_arm"): 1,
        ("machine-gun", "right_arm"): 1,
    }


def test_artemis_guides_the_launchers_beside_it():
    artemis = "ISArtemisIV"
    result = found(
        mtf(
            left_arm=["LRM 5", artemis],
            right_arm=["LRM 5"],
            left_torso=["SRM 2", artemis],
            head=[artemis],
        )
    )
    assert set(weapons(result.unit)) == {
        ("artemis-small-lrm", "left_arm"),
        ("small-lrm", "right_arm"),
        ("small-srm", "left_torso", "reroll"),
    }
    assert notes(result) == {("approximated", "SRM 2"), ("no-counterpart", "Artemis IV")}
    # A plain SRM 2 has its own card, so the note must say why this one is approximated.
    assert any(note.message.text().startswith("SRM 2 with Artemis ") for note in result.notes)


@pytest.mark.parametrize("spelling", ["Tractor", "SV Chassis Mod [Tractor]"])
def test_a_tractor_can_tow(spelling):
    assert found(blk(**{"Body Equipment": [spelling]}), ".blk").unit.traits == ("tow-hitch",)


def test_a_boats_note_says_how_it_plays():
    (note,) = found(blk(motion_type="Submarine"), ".blk").notes
    assert (note.code, note.item) == ("no-counterpart", "Naval Movement")
    assert "plays as an ordinary vehicle" in note.message.text()
    assert "submarinos" in note.message.text("es")


def test_nothing_vanishes_without_a_word():
    result = found(mtf(left_arm=["Heavy PPC"] * 4 + ["ISNarcBeacon", "Death Ray", "ISCASE"]))
    assert weapons(result.unit) == {("particle-cannon", "left_arm"): 1}
    assert notes(result) == {
        ("approximated", "Heavy PPC"),
        ("no-counterpart", "Narc"),
        ("no-counterpart", "Death Ray"),
    }


def test_the_two_equipment_tables_agree():
    table = counterparts()
    assert list(table) == known_names()
    cards = {card for entry in table.values() for card in (entry.card, entry.guided) if card}
    assert cards <= set(Catalog().weapons)


def test_every_step_gives_the_units_own_figure():
    result = found(mtf(mass=125, left_torso=["ISPartialWing", "Jump Jet"]))
    steps = result.conversion.steps
    assert len(steps) == 7 + 2 * 8 + 1
    assert [step.value_in(result.unit) for step in steps] == [step.result for step in steps]
    assert steps[0].calculation.text("es") == "5 × 2,5 = 12,5"
