"""Each ruling, on both sides of its edge."""

import pytest

from mechconvert.army import (
    Approval,
    Event,
    Referee,
    Scenario,
    match_lists,
    parse_lists,
    unit_fingerprint,
)
from mechconvert.core.problems import Severity
from mechconvert.units import Rank
from tests.army.helpers import EXAMPLES, FINDER, HERON, check, check_file, codes, referee

CONVOY = {"scenario": "convoy", "side": "defender"}
VIP = {"scenario": "vip", "side": "defender"}
PAIR = {"scenario": "metal-wave", "side": "defender"}
WAVE = {"scenario": "metal-wave", "side": "attacker"}


def event(**limits):
    return {"event": Event(cap=1000, **limits)}


@pytest.mark.parametrize(
    ("text", "terms", "expected"),
    [
        # The cap.
        ("Thor", {"cap": 60}, []),
        ("Thor", {"cap": 59}, ["over-cap"]),
        ("Regular", {"cap": 200}, []),
        ("# nothing", {"cap": 200}, ["empty-list"]),
        ("Cap: 60\nThor", {"cap": None}, []),
        ("Thor", {"cap": None}, ["no-cap"]),
        ("Cap: 70\nThor", {"cap": 59}, ["over-cap", "other-cap"]),
        ("4x Regular", {"cap": 8}, []),
        ("4x Regular", {"cap": 7}, ["over-cap"]),
        ("500x Regular", {}, []),
        ("1000x Regular\nRegular", {"cap": 9999}, ["too-many-models"]),
        # Half as much again, rounded down: 41 gives 61, and 42 gives 63.
        ("Zeus\nLaser Battery", {"cap": 41, **CONVOY}, []),
        ("Atlas K2", {"cap": 41, **CONVOY}, ["over-cap"]),
        ("Atlas K2", {"cap": 42, **CONVOY}, []),
        ("Thor", {"cap": 60, "scenario": "convoy", "side": "attacker"}, []),
        ("Thor", {"cap": 59, "scenario": "convoy", "side": "attacker"}, ["over-cap"]),
        ("Thor", {"cap": 40, "scenario": "convoy"}, ["no-side"]),
        ("Thor", {"side": "defender"}, ["no-scenario"]),
        ("Convoy attacker\nThor", CONVOY, ["other-role"]),
        # The VIP is one vehicle, and is paid for.
        ("Thor\nJ-37 (VIP)", {"cap": 44, **VIP}, []),
        ("Thor\nJ-37 (VIP)", {"cap": 43, **VIP}, ["over-cap"]),
        ("Thor\nMobile HQ", VIP, ["no-vip"]),
        ("2x Mobile HQ (VIP)", VIP, ["several-vips"]),
        ("Mobile HQ (VIP)\nJ-37 (VIP)", VIP, ["several-vips"]),
        ("Shrike BR (VIP)", VIP, ["vip-not-vehicle"]),
        ("Hoverbike (VIP)", VIP, ["vip-not-vehicle"]),
        ("MorningStar CV (VIP)", VIP, []),
        ("Hawk Moth II (VIP)", VIP, ["unlikely-vip"]),
        ("Thor", {"cap": 60, "scenario": "vip", "side": "attacker"}, []),
        ("Thor", {"cap": 59, "scenario": "vip", "side": "attacker"}, ["over-cap"]),
        ("Mobile HQ (VIP)", {"scenario": "vip", "side": "attacker"}, ["needless-vip"]),
        ("Mobil HQ (VIP)\nThor", VIP, ["unknown-unit"]),
        # Metal Wave.
        ("2x Thor", {"cap": 120, **PAIR}, []),
        ("2x Thor", {"cap": 119, **PAIR}, ["over-cap"]),
        ("Stalking Spider\nAgromech", PAIR, []),
        ("Thor", PAIR, ["too-few-mechs"]),
        ("2x Thor\nSpider", PAIR, ["too-many-mechs"]),
        ("2x Thor\nJ-37", PAIR, ["wrong-kind"]),
        ("2x Thor\nRegular", PAIR, ["wrong-kind"]),
        ("MiningMech\nFox Armored Car", {"cap": 38, **WAVE}, []),
        ("MiningMech\nFox Armored Car", {"cap": 37, **WAVE}, ["over-cap"]),
        ("Firestarter", WAVE, ["too-dear"]),
        ("Trackbike\nSRM Battery\nTowed AC", WAVE, ["wrong-kind"] * 3),
        # Squads and leaders.
        ("2x Spider (squad)", {"cap": 34}, []),
        ("Spider (squad)", {}, ["squad-of-one"]),
        ("Spider (squad A)\nSpider (squad a)", {}, []),
        ("Spider (squad A)\nSpider SL-L (squad A)", {}, ["mixed-squad"]),
        ("Spider (squad A, leader, soldier)\nSpider (squad A, soldier)", {}, []),
        ("Spider (squad A, leader, soldier)\nSpider (squad A, lt)", {}, ["outranked-leader"]),
        ("Spider (squad A, leader)\nSpider (squad A, leader)", {}, ["several-leaders"]),
        ("Spider (leader)", {}, ["lone-leader"]),
        # Pilots are free.
        ("Thor (captain, 8 battles)", {"cap": 60}, []),
        ("Thor (captain, 7 battles)", {}, ["rank-not-earned"]),
        # Prices are the catalog's.
        ("Thor (60)\nTotal: 60", {}, []),
        ("Thor (59)", {"cap": 59}, ["over-cap", "wrong-price"]),
        ("Thor\nTotal: 61", {}, ["wrong-total"]),
        # An event's limits.
        ("Thor (lieutenant)", event(highest_rank=Rank.LIEUTENANT), []),
        ("Thor (8 battles)", event(highest_rank=Rank.LIEUTENANT), ["rank-too-high"]),
        ("Zeus", event(banned=("Thor",)), []),
        ("Thor", event(banned=("Thor",)), ["banned-unit"]),
        ("2x Thor\n9x Regular", event(max_copies=2), []),
        ("2x Thor\nThor", event(max_copies=2), ["too-many-copies"]),
        ("3x Thor", event(max_copies=2, copies={"Thor": 3}), []),
        ("4x Regular", event(copies={"Regular": 3}), ["too-many-copies"]),
        ("3x Regular\n2x Trackbike", event(max_infantry_bases=5), []),
        ("3x Regular\n3x Trackbike", event(max_infantry_bases=5), ["too-much-infantry"]),
        ("Thor", event(prices={"Thor": 1000}), []),
        ("Thor", event(prices={"Thor": 1001}), ["over-cap"]),
        (
            "Firestarter",
            event(prices={"Firestarter": 19}, scenarios=(Scenario.METAL_WAVE,)) | WAVE,
            [],
        ),
        ("Thor", event(scenarios=(Scenario.CONVOY, Scenario.VIP)) | CONVOY, []),
        ("Thor", event(scenarios=(Scenario.CONVOY, Scenario.VIP)), ["no-scenario"]),
        ("Thor", event(scenarios=(Scenario.VIP,)) | CONVOY, ["scenario-not-played"]),
        ("Thor", event() | CONVOY, ["no-scenarios-played"]),
    ],
)
def test_the_edge(text, terms, expected):
    verdict = check(text, **terms)
    assert codes(verdict) == expected
    warnings = {"unlikely-vip", "needless-vip", "lone-leader", "wrong-total", "other-role"}
    assert verdict.legal == (set(expected) <= warnings)


@pytest.mark.parametrize(("battles", "actions"), [(0, 0), (1, 1), (2, 1), (3, 2), (7, 2), (8, 3)])
def test_battles_give_actions(battles, actions):
    assert check(f"Thor ({battles} battles)").members[0].pilot.rank.actions == actions


@pytest.mark.parametrize(
    ("text", "terms", "sentence"),
    [
        (
            "Thor\nAtlas K2\nCenturion\nCygnus",
            {"cap": 200},
            "222 of 200: 22 over. Dropping Centurion (35) makes it legal (§4.8, §8).",
        ),
        ("10x Regular", {"cap": 15}, "Dropping 3x Regular (6) makes it legal"),
        ("2x Thor\nSpider", {"cap": 65}, "Dropping Thor (60) and Spider (17) makes it legal"),
        ("2x Spider (squad)", {"cap": 20}, "Dropping Spider (17) brings it within the cap"),
        ("Thor\nZeus\nJ-37 (VIP)", {"cap": 77, **VIP}, "Dropping Zeus (51)"),
        ("2x Thor", {"cap": 100, **PAIR}, "Choose cheaper units, to save at least 20"),
    ],
)
def test_the_fix_for_a_list_over_its_cap(text, terms, sentence):
    assert sentence in check(text, **terms).problems[0].text()


def test_every_problem_is_told_at_once_with_its_line_and_section():
    verdict = check("Thor\nRegular\nSpider (squad)\nFirestarter", cap=50, **WAVE)
    assert [(each.code, each.place.line) for each in verdict.problems] == [
        ("over-cap", None),
        ("too-dear", 1),
        ("wrong-kind", 2),
        ("squad-of-one", 3),
        ("too-dear", 4),
    ]
    assert all("§" in each.text(lang) for each in verdict.problems for lang in ("en", "es"))


@pytest.fixture
def heron(tmp_path):
    (tmp_path / "heron.toml").write_text(HERON, "utf-8")
    (tmp_path / "fast.toml").write_text(HERON.replace("move_cm = 15", "move_cm = 16"), "utf-8")
    (tmp_path / "cheap.toml").write_text(HERON.replace("cost = 30", "cost = 1"), "utf-8")
    return lambda text, **terms: check_file(tmp_path / "list.txt", text, **terms)[0]


def test_a_custom_unit_is_flagged_in_casual_play_and_illegal_in_an_event(heron):
    casual = heron("2x heron.toml 60")
    assert (casual.legal, casual.total, codes(casual)) == (True, 60, ["custom-unit"])
    assert codes(heron("heron.toml", **event())) == ["unapproved-unit"]


def test_an_approved_unit_costs_the_events_price_and_may_not_change(heron, tmp_path):
    code = unit_fingerprint(FINDER.find("heron.toml", tmp_path).unit)
    terms = event(approved=(Approval("heron", 36, code.lower()),))
    for name in ("heron.toml", "cheap.toml"):
        assert (codes(heron(name, **terms)), heron(name, **terms).total) == ([], 36)
    assert codes(heron("fast.toml", **terms)) == ["changed-unit"]


def test_a_squad_has_the_same_equipment(heron):
    assert heron("heron.toml (squad A)\nheron.toml (squad A)").legal
    assert "refitted-squad" in codes(heron("heron.toml (squad A)\nfast.toml (squad A)"))


def test_an_edited_copy_of_the_authors_unit_is_custom_and_an_exact_one_is_not(heron, tmp_path):
    thor = (EXAMPLES.parent / "catalog" / "units" / "thor.toml").read_text("utf-8")
    (tmp_path / "same.toml").write_text(thor, "utf-8")
    (tmp_path / "edited.toml").write_text(thor.replace("cost = 60", "cost = 59"), "utf-8")
    assert codes(heron("same.toml", **event())) == []
    assert codes(heron("edited.toml", **event())) == ["unapproved-unit"]


def test_a_changed_catalog_is_a_warning():
    (warning,) = check("Thor", **event(catalog="0000-0000-0000")).problems
    assert (warning.code, warning.severity) == ("catalog-changed", Severity.WARNING)


@pytest.mark.parametrize(
    ("other", "chooser"), [("Zeus\nHoverbike", 1), ("Black Hawk", None), ("Zeus\nLaser Battery", 0)]
)
def test_the_lower_total_chooses_the_initiative_and_a_tie_is_rolled(other, chooser):
    game = match_lists(referee(), parse_lists("Thor"), parse_lists(other))
    assert game.as_json()["chooser"] == chooser
    assert ("roll" in game.initiative.text()) == (chooser is None)


def test_the_checksum_follows_the_force_and_not_its_spelling():
    same = ["2x Spider\nThor (soldier)", "thor (1 battle) 60\nSpider\n- spider"]
    others = ["2x Spider\nThor", "2x Spider (squad)\nThor (soldier)", "3x Spider\nThor (soldier)"]
    assert len({check(text).checksum for text in same}) == 1
    assert len({check(text).checksum for text in (*same, *others)}) == 4
    assert check(same[0], **CONVOY).checksum != check(same[0]).checksum


def test_a_referee_needs_no_finder():
    assert Referee(cap=60).check(parse_lists("Thor")[0]).legal
