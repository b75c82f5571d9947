"""Load-outs and catalogs: judging them, and reading and writing their files."""

from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mechconvert.core.problems import InputError, MechconvertError, OutputError
from mechconvert.paper import (
    build_loadout,
    check_loadout,
    load_catalog,
    loadout_odds,
    read_loadout,
    save_loadout,
    simulate,
)
from mechconvert.paper.chassis import chassis

EXAMPLES = Path(__file__).resolve().parents[2] / "examples" / "paper"
SNIPER = (EXAMPLES / "sniper.toml").read_text("utf-8")
HOUSE_RULES = (EXAMPLES / "catalog" / "paper" / "house-rules.toml").read_text("utf-8")


def own_catalog(folder, text):
    (folder / "paper").mkdir(exist_ok=True)
    (folder / "paper" / "own.toml").write_text(text, "utf-8")
    return load_catalog(folder)


def test_the_standard_loadout_weighs_12():
    verdict = check_loadout(build_loadout())
    assert (verdict.legal, verdict.weight, verdict.time_penalty, verdict.problems) == (
        True,
        12,
        0,
        (),
    )


def test_the_time_penalty_follows_the_rulebooks_table():
    weights = (0, 12, 13, 14, 15, 16, 17, 18, 19, 20)
    assert [chassis().time_penalty(each) for each in weights] == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4]


def test_every_fault_is_listed():
    loadout = build_loadout(left_shoulder="fist", left_arm="mortar", torso=2, legs=6)
    codes = [each.code for each in check_loadout(loadout).problems if each.severity == "error"]
    assert codes == ["wrong-mount", "wrong-mount", "bad-armour", "bad-armour"]


def test_overweight_is_legal_and_comes_with_ways_back():
    verdict = check_loadout(build_loadout(right_shoulder="ppc"))
    ways = [way.text() for way in verdict.ways_to_lighten]
    assert (verdict.legal, verdict.weight, verdict.time_penalty) == (True, 13, 1)
    assert "lower the armour of the legs to 3 (saves 1 W)" in ways
    assert "swap PPC on the right shoulder for Missile, Rifle or Laser (saves 1 W)" in ways


def test_the_heaviest_loadout_needs_several_changes():
    mounts = ("left_shoulder", "right_shoulder", "left_arm", "right_arm")
    verdict = check_loadout(build_loadout(**dict.fromkeys(mounts, "ppc"), legs=5))
    assert (verdict.weight, verdict.time_penalty) == (20, 4)
    assert {way.values["saved"] for way in verdict.ways_to_lighten} == {8}
    assert "leave out" not in verdict.ways_to_lighten[0].text()


@pytest.mark.parametrize(
    "name", ["plasma-sword", "Plasma Sword", " PLASMA_SWORD", "espada de plasma"]
)
def test_a_weapon_is_found_however_it_is_typed(name):
    assert build_loadout(left_arm=name).left_arm.id == "plasma-sword"


def test_a_saved_loadout_reads_back_the_same_and_is_not_overwritten(tmp_path):
    loadout = build_loadout(left_arm="none", legs=5, name='Ñu "the\\first" # ]')
    save_loadout(loadout, tmp_path / "a.toml")
    assert read_loadout(tmp_path / "a.toml") == loadout
    with pytest.raises(OutputError, match="--force"):
        save_loadout(build_loadout(), tmp_path / "a.toml")


@pytest.mark.parametrize(
    "saved",
    [
        SNIPER.encode("utf-16"),
        SNIPER.replace("\n", "\r\n").encode("utf-8-sig"),
        SNIPER.replace('= "', "=\u00a0“").replace('"', "”").encode("cp1252"),
        SNIPER.replace("left_arm", "Left-Arm").replace("laser", "LÁSER").encode(),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_loadout(saved, tmp_path):
    (tmp_path / "a.toml").write_bytes(saved)
    assert read_loadout(tmp_path / "a.toml") == read_loadout(EXAMPLES / "sniper.toml")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('torso = 4\nleft_arm = "lazer"', "line 2, left_arm: .*Did you mean laser"),
        ('left_amr = "laser"', "line 1.*left_arm"),
        ("torso = 4.5", "whole number"),
        ("format = 2", "newer"),
        ("# nothing", "holds no load-out"),
    ],
)
def test_a_bad_loadout_file_is_refused_with_its_place(text, said, tmp_path):
    (tmp_path / "a.toml").write_text(text)
    with pytest.raises(InputError, match=said):
        read_loadout(tmp_path / "a.toml")


def test_a_players_own_weapons_enemies_and_waves_are_played():
    catalog = load_catalog(EXAMPLES / "catalog")
    loadout = build_loadout(right_shoulder="railgun", legs=3, catalog=catalog)
    assert [enemy.letter for enemy in catalog.enemies_in_waves()] == list("BAHFTMDD")
    assert loadout_odds(loadout, catalog=catalog)[0].against[-1].damage == 3  # Armour 0.
    assert simulate(loadout, 10, catalog=catalog).wins > 0


def test_an_own_weapon_replaces_ours_of_the_same_name(tmp_path):
    catalog = own_catalog(tmp_path, HOUSE_RULES.replace("Railgun", "Missile"))
    assert (len(catalog.weapons), build_loadout(catalog=catalog).weight) == (13, 13)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"sniper"', '"snipe"', "line 14.*Did you mean sniper"),
        ('"sniper"', '"wall"', "line 14.*power = 0"),
        ("power = 3", "power = 0", "only a shield"),
        ("power = 3", "power = 1000000", "from 0 to 20"),
        ('range = "long"', "", "range is missing"),
        ('range = "long"', 'range = "close"', "never hit"),
        ('"Railgun"', '"None"', "empty mount"),
        ('"Railgun"', f'"{"x" * 31}"', "1 to 30 characters"),
        ('letter = "D"', 'letter = "T"', "own.toml, line 28.*already belongs to Tank"),
        ('letter = "D"', 'letter = "DR"', "one capital letter"),
        (HOUSE_RULES, "", "holds no"),
        ('"D+D"', '"D+X"', "own.toml.*«D\\+X» is not a group"),
        ("[[enemies]]", HOUSE_RULES[HOUSE_RULES.index("[[weapons]]") :] + "[[enemies]]", "already"),
    ],
    ids=range(13),
)
def test_a_bad_catalog_file_is_refused_with_its_place(old, new, said, tmp_path):
    with pytest.raises(InputError, match=said):
        own_catalog(tmp_path, HOUSE_RULES.replace(old, new))


@st.composite
def mutated(draw, text):
    pieces = st.sampled_from(["", "0", "9", "-1", "1e99", '"', '""', "[]", "{}", "true", "\n", "é"])
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(pieces | st.text(max_size=3)) + text[at + draw(st.integers(0, 9)) :]
    return text


@settings(max_examples=150)
@given(mutated(SNIPER), mutated(HOUSE_RULES))
def test_mutated_files_raise_only_our_own_errors(tmp_path_factory, loadout, catalog):
    folder = tmp_path_factory.mktemp("mutated")
    (folder / "a.toml").write_text(loadout, "utf-8")
    with suppress(MechconvertError):
        assert check_loadout(read_loadout(folder / "a.toml")).weight >= 0
    with suppress(MechconvertError):
        own = own_catalog(folder, catalog)
        assert simulate(build_loadout(catalog=own), 1, catalog=own).games == 1
