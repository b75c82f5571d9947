"""An organiser checks and prints again and again, into the same folders."""

from pathlib import Path

import pytest
from pypdf import PdfReader

from mechconvert.sheets.pack import event_packs
from tests.army.events.test_events import send


@pytest.fixture
def event(run, tmp_path):
    send(tmp_path, {"e.toml": "cap = 9", "in/Ana.txt": "Regular", "in/Lius.txt": "Centaur"})
    return lambda command, *more: run("event", command, "e.toml", "in", *more)


def names(folder):
    return sorted(path.name for path in Path(folder).glob("[!.]*.*"))


def test_a_reply_to_someone_who_is_gone_is_set_aside(event):
    event("check")
    Path("in/Lius.txt").rename("in/Luis.txt")
    Path("results/replies/my notes.txt").write_text("mine")
    assert "Lius.txt: is from an earlier run" in event("check").stderr
    assert names("results/replies") == ["Ana.txt", "Luis.txt", "my notes.txt"]
    assert names("results/outdated") == ["Lius.txt"]


@pytest.mark.parametrize("record", ["", "[]", '{"files": 3}', '{"files": {"../in/Ana.txt": ""}}'])
def test_a_damaged_record_moves_nothing(event, tmp_path, record):
    send(tmp_path, {"results/.mechconvert-results": record})
    assert (event("check").exit_code, names("in")) == (0, ["Ana.txt", "Lius.txt"])


def test_a_warning_reaches_the_organiser_and_heads_the_reply(event):
    Path("in/Ana.txt").write_text("Regular (4)")
    assert "«4x Regular»" in event("check").stdout
    assert "read the remarks" in Path("results/replies/Ana.txt").read_text("utf-8")
    assert "See you at the table" in Path("results/replies/Lius.txt").read_text("utf-8")


def test_packs_are_shared_among_cores_and_set_aside_once_stale(event, monkeypatch):
    monkeypatch.setattr(event_packs, "cores", lambda: 2)
    assert event("print").exit_code == 0
    for player, unit in (("Ana", "Regular"), ("Lius", "Centaur")):
        assert unit in PdfReader(f"packs/{player}.pdf").pages[0].extract_text()
    Path("in/Ana.txt").write_text("Thor")
    event("print", "--player", "Ana")
    assert (names("packs"), names("packs/outdated")) == (["Lius.pdf"], ["Ana.pdf"])
    Path("in/Ana.txt").write_text("Regular")
    Path("in/Lius.txt").write_text("Trackbike")
    event("print", "--player", "Ana")
    assert (names("packs"), names("packs/outdated")) == (["Ana.pdf"], ["Ana.pdf", "Lius.pdf"])
