"""Scenario files as players write and save them."""

import re
from pathlib import Path
from random import Random

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from mechconvert.city import RandomPlayer, load_scenario, play, read_scenario, scenario_ids
from mechconvert.city.grid import board_of, tidy
from mechconvert.city.scenario_file import parse_scenario
from mechconvert.city.scenario_text import scenario_text
from mechconvert.core.data import CATALOG
from mechconvert.core.problems import InputError, Severity, UnknownNameError
from mechconvert.core.reading.toml import parse_toml
from mechconvert.sheets.city import city_sheets
from tests.city.scripted import GOLEM, SAURIAN

TEXT = scenario_text(SAURIAN)
START_ROW = '"S . . . . . . . . . ~ ~"'


def parsed(text):
    return parse_scenario(parse_toml(text, "mine.toml"))


def drawn_alike(scenario):
    """A scenario whose drawings are spelt in the plainest way."""
    shapes = {total: tidy(shape) for total, shape in scenario.enemy.shapes.items()}
    city = evolve(scenario.city, map=tidy(scenario.city.map))
    return evolve(scenario, city=city, enemy=evolve(scenario.enemy, shapes=shapes))


@pytest.mark.parametrize("name", scenario_ids())
def test_our_scenarios_are_faultless_and_written_as_a_copy_would_be(name):
    scenario, problems = read_scenario(name)
    assert problems == ()
    assert (CATALOG / "city" / f"{name}.toml").read_text("utf-8") == scenario_text(scenario)
    assert parsed(scenario_text(scenario, "es")) == (scenario, ())


def test_house_values_are_marked_on_their_lines():
    assert re.search(r"^hit_points = \d+  # house value$", TEXT, re.MULTILINE)
    assert "\n4 = { red = 3, white = 2 }\n" in TEXT
    assert "# house value" not in scenario_text(evolve(SAURIAN, house_values=()))


def test_any_name_survives_a_copy():
    odd = evolve(SAURIAN, name='"A" \\ # [b]', translations={"es": {'"A" \\ # [b]': "ñ = 1"}})
    assert parsed(scenario_text(odd)) == (odd, ())


@pytest.mark.parametrize("name", ["golem", "GOLEM", "gólem", "The Golem", "el gólem"])
def test_our_scenarios_answer_to_their_names(name):
    assert load_scenario(name) == GOLEM


def test_a_misspelt_name_is_not_guessed():
    assert load_scenario("Saurio") == load_scenario() == SAURIAN
    with pytest.raises(UnknownNameError, match=r"Did you mean golem\?"):
        load_scenario("gollem")
    with pytest.raises(UnknownNameError, match="Choose saurian or golem"):
        load_scenario("")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.replace(" ", "\u00a0").encode(),
        lambda text: re.sub('"([^"\n]*)"', r"“\1”", text).encode(),
        lambda text: text.replace(". . .", "…").encode(),
        lambda text: text.replace("X", "x").replace("R ", "r ").replace("torso", "Torso").encode(),
    ],
    ids=["utf-16", "bom", "windows", "hard-spaces", "curly-quotes", "ellipsis", "letter-case"],
)
def test_a_file_reads_the_same_however_it_was_saved(save, tmp_path):
    (tmp_path / "mine.toml").write_bytes(save(TEXT))
    assert drawn_alike(load_scenario(tmp_path / "mine.toml")) == drawn_alike(SAURIAN)


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('name = "The Saurian"', 'name = ""', "bad-name"),
        ('"enemy.shapes",', '"enemy.shape",', "unknown-value"),
        ("hit_points = 3", "hit_points = 3000", "out-of-range"),
        ("at = 8", "at = 80", "state-off-track"),
        ("at = 8", "at = 20", "states-together"),
        ("modifier = 2\n", 'order = ["red", "red", "black"]\n', "bad-order"),
        ("7 = 12,", "7 = 13,", "out-of-range"),
        ("{ legs = 2 }", "{ legs = -2 }", "out-of-range"),
        ("{ legs = 2 }", "{}", "wrong-count"),
        ('2 = ["XX"]', '1 = ["X"]\n2 = ["XX"]', "extra-row"),
        ('2 = ["XX"]', '2 = ["X.", ".X"]', "broken-shape"),
        ('2 = ["XX"]', '2 = [".."]', "empty-shape"),
        ('2 = ["XX"]', "2 = []", "empty-shape"),
        ('2 = ["XX"]', '2 = ["OO"]', "shape-letter"),
        ('2 = ["XX"]', '2 = ["XXXXXXX"]', "shape-too-large"),
        (START_ROW, '"S . . . . . . . . . ~"', "ragged-map"),
        (START_ROW, '"S . . . . . # . . . ~ ~"', "map-letter"),
        (START_ROW, '"S . . . . . S . . . ~ ~"', "many-starts"),
        (START_ROW, f'"S{"." * 30}"', "map-too-wide"),
        (START_ROW, '"~ . . . . . . . . . ~ S"', "cramped-start"),
        ("reactor_turns = 4", "reactor_turns = 0", "out-of-range"),
        ("up_to = 8", "up_to = 5", "bands-out-of-order"),
        ("rerolls = 3 }", "rerolls = 0 }", "out-of-range"),
        ("head = 4", "head = 0", "out-of-range"),
        ("[2, 1, 4, 5]", "[2, 1, 4]", "grid-columns"),
        ("[2, 1, 4, 5]", "[2, 1, 4, 7]", "out-of-range"),
        ('uses = ["white"]', 'uses = ["none"]', "use-for-no-die"),
        ("0 = { any = 4 }", "0 = { any = 5 }", "out-of-range"),
        ("1 = { shape = 2 }", "1 = { shape = 1 }", "out-of-range"),
        ("[translations.es]", "[translations.spanish]", "unknown-key"),
    ],
)
def test_a_mistake_is_named_on_its_line(old, new, code):
    [problem] = parsed(TEXT.replace(old, new))[1]
    line = TEXT[: TEXT.index(old)].count("\n") + 1
    assert (problem.code, problem.place.line, problem.severity) == (code, line, Severity.ERROR)
    assert problem.text("es") != problem.text("en")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('3 = ["XXX"]', "", "the row 3 is missing"),
        ("head = 4", "", "the row head is missing"),
        ('"S .', '". .', "no start square"),
        ("P P", ". .", "no Power Plant"),
        ("[2, 1, 4, 5],", "", "grid has 1 and rows has 2"),
    ],
)
def test_what_is_missing_is_named(old, new, words):
    [problem] = parsed(TEXT.replace(old, new))[1]
    assert words in problem.text()


def test_what_can_never_happen_is_only_a_warning(tmp_path):
    island = ("S...~L", "....~~", "..P..R", "......")
    text = scenario_text(evolve(SAURIAN, city=evolve(SAURIAN.city, map=island)))
    (tmp_path / "mine.toml").write_text(text.replace("7, always", "7, same_colour"), "utf-8")
    scenario, problems = read_scenario(tmp_path / "mine.toml")
    assert [each.code for each in problems] == ["zone-cut-off", "never-same-colour"]
    assert load_scenario(tmp_path / "mine.toml") == scenario


def test_a_flood_of_faults_is_cut_short_and_says_so():
    problems = parsed(TEXT.replace("[2, 1, 4, 5]", str([7] * 1000)))[1]
    assert (len(problems), problems[-1].code) == (31, "more-faults")


def test_a_file_of_format_1_is_still_read():
    kraken = load_scenario(Path(__file__).parents[2] / "examples" / "city" / "kraken.toml")
    assert (kraken.enemy.hit_points_against(2), kraken.city.reactor_turns) == (57, 3)
    assert kraken.enemy.state_at(12).swap_shapes == {2: 11, 3: 11, 4: 11}


def test_a_newer_format_asks_for_an_update():
    with pytest.raises(InputError, match="Update mechconvert"):
        parsed(TEXT.replace("format = 1", "format = 2"))


def test_a_huge_map_is_refused_before_anything_is_built_from_it():
    huge = evolve(SAURIAN, city=evolve(SAURIAN.city, map=("SLPR" + "." * 300,) * 300))
    boards = board_of.cache_info().misses
    assert [each.code for each in parsed(scenario_text(huge))[1]] == ["wrong-count"]
    assert board_of.cache_info().misses == boards


BARE = "\n".join(line.partition("#")[0] for line in TEXT.splitlines())
TOKENS = list(re.finditer(r'"[^"]*"|[\w-]+|\S', BARE))
NUMBERS = ["0", "1", "2", "4", "6", "9", "12", "-1", "150", "99999999999", "1.5"]
TEXTS = ['""', '"X"', '"S"', '"any"', '"none"', '"red"', '"<b>"', '"\\n"', '"ß"', '"~~~~~~~~~~~~"']


@settings(max_examples=200)
@given(data=st.data())
def test_a_mutated_file_is_refused_in_our_words_or_can_be_played_and_printed(data):
    text, random = BARE, Random(1)
    chosen = data.draw(st.sets(st.integers(0, len(TOKENS) - 1), min_size=1, max_size=2))
    for token in (TOKENS[at] for at in sorted(chosen, reverse=True)):
        alike = NUMBERS if token[0].isdigit() else TEXTS if '"' in token[0] else ["", "torso"]
        new = data.draw(st.sampled_from([*alike, "[]", "{}"]))
        text = text[: token.start()] + new + text[token.end() :]
    try:
        scenario, problems = parsed(text)
    except InputError as error:
        scenario, problems = None, error.problems
    assert all(each.text("en") and each.text("es") for each in problems)
    if not any(each.severity is Severity.ERROR for each in problems):
        assert play(scenario, RandomPlayer(random), random).ending
        assert "Pilot 1" in city_sheets(scenario).html(embed_fonts=False)
        assert drawn_alike(parsed(scenario_text(scenario))[0]) == drawn_alike(scenario)


def test_a_released_scenario_keeps_its_own_values_and_the_released_defaults(tmp_path):
    saved = Path(__file__).parents[1] / "compatibility/format-1/scenario.toml"
    lines = saved.read_text(encoding="utf-8").splitlines()
    optional = ("reactor_turns", "black_die", "extra_hit_points")
    kept = "\n".join(line for line in lines if not line.startswith(optional))
    (tmp_path / "old.toml").write_text(kept, encoding="utf-8")
    old = load_scenario(tmp_path / "old.toml")
    assert (old.enemy.hit_points_against(2), old.mecha.parts["head"]) == (33, 3)
    assert old.mecha.skills.grid == ((1, 4, 2), (6, 3, 1), (2, 4, 5))
    black = old.mecha.black_die
    assert (old.city.reactor_turns, black.red, black.white, black.rerolls) == (4, 2, 3, 3)
