import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mechconvert.core.messages import languages, say
from mechconvert.units import unit_text
from tests.combat.table import card, mech


@pytest.fixture
def odds(run):
    return lambda line: run("odds", *shlex.split(line))


def test_a_weapons_json_has_the_promised_keys_unrounded(odds):
    found = odds("--weapon small-laser --count 3 --range 10 --json").json
    assert (found["dice"], found["heat"], found["mean"]) == (4, 6, 16 / 3)
    assert found["distribution"]["0"] == found["distribution"]["12"] == 1 / 1296
    assert sum(found["distribution"].values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("line", "dice", "heat", "mean"),
    [
        ("--weapon double-large-cannon --count 2 --range 10", 6, 16, 7),
        ("--weapon double-large-cannon --shots 1 --range 10", 3, 4, 3.5),
        ("--weapon small-laser --count 3 --separate --range 10", 6, 6, 8),
        ("--weapon micro-laser --range 10 --cover 1", 1, 1, 2 / 3),
        ("--weapon micro-laser --range 10 --cover ligera", 1, 1, 2 / 3),
        ("--weapon micro-laser --range '7,5 cm' --defence 1", 1, 1, 31 / 36),
        ("--weapon small-lrm --range 30 --cover 1", 1, 2, 5 / 3),
        ("--weapon small-lrm --range 10", 0, 0, 0),
        ("--weapon 'Gauss rifle' --range 10 --pace run", 3, 1, 3.5),
        ("--weapon small-srm --range 10 --ams 1", 1, 1, 1),
        ("--weapon small-srm --range 10 --defence 2 --tag", 1, 1, 5 / 3),
        ("--weapon medium-laser --range 30 --ecm 2 --disrupt 1", 1, 3, 4 / 3),
        ("--weapon medium-laser --range 30 --ecm 2 --disrupt 2", 2, 3, 8 / 3),
        ("--weapon small-srm --range 10 --command 2", 1, 1, 11 / 3),
        (
            "--weapon small-laser Raven --range 10 --target-pace still --no-target-stealth",
            2,
            2,
            8 / 3,
        ),
        ("Spider --range 10 --alpha-strike", 6, 8, 8),
        ("Spider --range 10 --concentrate --squad 2", 6, 6, 8),
        ("Spider --range 10 --heat 4 --pace walk", 3, 4, 4),
        ("Spider --range 10 --bearing 180", 0, 0, 0),
        ("Raven Thor --weapon large-srm --range 10 --stealth --defence 0", 3, 8, 5),
        ("Trackbike --range 10 --bases 3", 2, 0, 8),
        ("Thor Spider --weapon small-laser --range 10 --defence 0", 4, 4, 16 / 3),
        ("Thor Spider --ram --defence 0", 2, 4, 5),
        ("Thor Spider --strike --defence 0 --facing behind", 1, 0, 2.5 * 14 / 9),
        ("J-37 Spider --explosion --range 5 --defence 0", 5, 0, 2.5),
    ],
)
def test_options_reach_the_rules(odds, line, dice, heat, mean):
    found = odds(f"{line} --json").json
    assert (found["dice"], found["heat"], found["mean"]) == (dice, heat, pytest.approx(mean))


def test_the_text_gives_the_result_the_advice_and_every_modifier(odds):
    line = "Cygnus Thor --range 15 --target-pace run --cover partial"
    text, found = odds(line).stdout, odds(f"{line} --json").json
    assert f"Average damage: {found['mean']:.1f}" in text
    assert "Heat: 32. It dissipates 15, so it heats up by 17." in text
    for expected in ("chance of a jam", "█", "oncentrate 4 ×", "within 15 heat", "with cover"):
        assert expected in text
    modifiers = [each["message"] for volley in found["volleys"] for each in volley["modifiers"]]
    assert len(modifiers) > 8
    assert [each for each in modifiers if each not in text] == []
    assert found["advice"]["within_dissipation"]["heat"] <= 15


def test_without_a_range_it_goes_by_distance(odds):
    stretches = odds("--weapon medium-laser --json").json["by_distance"]
    assert [(each["from_cm"], each["to_cm"], each["dice"]) for each in stretches] == [
        (1, 20, 3),
        (20, 40, 2),
    ]
    assert "20–40 cm 2.7" in " ".join(odds("--weapon medium-laser").stdout.split())


def test_a_seeded_roll_repeats_and_shows_its_faces(odds):
    line = "--weapon large-laser Behemoth --range 10 --roll --seed 7"
    (shot,) = odds(f"{line} --json").json["roll"]["shots"]
    assert shot["damage"] == max(sum(shot["faces"]) - sum(shot["defence_faces"]), 0)
    assert " ".join(f"[{face or '-'}]" for face in shot["faces"]) in odds(line).stdout
    assert len({odds(f"{line}{more}").stdout for more in range(5)}) > 1


def test_a_players_unit_file_can_attack(odds, tmp_path):
    (tmp_path / "mine.toml").write_text(unit_text(mech(*[card("small-laser")] * 20)), "utf-8")
    assert odds("mine.toml --range 5 --json").json["mean"] == pytest.approx(20 * 8 / 3)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("", "Name an attacker"),
        ("Tor Spider", "Did you mean Thor"),
        ("--weapon smal-laser", "small-laser"),
        ("Thor --range nan", "not a distance"),
        ("Thor --range -3", "not a distance"),
        ("Thor --cover parcail --lang es", "parcial"),
        ("Thor --cover 31", "from 0 to 30"),
        ("--weapon small-laser --count 0", "from 1 to 200"),
        ("--weapon small-laser --count 99999999999999999999", "from 1 to 200"),
        ("--weapon small-laser --count 60 --range 5", "61 dice at once, and the limit is 60"),
        ("--weapon small-laser --shots 2", "at most 1"),
        ("Cygnus Thor --squad 40 --range 5", "the limit is 200"),
        ("Thor Spider --count 2", "--squad"),
        ("Thor Spider --roll", "--range"),
        ("--weapon fist --seed 1", "--roll"),
        ("Thor --target-pace run", "needs a target"),
        ("--weapon fist --heat 3", "needs an attacking unit"),
        ("Thor Spider --ram --strike", "cannot be used together"),
        ("Thor Spider --ram --pace walk", "must run"),
        ("Thor Spider --target-bases 3", "not infantry"),
        ("Thor Spider --weapon fist", "does not carry"),
        ("Thor Zeus --target-pace masc-run", "Zeus cannot move like that"),
        ("Thor Zeus --stealth", "no stealth armour"),
        ("Skanda Zeus --alpha-strike", "Only a mech"),
    ],
)
def test_mistakes_get_a_message_with_the_fix(odds, line, complaint):
    result = odds(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr


@pytest.mark.parametrize("lang", languages())
def test_the_examples_in_the_help_run(run, lang):
    for line in say("odds.help.examples", lang).strip().splitlines():
        assert line in run("odds", "--help", "--lang", lang).stdout
        assert run(*shlex.split(line)[1:], "--lang", lang).exit_code == 0


ATTACKERS = ["Cygnus", "Poseidon", "Elemental III", "Laser Battery", "J-37", "Nyx", "Koshi", "Zeus"]
TARGETS = ["Raven", "Centurion Gladiator", "Regular", "Hawk Moth II", "Nyx", "J-37", "LRM Battery"]
OPTIONS = [
    *("--range 0", "--range 4", "--range 20", "--range 55", "--range 500", "--roll --seed 1"),
    *("--json", "--lang es", "--cover total", "--cover enclosed", "--cover 2", "--defence 0"),
    *("--edition 2026", "--edition 2026", "--house-rules", "--unseen", "--target-number 3"),
    *("--facing rear", "--rank captain", "--squad 2", "--heat 6", "--pace run", "--tag"),
    *("--target-pace still", "--alpha-strike", "--concentrate", "--separate", "--strike"),
    *("--ram", "--explosion", "--bearing 180", "--stealth", "--ecm 1", "--ams 2"),
]


@settings(max_examples=150)
@given(
    attacker=st.sampled_from(ATTACKERS),
    target=st.sampled_from(TARGETS),
    options=st.lists(st.sampled_from(OPTIONS), max_size=5, unique=True),
)
def test_any_mix_of_options_gets_an_answer_or_our_own_error(run, attacker, target, options):
    result = run("odds", attacker, target, *" ".join(options).split())
    answered = "errors" not in result.json if "--json" in options else bool(result.stdout)
    assert (result.exit_code, answered) in [(0, True), (2, False)]


@given(
    flag=st.sampled_from(["range", "cover", "pace", "count", "bearing"]), text=st.text(max_size=8)
)
def test_any_text_in_an_option_gets_an_answer_or_our_own_error(run, flag, text):
    assert run("odds", "--weapon", "fist", f"--{flag}={text}").exit_code in (0, 2)


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("Thor Spider 30", "a distance after --range"),
        ("Pack Hunter Thor --range 30", "in quotes"),
        ("--weapon PPC --range 30", "--weapon particle-cannon."),
        ("--weapon AC/20 --range 30", "--weapon very-large-cannon."),
        ("--weapon MASC --range 30", "no weapon card"),
    ],
)
def test_what_players_type_from_habit_gets_its_own_fix(odds, line, fix):
    result = odds(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert fix in result.stderr


def test_an_alpha_strike_that_fires_nothing_makes_no_heat(odds):
    assert odds("--weapon small-laser --alpha-strike --range 10 --json").json["heat"] == 2 + 2
    assert odds("--weapon small-laser --alpha-strike --range 50 --json").json["heat"] == 0


def test_advice_says_when_it_leaves_out_the_pilots_actions(odds):
    def said(line):
        return " ".join(odds(f"--weapon small-laser --count 3 --range 10 {line}").stdout.split())

    assert "leave out the pilot's actions" in said("--rank captain")
    assert "Attacker: ran, 3 pilot actions." in said("--rank captain --pace run")
    assert "pilot" not in said("")
