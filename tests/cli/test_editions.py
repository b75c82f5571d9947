"""--edition, the setting behind it, and a target's present damage."""

import json

import pytest


def answer(run, *arguments):
    return json.loads(run("odds", *arguments, "--json").stdout)


def test_the_flag_beats_the_setting_and_the_setting_the_default(run, tmp_path, monkeypatch):
    monkeypatch.setenv("MECHCONVERT_SETTINGS", str(tmp_path / "settings.toml"))

    def cannon(*flags):
        found = answer(run, "--weapon", "large-cannon", "--range", "10", *flags)
        return found["edition"], found["mean"]

    assert cannon() == ("2024", 3.5)
    assert "2026" in run("settings", "--edition", "2026").stdout
    run("settings", "--forget")
    assert (cannon(), cannon("--edition", "2024")) == (("2026", 5), ("2024", 3.5))
    (tmp_path / "settings.toml").write_text("edition = 2026\n", encoding="utf-8")
    assert cannon() == ("2026", 5)


@pytest.mark.parametrize("flags", [[], ["--range", "30"], ["--range", "30", "--roll"]])
@pytest.mark.parametrize("edition", ["2024", "2026"])
def test_every_answer_names_its_edition(run, flags, edition):
    assert (
        f"By the {edition} edition"
        in run("odds", "Thor", "Spider", *flags, "--edition", edition).stdout
    )


@pytest.mark.parametrize(
    "damage",
    [
        ["center_torso=12"],
        ["Torso Central: 7+5"],
        ["centre torso 12,"],
        ["left arm=0", "center-torso=12"],
    ],
)
def test_the_chance_of_a_kill_from_present_damage(run, damage):
    flags = [part for each in damage for part in ("--damage", each)]
    found = answer(run, "--weapon", "micro-laser", "Thor", "--range", "5", "--defence", "0", *flags)
    # Any damage (5/6) on the centre torso (1/3).
    assert found["destroys"] == found["loses"]["center_torso"] == pytest.approx(5 / 18)
    assert found["estimate"] is None


def test_an_estimate_says_so(run):
    line = ["Thor", "Spider", "--range", "30", "--seed", "7"]
    found = answer(run, *line)
    low, high = found["estimate"]["destroys"]
    assert (found["estimate"]["seed"], low < found["destroys"] < high) == (7, True)
    assert "an estimate; between" in run("odds", *line).stdout


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        (["--damage", "tail=1"], "Choose from centre torso"),
        (["--damage", "left arm"], "Write it like this"),
        (["--damage", "left arm=-1"], "Write it like this"),
        (["--damage", "left arm=5"], "only 2 armour and 2 structure"),
        (["--damage", "left arm=1, left_arm=1"], "twice"),
        (["--damage", "centre torso=13"], "destroyed already"),
        (["--edition", "2025"], "2026"),
        (["--assault", "left_arm"], "--edition 2026"),
        (["--bases-in-range", "2"], "infantry"),
    ],
)
def test_mistakes(run, flags, says):
    result = run("odds", "Spider", "Thor", "--range", "5", *flags)
    assert result.exit_code == 2
    assert says in " ".join(result.stderr.split())


def test_an_assault(run):
    line = ["Elemental III", "Thor", "--bases", "3", "--edition", "2026", "--clinging"]
    found = answer(run, *line, "--assault", "brazo izquierdo")
    # An arm has 4 boxes, so only a 1 leaves it standing.
    assert (found["mean"], found["loses"]["left_arm"]) == (7.5, pytest.approx(5 / 6))
