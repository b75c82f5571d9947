from collections import Counter

import pytest

from mechconvert.army import Referee
from mechconvert.classic.equipment import item_label
from mechconvert.classic.tables import infantry_equipment
from mechconvert.conversion import UnitFinder
from mechconvert.conversion.infantry_cost import base_cost_step
from mechconvert.core.problems import InputError, UnsupportedError
from mechconvert.units.unit import Defence
from tests.designs import FINDER, blk, converted, found, notes


def made(unit_type, **blocks):
    return found(blk(UnitType=unit_type, **blocks), ".blk")


def suit(*lines, **blocks):
    usual = {"motion_type": "Leg", "cruiseMP": 1, "weightclass": 2, "chassis": "biped"}
    return made("BattleArmor", Squad_Equipment=list(lines), **usual | blocks)


def platoon(**blocks):
    usual = {"motion_type": "Leg", "squad_size": 7, "squadn": 4, "Primary": "Auto-Rifle"}
    return made("Infantry", **usual | blocks)


def protomech(*lines, **blocks):
    usual = {"motion_type": "Biped", "armor": [2, 4, 1, 1, 3], "tonnage": 2}
    return made("ProtoMek", Torso_Equipment=list(lines), **usual | blocks)


def cards(unit):
    """Each row as "2 small-srm +one-shot -anti-infantry"."""
    return sorted(
        " ".join(
            [str(row.count)] * (row.count > 1)
            + [row.card.id, *(f"+{it}" for it in row.adds), *(f"-{it}" for it in row.lacks)]
        )
        for row in unit.weapons
    )


def traits(unit):
    return set(unit.traits) - {"infantry"}


RIFLE = "machine-gun -anti-infantry"
ONE_SHOT_SRM = "small-srm +one-shot"


@pytest.mark.parametrize(
    ("blocks", "lines", "figures"),
    [
        ({"weightclass": 0}, [], (5, 0, 1)),
        ({"weightclass": 1, "cruiseMP": 3, "jumpingMP": 1}, [], (8, 5, 1)),
        ({"cruiseMP": 2}, ["CLBAMyomerBooster:Body"], (10, 0, 2)),
        ({"weightclass": 3, "cruiseMP": 2}, ["CLBAMyomerBooster:Body"], (8, 0, 3)),
        ({"weightclass": 4, "jumpingMP": 6, "motion_type": "VTOL"}, [], (5, 13, 4)),
        ({"jumpingMP": 3, "motion_type": "umu"}, [], (5, 0, 2)),
    ],
)
def test_a_suits_move_jump_and_defence(blocks, lines, figures):
    unit = suit(*lines, **blocks).unit
    assert (unit.move_cm, unit.jump_cm, unit.defence.walk) == figures


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["ISBATaser:RA"], [RIFLE]),
        (["Laser Rifle (Mauser 960):APM:LA", "Laser Rifle (Mauser 960):RA:APM"], [RIFLE]),
        (["Laser Rifle (Mauser 960):RA"], ["micro-laser"]),
        (["ISBAMG:RA", "ISBALightRecoillessRifle:LA"], ["machine-gun"]),
        (["ISBAMediumVSPLaser:RA", "ISBASupportPPC:LA"], ["small-laser"]),
        (["ISBASRM2:Body", "BA-SRM2 Ammo:Body:Shots2#"], [ONE_SHOT_SRM]),
        (["ISBASRM4:Body"], ["small-srm"]),
        (["CLBASRM3 (OS):Body"], [ONE_SHOT_SRM]),
        (["CLAdvancedSRM5:Body"], ["medium-srm"]),
        (["ISBARL4:Body"], [ONE_SHOT_SRM]),
        (["ISBALRM2OS:Body"], ["small-lrm +one-shot"]),
        # Firepower: the flamer 5.5, the machine gun 23.3 and the Gauss rifle 58.3.
        (["CLBAFlamer:LA", "CLBAMG:LA", "CLBAAPGaussRifle:RA"], ["ap-gauss", "machine-gun"]),
    ],
)
def test_a_suits_weapons(lines, expected):
    assert cards(suit(*lines).unit) == expected


@pytest.mark.parametrize(
    ("blocks", "lines", "expected"),
    [
        ({}, ["BABattleClaw:LA"], {"can-opener"}),
        ({"weightclass": 3}, ["BABattleClaw:LA"], set()),
        ({"chassis": "quad"}, ["BABattleClaw:LA"], set()),
        ({"armor_type": 31}, [], {"stealth-armour"}),
        ({"armor_type": 35}, [], set()),
        ({"armor_type": 36}, [], {"stealth-armour"}),
        (
            {},
            ["CL BA ECM", "ISBALightTAG", "ISBAActiveProbe"],
            {"ecm", "light-tag", "active-probe"},
        ),
    ],
)
def test_a_suits_traits(blocks, lines, expected):
    assert traits(suit(*lines, **blocks).unit) == {"entrench", *expected}


def test_whatever_a_suit_loses_is_reported():
    troopers = {"Trooper 1 Equipment": "CLBAMG:RA", "Trooper 2 Equipment": "ISBAMediumLaser:RA"}
    result = suit("ISBATaser:LA", "CLBAFlamer:LA", "CLBAAPGaussRifle:LA", "Death Ray", **troopers)
    lost = {item for code, item in notes(result) if code == "no-counterpart"}
    assert lost == {"Taser", "Flamer", "Medium Laser", "Death Ray"}


@pytest.mark.parametrize(
    ("motion", "figures", "expected"),
    [
        ("leg", (5, 0, 1, False), {"entrench", "ambusher"}),
        ("Jump", (5, 5, 1, False), {"entrench"}),
        ("Motorized", (8, 0, 1, True), set()),
        ("Tracked", (8, 0, 1, True), set()),
        ("Wheeled", (10, 0, 2, True), set()),
        ("Hover", (13, 0, 2, True), set()),
    ],
)
def test_a_platoon_by_its_motion(motion, figures, expected):
    unit = platoon(motion_type=motion).unit
    assert (unit.move_cm, unit.jump_cm, unit.defence.walk, unit.motorised) == figures
    assert traits(unit) == expected


@pytest.mark.parametrize(
    ("primary", "support", "card"),
    [
        ("Laser Rifle", "Machine Gun (Support)", "machine-gun"),
        ("Laser Rifle", "InfantryTAG", "micro-laser"),
        ("Stunstick", None, RIFLE),
        ("Auto-Rifle", "InfantryStandardSRMInferno", "flamethrower"),
    ],
)
def test_a_platoon_has_one_weapon(primary, support, card):
    assert cards(platoon(Primary=primary, Secondary=support).unit) == [card]


def test_28_soldiers_suggest_six_bases():
    (note,) = (note for note in platoon().notes if note.item == "bases")
    assert "field 6 bases" in note.message.text("en")


@pytest.mark.parametrize(
    ("motion", "why"), [("VTOL", "flies"), ("Motorized SCUBA", "dives"), ("Beast:Horse", "rides")]
)
def test_a_platoon_outside_the_rule_is_refused_with_its_reason(motion, why):
    with pytest.raises(UnsupportedError, match=f"Probe is a platoon that {why}"):
        platoon(motion_type=motion)


@pytest.mark.parametrize(
    ("make", "blocks", "says"),
    [
        (platoon, {"motion_type": "Pogo"}, "«Pogo» is not a way for a platoon to move"),
        (platoon, {"Primary": None}, "<primary>» is missing"),
        (suit, {"weightclass": 5}, "from 0 to 4"),
        (protomech, {"armor": [1, 2]}, "needs 5 or 6"),
    ],
)
def test_a_bad_file_says_what_is_wrong(make, blocks, says):
    with pytest.raises(InputError, match=says):
        make(**blocks)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["CLLRM3", "CLLRM3"], ["medium-lrm"]),
        (["CLSRM1", "CLSRM2", "CLStreakSRM1"], ["medium-srm", "small-streak-srm"]),
        (["CLLRM12", "CLLRM12"], ["small-lrm", "very-large-lrm"]),
        (["CLMicroPulseLaser", "CLMediumChemLaser"], ["medium-laser", "micro-laser"]),
        (["CLProtoMechAC2"], ["light-small-cannon"]),
    ],
)
def test_a_protomechs_weapons(lines, expected):
    assert cards(protomech(*lines).unit) == expected


@pytest.mark.parametrize(
    ("name", "cost"),
    {
        "Regular": 2,
        "Anti Armor": 2,
        "Elemental I": 4,
        "Elemental II": 4,
        "Elemental III": 6,
        "Centaur": 5,
        "Trackbike": 5,
        "Hoverbike": 7,
        "SRM Battery": 3,
        "LRM Battery": 4,
        "Laser Battery": 11,
        "Towed AC": 6,
        "Towed Gauss": 11,
    }.items(),
)
def test_the_formula_on_the_authors_sheets(name, cost):
    assert base_cost_step(FINDER.catalog.unit(name)).result == cost


def test_every_step_and_the_unit_are_marked_as_ours():
    result = suit()
    assert result.unit.house_rule
    assert result.unit.cost_estimated
    assert {step.section for step in result.conversion.steps} == {"ruling"}


def test_what_troops_carry_has_a_spanish_name():
    same = {name for name in infantry_equipment().patterns if item_label(name).text("es") == name}
    assert same == {"LRM", "SRM", "MRM"}


@pytest.fixture(scope="module")
def everything(shared):
    return converted(shared / "classic" / "infantry-2025.zip")


def test_all_convert_but_the_flying_diving_and_mounted(everything):
    units, failures = everything
    assert len(units) == 2549 - 86
    assert Counter(each.problems[0].code for each in failures) == {"no-platoon": 86}
    assert not [it for each in units for it in each.notes if it.message.key.endswith("unknown")]


def test_each_different_sheet_comes_back_from_its_file(everything):
    for each in {(*cards(it.unit), it.unit.silhouette): it for it in everything[0]}.values():
        assert found(each.as_toml("es"), ".toml").unit == each.unit


CLAWS = {"entrench", "can-opener"}
FOOT = {"entrench", "ambusher"}
# Move, jump, defence, boxes, cards, traits and cost.
CHECKS = {
    "Elemental Battle Armor [Laser](Sqd5)": (
        5,
        5,
        (2,),
        0,
        ["micro-laser", ONE_SHOT_SRM],
        CLAWS,
        5,
    ),
    "Elemental II Battle Armor (Sqd5)": (
        10,
        0,
        (2,),
        0,
        ["ap-gauss"],
        {"entrench", "anti-personnel"},
        4,
    ),
    "Elemental III Battle Armor [Flamer](Sqd5)": (
        5,
        5,
        (2,),
        0,
        ["flamethrower", ONE_SHOT_SRM],
        {*CLAWS, "stealth-armour"},
        6,
    ),
    "Centaur Battle Armor (Sqd5)": (
        5,
        0,
        (3,),
        0,
        ["micro-laser", "tube-artillery"],
        {"entrench"},
        5,
    ),
    "Foot Platoon (Rifle)": (5, 0, (1,), 0, [RIFLE], FOOT, 2),
    "Foot Platoon (SRM)": (5, 0, (1,), 0, ["small-srm"], FOOT, 2),
    "Field Gunners (AC5)": (2, 0, (0,), 2, ["medium-cannon"], {"tow-hitch"}, 5),
    "Field Gunners (Gauss)": (2, 0, (0,), 2, ["gauss-rifle"], {"tow-hitch"}, 12),
    "Harpy": (8, 8, (1, 3), 2, ["machine-gun"], set(), 3),
    "Roc": (13, 13, (2, 4), 7, ["medium-laser-er"], set(), 9),
    "Minotaur": (8, 8, (1, 3), 8, ["2 medium-laser-er"], set(), 11),
}


@pytest.mark.parametrize("name", CHECKS)
def test_the_house_rules_own_checks(everything, name):
    (unit,) = (each.unit for each in everything[0] if each.unit.name == name)
    move, jump, defence, *rest = CHECKS[name]
    assert (unit.move_cm, unit.jump_cm, unit.defence) == (move, jump, Defence(*defence))
    assert [unit.boxes, cards(unit), traits(unit), unit.cost] == rest


@pytest.mark.parametrize(
    ("ours", "authors"), [("Foot Platoon (Rifle)", "Regular"), ("Foot Platoon (SRM)", "Anti Armor")]
)
def test_foot_platoons_are_armed_as_the_authors(everything, ours, authors):
    (unit,) = (each.unit for each in everything[0] if each.unit.name == ours)
    assert unit.weapons == FINDER.catalog.unit(authors).weapons


def test_they_stand_in_a_list_and_a_force_list(shared, tmp_path):
    referee = Referee(finder=UnitFinder(megamek=shared / "classic" / "infantry-2025.zip"), cap=100)
    (tmp_path / "list.txt").write_text("Thor\n2x Roc\n3x Foot Platoon (Rifle)\n")
    (tmp_path / "force.mul").write_text(
        '<unit><entity chassis="Elemental Battle Armor" model="[Laser](Sqd5)"/>'
        '<entity chassis="Harpy" model=""/></unit>'
    )
    totals = [referee.check_file(tmp_path / name)[0].total for name in ("list.txt", "force.mul")]
    assert totals == [60 + 2 * 9 + 3 * 2, 5 + 3]
