"""The `paper` commands, as a player types them."""

import re
from pathlib import Path

import pytest
from pypdf import PdfReader


def test_check_gives_the_promised_json(run):
    result = run("paper", "check", "--right-shoulder", "ppc", "--json", "--lang", "es")
    assert result.exit_code == 0
    assert (result.json["legal"], result.json["weight"], result.json["time_penalty"]) == (
        True,
        13,
        1,
    )
    assert [(each["code"], each["severity"]) for each in result.json["problems"]] == [
        ("overweight", "warning")
    ]


@pytest.mark.parametrize(
    "command",
    [["check"], ["odds"], ["simulate"], ["best"], ["play"], ["sheet", "-o", "a.html"]],
    ids=str,
)
def test_an_illegal_loadout_exits_1(run, command):
    result = run("paper", *command, "--left-arm", "mortar")
    assert result.exit_code == 1
    assert "Mortar can only be mounted on a shoulder" in result.output
    assert not Path("a.html").exists()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (
            ["check", "--left-arm", "lazer"],
            "--left-arm: There is no weapon «lazer». Did you mean laser?",
        ),
        (["check", "missing.toml"], "no such file"),
        (["check", "mortar"], "--left-shoulder mortar"),
        (["check", "mortero"], "--left-shoulder mortar"),
        (["check", "--left-arm", "missiles"], "Did you mean missile?"),
        (["check", "--name", " "], "--name: must be a name"),
        (["check", "--save", "sheet.pdf"], "must end in .toml"),
        (["odds", "--haste", "6"], "from 0 to 5"),
        (["best", "--max-weight", "0"], "weighs 1 W"),
        (["best", "--max-weight", "-1"], "--max-weight"),
        (["best", "--left-arm", "ppc", "--max-weight", "3"], "weighs 4 W"),
        (["best", "--without", "lazer"], "--without: There is no weapon «lazer»"),
        (["best", "--pick", "6"], "--pick"),
        (["best", "--save", "best.pdf"], "must end in .toml"),
        (["best", "-o", "best.png"], ".pdf"),
        (["simulate", "--games", "0"], "Ask for 1 to"),
        (["simulate", *["standard"] * 51], "No more than 50"),
    ],
)
def test_bad_input_exits_2_and_says_what_to_do(run, arguments, said):
    result = run("paper", *arguments)
    assert result.exit_code == 2
    assert said in result.stderr


def test_flags_are_saved_and_then_override_the_file(run):
    run("paper", "check", "--left-arm", "none", "--torso", "3", "--save", "light.toml")
    assert run("paper", "check", "light.toml", "--json").json["weight"] == 7
    assert run("paper", "check", "light.toml", "--torso", "4", "--json").json["weight"] == 8
    assert run("paper", "check", "--save", "light.toml").exit_code == 2
    assert run("paper", "check", "--save", "light.toml", "--force").exit_code == 0


def test_weapons_lists_all_13_in_the_languages_own_terms(run):
    assert len(run("paper", "weapons", "--json").json["weapons"]) == 13
    listing = run("paper", "weapons", "--lang", "es").stdout
    assert "Látigo de energía (energy-whip)" in listing
    assert (listing.count("Retroceso"), listing.count("Culatazo")) == (1, 1)


def test_weapons_shows_one_that_is_named(run):
    assert [w["id"] for w in run("paper", "weapons", "Puño", "--json").json["weapons"]] == ["fist"]
    assert "3 W, hombro o brazo" in run("paper", "weapons", "laser", "--lang", "es").stdout


def test_a_catalog_folder_with_nothing_for_this_game_is_pointed_out(run):
    assert "subfolder named paper" in run("paper", "check", "--catalog", ".").stderr


@pytest.mark.parametrize(("flags", "pages"), [([], 1), (["--torso", "4"], 2)])
def test_a_blank_sheet_is_alone_unless_a_loadout_is_given(run, flags, pages):
    assert run("paper", "sheet", "--blank", *flags, "-o", "a.pdf").exit_code == 0
    assert len(PdfReader("a.pdf").pages) == pages


def test_odds_are_printed_with_the_languages_decimal_mark(run):
    assert re.search(r"Carga total +P4 +T4 +3,56", run("paper", "odds", "--lang", "es").stdout)
    salvo = run("paper", "odds", "--json").json["actions"][2]
    assert salvo["enemies"]["tank"]["damage_per_time"] == 0.5


def test_simulate_compares_loadouts_on_the_same_seed(run):
    Path("bare.toml").write_text('right_shoulder = "none"\nleft_arm = "none"\nright_arm = "none"')
    arguments = ["paper", "simulate", "standard", "bare.toml", "--games", "10", "--seed", "1"]
    standard, bare = run(*arguments, "--json").json["loadouts"]
    assert (bare["name"], bare["win_rate"], bare["losses_by_wave"]["1"]) == ("bare", 0, 10)
    alone = run("paper", "simulate", "--games", "10", "--seed", "1", "--json").json
    assert (alone["games"], alone["win_rate"]) == (10, standard["win_rate"])
    assert "the bot's results" in run(*arguments).stdout


@pytest.mark.parametrize("lang", ["en", "es"])
def test_following_the_bot_by_keyboard_ends_as_watching_it_does(run, lang):
    arguments = ["paper", "play", "--seed", "5", "--left-arm", "energy-whip", "--lang", lang]
    played, watched = run(*arguments, input="h\nb\n" * 2000), run(*arguments, "--watch")
    assert played.stdout.splitlines()[-4:] == watched.stdout.splitlines()[-4:]
    assert re.search(r"You win|You lose|Has ganado|Has perdido", played.stdout)


def test_play_takes_only_legal_choices_and_stops_cleanly_when_input_ends(run):
    result = run("paper", "play", "--seed", "3", input=b"0\n99\n\n\xff\n?\n6\n3\n17\n")
    assert result.stdout.count("Type a number from 1 to 16") == 4
    assert "Keep the current action" in result.stdout
    assert result.stdout.endswith("You left the game unfinished.\n")
    assert result.exit_code == 0


@pytest.mark.parametrize(
    ("lang", "weapons"),
    [
        ("en", ["wing-shield", "missile", "energy-whip", "plasma-sword"]),
        ("es", ["machine-gun", "rifle", "energy-whip", "plasma-sword"]),
        ("es", ["mortar", "mortar", "tower-shield", "ppc"]),
    ],
)
def test_every_screen_fits_80_by_24(run, monkeypatch, lang, weapons):
    monkeypatch.setenv("COLUMNS", "80")
    mounts = ["--left-shoulder", "--right-shoulder", "--left-arm", "--right-arm"]
    flags = [word for pair in zip(mounts, weapons, strict=True) for word in pair]
    # The first answers open the longest menu, which is that of actions to change to.
    typed = "5\nh\n3\n" + "h\nb\n" * 2000
    shown = run("paper", "play", "--seed", "2", *flags, "--lang", lang, input=typed).stdout
    screens = re.findall(r"^(?:── |L\. shoulder.*○|Hombro izq.*○)(?s:.*?) > $", shown, re.MULTILINE)
    assert len(screens) > 60
    assert max(screen.count("\n") + 1 for screen in screens) <= 24
    assert [line for screen in screens for line in screen.splitlines() if len(line) > 80] == []


def test_best_saves_and_prints_the_place_that_is_picked(run):
    flags = ["--effort", "1", "--seed", "1", "--left-arm", "fist", "--name", "Mine", "--json"]
    found = run("paper", "best", *flags, "--pick", "2", "--save", "b.toml", "-o", "b.html").json
    assert (
        run("paper", "check", "b.toml", "--json").json["loadout"] == found["builds"][1]["loadout"]
    )
    assert "Mine" in Path("b.html").read_text(encoding="utf-8")
