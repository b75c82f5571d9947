"""Files as release 1.0.0 saved them. The samples are never edited: they must open, whole."""

import shutil

import pytest

from mechconvert import InputError, city, paper
from mechconvert.army import read_event, read_lists
from mechconvert.core.settings import read_settings
from mechconvert.units import Boxes, Catalog, Defence
from tests.compatibility.promises import SAMPLES
from tests.designs import FINDER, weapons

READERS = {
    "unit.toml": FINDER.read,
    "statistics.toml": FINDER.read,
    "list.txt": read_lists,
    "list.csv": read_lists,
    "list.toml": read_lists,
    "event.toml": read_event,
    "loadout.toml": paper.read_loadout,
    "scenario.toml": city.load_scenario,
    "settings.toml": read_settings,
    "catalog/weapons.toml": lambda path: Catalog(path.parent).weapons,
    "catalog/paper/additions.toml": lambda path: paper.load_catalog(path.parents[1]),
}


def test_every_sample_has_a_reader():
    files = (path for path in SAMPLES.rglob("*") if path.is_file())
    assert {path.relative_to(SAMPLES).as_posix() for path in files} == set(READERS)


@pytest.mark.parametrize("name", READERS)
def test_a_newer_format_is_refused_with_advice(tmp_path, name):
    copy = shutil.copytree(SAMPLES, tmp_path / "copy") / name
    assert READERS[name](copy)
    copy.write_bytes(copy.read_bytes().replace(b"format = 1", b"format = 2"))
    with pytest.raises(InputError, match="Update mechconvert"):
        READERS[name](copy)


@pytest.mark.parametrize("name", ["unit.toml", "statistics.toml"])
def test_a_unit(name):
    unit = FINDER.find(name, SAMPLES).unit
    assert (unit.name, unit.tons, unit.cost_estimated) == ("Lince LNC-3", 65, True)
    assert (unit.move_cm, unit.move_heat, unit.jump_cm, unit.jump_heat) == (13, 2, 10, 3)
    assert (unit.defence, unit.dissipation, unit.traits) == (Defence(2, 4), 13, ("ams", "ecm"))
    assert (unit.ams_dice, unit.ams_heat, unit.ams_mount) == (2, 1, "center_torso")
    assert (unit.locations["center_torso"], unit.boxes) == (Boxes(7, 7), 48)
    assert weapons(unit) == {
        ("particle-cannon-er", "right_arm"): 1,
        ("artemis-medium-lrm", "left_torso"): 1,
        ("medium-pulse-laser", "left_torso"): 1,
        ("medium-pulse-laser", "right_torso"): 1,
        ("hatchet", "left_arm"): 1,
    }


@pytest.mark.parametrize("name", ["list.txt", "list.csv", "list.toml"])
def test_a_list(run, name):
    (verdict,) = run("validate", SAMPLES / name, "--json").json["lists"]
    assert (verdict["scenario"], verdict["side"], verdict["cap"]) == ("vip", "defender", 150)
    assert (verdict["legal"], verdict["total"], verdict["problems"]) == (True, 150, [])
    leader, _, vip, *_, batteries = verdict["units"]
    assert (leader["squad"], leader["leader"], leader["rank"]) == ("1", True, "captain")
    assert (vip["name"], vip["vip"], batteries["count"]) == ("Mobile HQ", True, 2)


def test_an_event_and_the_unit_that_it_approves(run, tmp_path):
    event = read_event(SAMPLES / "event.toml")
    assert (event.name, event.cap, event.scenarios) == ("Copa Ñ", 100, ("convoy",))
    assert (event.players, event.highest_rank) == (("Ana", "José"), "lieutenant")
    assert (event.max_copies, event.max_infantry_bases, event.copies) == (3, 8, {"Thor": 1})
    assert (event.banned, event.prices) == (("Poseidon",), {"Pack Hunter": 45})
    (tmp_path / "a.txt").write_text("Convoy, attacker\nLince LNC-3\nPack Hunter")
    (verdict,) = run("validate", "a.txt", "--event", SAMPLES / "event.toml", "--json").json["lists"]
    assert (verdict["legal"], verdict["total"]) == (True, 50 + 45)


def test_a_loadout(run):
    assert run("paper", "check", SAMPLES / "loadout.toml", "--json").json["loadout"] == {
        "left_shoulder": "wing-shield",
        "right_shoulder": "missile",
        "left_arm": "rifle",
        "right_arm": "none",
        "torso": 5,
        "legs": 5,
    }


def test_a_scenario():
    scenario = city.load_scenario(SAMPLES / "scenario.toml")
    assert (scenario.name, scenario.enemy.hit_points) == ("The Golem", 33)
    assert [state.at for state in scenario.enemy.states] == [26, 18, 11, 4]


def test_settings():
    assert read_settings(SAMPLES / "settings.toml").megamek == "megamek/unit_files.zip"


def test_a_players_catalog(run):
    card = Catalog(SAMPLES / "catalog").weapon("water cannon")
    assert (card.bands, card.modifier) == (((1, 10, 2), (10, 25, 1)), -1)
    flags = ["--catalog", SAMPLES / "catalog", "--right-shoulder", "railgun", "--json"]
    # The standard 12 W, with the Railgun's 4 in place of the Missile's 3.
    assert run("paper", "check", *flags).json["weight"] == 13
