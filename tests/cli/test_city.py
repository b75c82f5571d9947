"""`mechconvert city`, as a player runs it."""

from pathlib import Path

import pytest
from pypdf import PdfReader

from mechconvert.city import load_scenario, simulate, with_new_city
from mechconvert.city.grid import tidy
from tests.city.scripted import GOLEM


def edit(path, old, new):
    Path(path).write_text(Path(path).read_text("utf-8").replace(old, new), "utf-8")


def test_sheet_prints_the_saurian_for_one_pilot_by_default(run):
    assert run("city", "sheet", "--no-rules", "-o", "city.pdf").exit_code == 0
    enemy, pilot = PdfReader("city.pdf").pages
    assert "The Saurian" in enemy.extract_text()
    assert "Pilot 1" in pilot.extract_text()


def test_a_copy_is_edited_checked_and_printed(run):
    assert run("city", "new", "golem", "--seed", 7, "-o", "mine.toml").exit_code == 0
    assert tidy(load_scenario("mine.toml").city.map) == with_new_city(GOLEM, 7).city.map
    edit("mine.toml", 'name = "The Golem"', 'name = "Rocky"')
    assert "Rocky can be played." in run("city", "check", "mine.toml").stdout
    assert run("city", "sheet", "mine.toml", "--lang", "es", "-o", "mine.html").exit_code == 0
    assert all(word in Path("mine.html").read_text("utf-8") for word in ("Rocky", "Puñetazo"))


def test_new_without_a_file_prints_the_scenario(run):
    Path("mine.toml").write_text(run("city", "new", "golem", "--lang", "es").stdout, "utf-8")
    assert load_scenario("mine.toml") == GOLEM


def test_new_overwrites_neither_an_edited_file_unasked_nor_its_input(run):
    Path("mine.toml").write_text("my work")
    assert run("city", "new", "-o", "mine.toml").exit_code == 2
    assert Path("mine.toml").read_text() == "my work"
    assert run("city", "new", "golem", "-o", "mine.toml", "--force").exit_code == 0
    assert run("city", "new", "mine.toml", "--seed", 1, "-o", "mine.toml", "--force").exit_code == 2
    assert load_scenario("mine.toml") == GOLEM


def test_check_lists_every_fault_and_the_other_commands_refuse_the_file(run):
    run("city", "new", "-o", "mine.toml")
    edit("mine.toml", "L L", ". .")
    edit("mine.toml", "torso = 8", "torso = 0")
    result = run("city", "check", "mine.toml", "--json", "--lang", "es")
    assert (result.exit_code, result.json["legal"]) == (1, False)
    assert [each["code"] for each in result.json["problems"]] == ["no-zone", "out-of-range"]
    for command in (["sheet", "-o", "city.pdf"], ["simulate"], ["new"]):
        result = run("city", *command, "mine.toml")
        assert (result.exit_code, result.stdout) == (2, "")
        assert "the map has no Lab" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["check", "nowhere.toml"], "no such file"),
        (["check", "gollem"], "Did you mean golem?"),
        (["sheet", "--players", "9", "-o", "city.pdf"], "Ask for 1 to 8"),
        (["sheet", "-o", "city.png"], ".pdf or .html"),
        (["new", "-o", "city.pdf"], "must end in .toml"),
        (["simulate", "--games", "0"], "Ask for 1 to 1000000"),
        (["simulate", "--players", "0"], "Ask for 1 to 8"),
    ],
)
def test_wrong_usage_says_what_to_do(run, arguments, words):
    result = run("city", *arguments)
    assert result.exit_code == 2
    assert words in result.stderr
    assert list(Path().iterdir()) == []


def test_simulate_reports_what_the_library_finds(run):
    arguments = ("city", "simulate", "golem", "--games", 10, "--seed", 3, "--city-seed", 7)
    found = run(*arguments, "--players", 2, "--json").json
    results = simulate(with_new_city(GOLEM, 7), 10, seed=3, players=2)
    assert (found["games"], found["win_rate"]) == (10, found["endings"]["victory"] / 10)
    assert (found["endings"], found["mean_turns"]) == (results.endings, results.mean_turns)
    assert list(found["endings"]) == ["victory", "pilots-eliminated", "reactor-exploded", "no-room"]
    lines = [line.split() for line in run(*arguments, "--lang", "es").stdout.splitlines()]
    assert lines[:2] == [["El", "Gólem"], ["Partidas", "10"]]


@pytest.mark.parametrize("game", ["paper", "city"])
def test_both_games_take_the_same_flags_and_give_the_same_keys(run, game):
    arguments = (game, "simulate", "--games", 5, "--seed", 2, "--random")
    found = run(*arguments, "--json").json
    assert (found["games"], found["seed"], found["player"]) == (5, 2, "random")
    assert found["wins"] == found["endings"]["victory"] == 5 * found["win_rate"]
    assert found["confidence_interval"][0] <= found["win_rate"] < found["confidence_interval"][1]
    assert run(*arguments).stdout.endswith("These are the results of random play. Seed 2.\n")


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("name", ["sheet", "new", "check", "simulate"])
def test_help_has_examples(run, name, lang):
    assert f"  mechconvert city {name} " in run("city", name, "--help", "--lang", lang).stdout
