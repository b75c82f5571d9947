from contextlib import suppress

import pytest
from hypothesis import given, settings

from mechconvert.classic import parse_designs
from mechconvert.core.problems import InputError
from tests.designs import EXAMPLES, FINDER, boxes, found, mtf, notes, weapons
from tests.mutation import mutations

LINCE = (EXAMPLES / "lince.mtf").read_text("utf-8")


@pytest.mark.parametrize(
    ("top", "name"),
    [
        ("Version:1.0\nProbe\nP-1", "Probe P-1"),
        ("Version:1.1\nGenerator:SSW\nProbe\nP-1", "Probe P-1"),
        ("Version:1.3\nProbe (Sonda)\n\nmul id:189", "Probe (Sonda)"),
        ("generator:MegaMekLab\nchassis:Probe\nclanname:Sonda\nmodel:A", "Probe (Sonda) A"),
        ("# A licence: text\n#\n\nCHASSIS : Probe\nmodel:", "Probe"),
    ],
)
def test_every_header_style(top, name):
    assert found(mtf(top)).unit.name == name


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_windows_reads_the_same(encoding):
    text = LINCE.replace("Lince", "Lincé").replace(" ", "\u00a0")
    (odd,) = FINDER.parse(text.replace("\n", " \r\n").upper().encode(encoding), "A.MTF.txt")
    clean = found(LINCE.replace("Lince", "LINCÉ"))
    assert odd.unit == clean.unit


def test_neighbouring_launchers_are_counted_by_their_size():
    unit = found(mtf(left_arm=["SRM 6"] * 4, right_arm=["CLSRM6"] * 4)).unit
    assert weapons(unit) == {("large-srm", "left_arm"): 2, ("large-srm", "right_arm"): 4}


def test_a_split_weapon_is_one_weapon_in_the_torso():
    unit = found(mtf(left_arm=["ISAC20"] * 8, left_torso=["Autocannon/20 (Split)"] * 2)).unit
    assert weapons(unit) == {("very-large-cannon", "left_torso"): 1}


def test_two_weapons_can_both_spill_into_the_centre():
    gun = "ISHeavyGaussRifle"
    unit = found(mtf(left_torso=[gun] * 10, right_torso=[gun] * 10, center_torso=[gun] * 2)).unit
    assert weapons(unit) == {("gauss-rifle", "left_torso"): 1, ("gauss-rifle", "right_torso"): 1}


def test_a_super_heavys_slots_hold_twice_as_much():
    unit = found(
        mtf(mass=150, left_torso=["ISGaussRifle"] * 8 + ["ISGauss Ammo|ISGauss Ammo"])
    ).unit
    assert weapons(unit) == {("gauss-rifle", "left_torso"): 2}


def test_marks_after_a_name():
    slots = [
        "Medium Laser (R) (omnipod)",
        "Medium Laser (T)",
        "ISSRM2IOS",
        "Cargo:SIZE:1.0",
        "SRM 4",
    ]
    unit = found(mtf(center_torso=slots)).unit
    assert unit.traits == ("cargo",)
    assert set(weapons(unit)) == {
        ("medium-laser", "center_torso", "rear"),
        ("medium-laser", "center_torso", "turret"),
        ("small-srm", "center_torso", "one-shot"),
        ("medium-srm", "center_torso"),
    }


def test_prose_the_summary_and_lines_past_a_location_are_not_equipment():
    text = mtf(head=["-Empty-"] * 6 + ["PPC"], weapons="1\nPPC, Head") + "overview:A\nPPC\n"
    assert found(text).unit.weapons == ()


def test_names_that_only_look_like_weapons():
    result = found(mtf(left_torso=["Laser Heat Sink"] * 2 + ["IS Ammo LRM-10", "ISNarc Pods"]))
    assert (result.unit.weapons, result.notes) == ((), ())


@pytest.mark.parametrize(
    ("sinks", "slots", "sunk"),
    [
        ("10 Single", [], 10),
        ("10 Clan Double", ["CLDoubleHeatSink"] * 4, 20),
        ("12 Laser", [], 24),
        ("15 Single", ["ISDoubleHeatSinkPrototype"] * 9, 18),
    ],
)
def test_heat_sinks(sinks, slots, sunk):
    assert parse_designs(mtf(heat_sinks=sinks, left_torso=slots), "a.mtf")[0].heat_sunk == sunk


def test_patchwork_armour_and_a_quads_own_keys():
    armour = {"LA": None, "FLL": "Reactive(Inner Sphere):30"}
    unit = found(mtf(config="Quad OmniMech", armour=armour)).unit
    # A 70 t leg has 15 structure: 15 x 0.15 = 2.25, and (15 + 30) x 0.15 = 6.75.
    assert (boxes(unit)["left_arm"], unit.traits) == ((2, 5), ("quadruped",))


def test_gear_without_slots():
    result = found(mtf(armor="Hardened(Inner Sphere)", cockpit="Command Console"))
    assert result.unit.traits == ("command",)
    assert notes(result) == {("no-counterpart", "Hardened Armour")}


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (mtf(mass="72"), r"probe\.mtf, line 4, mass: «72» is not a mech's weight"),
        (mtf(walk_mp="-1"), r"line 6, walk mp: «-1» must be a whole number"),
        (mtf(heat_sinks="14"), "Add Double, Laser, Single or Compact"),
        (mtf(armour={"HD": None}), "«hd armor:» is missing"),
        (mtf().partition("Head:")[0], "slots under «Head:» are missing"),
        ("hello", "not a MegaMek mech file"),
        (" \n", "is empty"),
    ],
)
def test_a_bad_file_says_where_and_how_to_mend_it(text, says):
    with pytest.raises(InputError, match=says):
        found(text)


@settings(max_examples=400)
@given(mutations(LINCE))
def test_a_damaged_file_raises_only_our_errors(text):
    with suppress(InputError):
        assert found(text).unit.cost >= 1
