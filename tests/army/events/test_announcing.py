"""Announcing an event, approving its units, and its edition."""

from pathlib import Path

import pytest
from pypdf import PdfReader

from mechconvert.api.army.event_announce import AnnounceRequest, announce_event
from mechconvert.api.army.event_approve import ApproveRequest, approve_unit
from mechconvert.army import Approval, Event, Referee, parse_lists, read_event
from mechconvert.core.reading.inputs import Upload
from tests.army.helpers import EXAMPLES, HERON

CLAN_NAMES = ["Timber Wolf Prime", "Mad Cat Prime", "Mad Cat (Timber Wolf) Prime"]


def test_the_announcement_is_one_page_that_names_no_players_unit(run):
    event = EXAMPLES / "event" / "event.toml"
    run("event", "announce", event, "--lang", "es", "--paper", "letter", "-o", "a.pdf")
    (page,) = PdfReader("a.pdf").pages
    text = " ".join(page.extract_text().split())
    assert all(it in text for it in ("Pack Hunter (45)", "jugar: Poseidon", "defensor, 150"))
    assert "Heron" not in text


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("scenarios", ["[]", '["vip"]', '["metal-wave", "convoy"]'])
def test_the_sample_list_is_legal(lang, scenarios):
    file = Upload("e.toml", f"cap = 400\nmax_copies = 1\nscenarios = {scenarios}".encode())
    announced = announce_event(AnnounceRequest(event=file))
    (sample,) = parse_lists(announced.as_json(lang)["sample"])
    assert Referee(event=announced.event).check(sample).problems == ()


@pytest.mark.parametrize("approved", CLAN_NAMES)
def test_an_approval_holds_under_either_name_and_for_no_other_model(approved):
    event = Event(cap=150, approved=(Approval(approved, 72), Approval("Atlas AS7-D", 50)))
    assert [each.price for each in event.approvals(CLAN_NAMES[-1])] == [72]
    assert event.approvals("Mad Cat (Timber Wolf) A") == event.approvals("Atlas AS7-D (Jo)") == []


def test_a_clan_unit_is_priced_and_limited_as_it_was_approved(run, shared):
    cases, megamek = shared / "cases" / "lists", shared / "classic" / "megamek-2025.zip"
    rules = (cases / "approve.toml").read_text()
    for ban, legal in (("", True), ('banned = ["Timber Wolf Prime"]\n', False)):
        Path("e.toml").write_text(ban + rules)
        done = run("validate", cases / "wolf.txt", "--event", "e.toml", "--from", megamek, "--json")
        assert (done.json["lists"][0]["legal"], done.json["lists"][0]["total"]) == (legal, 72)


@pytest.mark.parametrize(
    "rest",
    ["", "approved = []", "[prices]\nThor = 50 # cheap", '[[Approved]]\nname = "X"\nprice = 1'],
)
def test_approving_keeps_the_comments_and_a_second_time_changes_the_price(run, rest):
    Path("e.toml").write_text(f"# Copa Ñ\ncap = 100 # agreed\nname = “Cup”\n{rest}", "utf-8")
    Path("heron.toml").write_text(HERON, "utf-8")
    assert run("event", "approve", "e.toml", "heron.toml", "--price", 30).exit_code == 0
    assert "no longer at 30" in run("event", "approve", "e.toml", "heron", "--price", 36).stdout
    text = Path("e.toml").read_text("utf-8")
    assert text.startswith("# Copa Ñ\ncap = 100 # agreed\n")
    assert [each.price for each in read_event("e.toml").approvals("Heron")] == [36]
    (verdict,) = run("validate", "-", "--event", "e.toml", "--json", input="Heron").json["lists"]
    assert (verdict["legal"], verdict["total"]) == (True, 36)


def test_approving_works_from_text_alone():
    event, unit = Upload("e.toml", b"cap = 100"), Upload("heron.toml", HERON.encode())
    text = approve_unit(ApproveRequest(event=event, unit=unit, price=36)).event_text
    assert 'name = "Heron"\nprice = 36\nfingerprint = "FB1E-6DBC-EFAF-AF8A"' in text


def test_an_event_that_states_no_edition_means_2024(run, monkeypatch, tmp_path):
    monkeypatch.setenv("MECHCONVERT_SETTINGS", str(tmp_path / "settings.toml"))
    run("settings", "--edition", "2026")
    run("event", "new", "new.toml", "--cap", 9)
    run("event", "new", "chosen.toml", "--cap", 9, "--edition", "2024")
    Path("old.toml").write_text("cap = 9")
    for name, edition in (("new", "2026"), ("chosen", "2024"), ("old", "2024")):
        run("event", "standings", f"{name}.toml", "-o", "page.html")
        assert f"{edition} edition" in Path("page.html").read_text("utf-8")
