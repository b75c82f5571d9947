import json

import pytest

from tests.designs import mtf

COMMANDS = [
    ("show", "Batería", "láser"),
    ("validate", "list.txt", "--cap", 200, "--json"),
    ("odds", "Thor", "Batería láser", "--range", 20),
    ("sheet", "list.txt", "Batería", "láser", "-o", "out.html"),
    ("event", "check", "event.toml", "entries"),
]
FAULTS = ["gone", "emptied", "damaged", "not a unit", "variable", "broken file", "newer file"]


@pytest.fixture
def spoil(tmp_path, monkeypatch):
    (tmp_path / "entries").mkdir()
    for name in ("list.txt", "entries/ana.txt"):
        (tmp_path / name).write_text("Thor\nBatería láser\n", "utf-8")
    (tmp_path / "event.toml").write_text('name = "Open"\ncap = 200\n')

    def with_fault(fault):
        saved = tmp_path / ("megamek.zip" if fault == "damaged" else "megamek")
        text = f"format = 1\nmegamek = {json.dumps(str(saved))}\n"
        if fault == "emptied":
            saved.mkdir()
        elif fault in ("damaged", "not a unit"):
            saved.write_text("junk")
        elif fault == "variable":
            monkeypatch.setenv("MECHCONVERT_MEGAMEK", str(saved))
        text = {"broken file": "megamek = [", "newer file": "format = 99"}.get(fault, text)
        (tmp_path / "settings.toml").write_text(text)
        monkeypatch.setenv("MECHCONVERT_SETTINGS", str(tmp_path / "settings.toml"))

    return with_fault


@pytest.mark.parametrize(
    ("command", "fault"),
    [(COMMANDS[1], fault) for fault in FAULTS] + [(command, "emptied") for command in COMMANDS],
)
def test_a_stale_setting_is_one_warning_and_changes_no_answer(run, spoil, command, fault):
    before = run(*command)
    spoil(fault)
    after = run(*command)
    assert (before.exit_code, after.exit_code, after.stdout) == (0, 0, before.stdout)
    warning, *others = after.stderr.splitlines()
    assert warning.startswith("Warning: ")
    assert "settings --forget" in warning
    assert others == before.stderr.splitlines()


def test_a_name_that_needs_the_folder_fails_and_the_warning_says_why(run, spoil):
    spoil("gone")
    result = run("show", "Wolf A")
    assert result.exit_code == 2
    assert result.stderr.count("no longer there") == 1


@pytest.mark.parametrize("fault", ["gone", "emptied", "broken file"])
def test_settings_warns_until_it_is_forgotten(run, spoil, fault):
    spoil(fault)
    assert run("settings").stderr.count("Warning: ") == 1
    assert (run("settings", "--forget").stderr, run("settings").stderr) == ("", "")


def test_a_folder_on_the_command_line_needs_no_setting(run, spoil, tmp_path):
    spoil("broken file")
    (tmp_path / "mine").mkdir()
    assert run("show", "Wolf A", "--from", "mine").stderr.startswith("Error: mine")
    (tmp_path / "mine" / "wolf.mtf").write_text(mtf(chassis="Wolf", model="A"))
    assert run("show", "Wolf A", "--from", "mine").stderr == ""
