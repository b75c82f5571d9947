"""An organiser checks and prints again and again, into the same folders."""

from pathlib import Path

import pytest
from pypdf import PdfReader

from mechconvert.sheets import pdf
from mechconvert.sheets.document import Document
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


def test_the_organisers_own_files_are_kept_run_after_run(event, tmp_path):
    send(tmp_path, {"results/report.csv": "mine"})
    event("check")
    send(tmp_path, {"results/replies/Ana.txt": "edited", "results/replies/Lius.txt": "edited"})
    Path("in/Lius.txt").unlink()
    said = event("check").stderr
    assert all(name in said for name in ("report (new).csv", "Ana (new).txt", "Do not hand it out"))
    assert names("results") == ["report (new).csv", "report.csv", "report.html", "status.html"]
    kept = ("report.csv", "replies/Ana.txt", "replies/Lius.txt")
    assert [Path("results", name).read_text() for name in kept] == ["mine", "edited", "edited"]
    Path("results/report.csv").unlink()
    event("check")
    assert names("results") == ["report.csv", "report.html", "status.html"]


@pytest.fixture
def quick_packs(monkeypatch):
    monkeypatch.setattr(Document, "html", lambda self, **_: f"{self.options.edition} pack")
    monkeypatch.setattr(pdf, "to_pdfs", lambda pages, save, _: [save(it.encode()) for it in pages])


@pytest.mark.usefixtures("quick_packs")
def test_a_pack_that_was_never_written_is_never_claimed(event, tmp_path):
    event("print", "--player", "Ana")
    send(tmp_path, {"packs/Lius.pdf": "mine", "in/Lius.txt": "Trackbike"})
    event("print")
    assert Path("packs/Lius.pdf").read_text() == "mine"
    assert names("packs") == ["Ana.pdf", "Lius (new).pdf", "Lius.pdf"]


@pytest.mark.usefixtures("quick_packs")
def test_packs_follow_the_events_edition_and_no_outdated_one_is_lost(event, tmp_path):
    for line in ("edition = 2026", "", "edition = 2026"):
        send(tmp_path, {"e.toml": f"cap = 9\n{line}"})
        event("print", "--player", "Ana")
    kept = ("outdated/Ana.pdf", "outdated/Ana (old).pdf", "Ana.pdf")
    assert [Path("packs", name).read_text()[:4] for name in kept] == ["2026", "2024", "2026"]


def test_the_first_releases_files_are_moved_under_unused_names(event, tmp_path):
    record = '{"format": 1, "files": {"replies/Ana.txt": ""}}'
    old = {"report.csv": "report", "replies/Ana.txt": "reply", "outdated/Ana.txt": "older"}
    send(tmp_path / "results", {".mechconvert-results": record, **old})
    event("check")
    event("check")
    moved = {path.name: path.read_text() for path in Path("results/outdated").iterdir()}
    assert moved == {"report.csv": "report", "Ana (old).txt": "reply", "Ana.txt": "older"}
    assert names("results/replies") == ["Ana.txt", "Lius.txt"]
