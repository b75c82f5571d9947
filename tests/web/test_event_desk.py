"""What goes wrong at an organiser's desk: clashing files, corrections, strangers and slips."""

import io
import json
import zipfile

import pytest

from mechconvert.api import EventCheckRequest, check_event
from mechconvert.api.army.own_list import EventRules
from mechconvert.api.folders import unpacked
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.reading.inputs import Upload
from mechconvert.web.event import run_rounds
from mechconvert.web.links import from_link
from tests.designs import mtf
from tests.web.client import Client, words
from tests.web.test_event import (
    EXAMPLE,
    ROOT,
    opened,
    points,
    saved_file,
    seats,
    status_of,
    text_file,
)

FORM = text_file("form.csv", "Player,Unit\nAna,Thor\nAna,Zeus\nJosé,Spider")


@pytest.fixture
def club(app):
    app.open("/events").tap("Create the tournament", name="Club", cap=100)
    app.send("#names", players="Ana\nBo\nJosé", next="yes")
    assert app.address.endswith("/announce")
    return app.address.rpartition("/")[0]


def drop(app, at, *files):
    return app.post(f"{at}/entries", files=list(files))


def totals(app, at):
    """Each player's lists that count, as the command line finds them in the downloaded folder."""
    archive = zipfile.ZipFile(io.BytesIO(saved_file(app, at, "all").data))
    files = tuple(Upload(name, archive.read(name)) for name in archive.namelist())
    check = check_event(EventCheckRequest(event=files[0], entries="entries", uploads=files)).check
    sent = {it.name: [row.verdict.total for row in it.rows if row.verdict] for it in check.entrants}
    return {name: found for name, found in sent.items() if found}


def test_a_file_replaces_only_the_same_players(app, club):
    assert [words(it) for it in app.open(f"{club}/entries").page.select("#none li")][
        1
    ] == "Bo missing"
    drop(app, club, text_file("list.txt", "Player: Ana\nThor"))
    for _ in range(2):
        drop(app, club, text_file("list.txt", "Player: Bo\nZeus"))
    assert "(Ana)" in words(drop(app, club, text_file("list.txt", "Player: Ana\nSpider")).notice)
    assert totals(app, club) == {"Ana": [17], "Bo": [51]}
    assert len(app.page.select("#sent li")) == 2


def test_two_players_units_may_have_one_file_name(app, club):
    heron = (EXAMPLE / "entries/Marta/heron.toml").read_text("utf-8")
    egret = heron.replace("Heron", "Egret").replace("cost = 30", "cost = 31")
    for player, unit in (("Ana", heron), ("Bo", egret)):
        sent = text_file("list.txt", f"Player: {player}\nmech.toml")
        drop(app, club, sent, text_file("mech.toml", unit))
    assert totals(app, club) == {"Ana": [30], "Bo": [31]}


def test_one_list_of_a_form_is_replaced_or_set_aside_alone(app, club):
    drop(app, club, FORM).open(f"{club}/entries")
    assert "11 points over" in app.text
    assert "also holds lists of José" in app.tap("Ana illegal").tap("Change or remove").text
    app.send(".drop", files=text_file("fixed.txt", "Thor"))
    assert totals(app, club) == {"Ana": [60], "José": [17]}
    app.open(f"{club}/player?name=José").tap("Change or remove").tap("Set this list aside")
    drop(app, club, text_file(FORM.name, f"{FORM.text()}\nBo,Raven"))
    assert totals(app, opened(app, saved_file(app, club, "all"))) == {"Ana": [60], "Bo": [25]}
    app.open(f"{club}/player?name=José").tap("Use this one")
    assert totals(app, club)["José"] == [17]


def test_the_organiser_chooses_between_two_lists(app, club):
    drop(app, club, FORM).post(f"{club}/paste", message="Hi Sam,\nThor\nThanks,", sender="Ana")
    app.open(f"{club}/player?name=Ana")
    reply = app.page.select_one(".event-reply").text
    assert "Legal: 60 of 100" in reply
    assert "Hi Sam" not in reply
    assert "Ana, pasted" in app.text
    assert len(app.page.select("small time")) == 2
    app.tap("Use this one")
    assert totals(app, club) == {"Ana": [60], "José": [17]}


def test_a_list_is_given_to_its_player_and_stays_theirs_when_mended(app, club):
    drop(app, club, FORM, text_file("my army.txt", "Thorr\nSpider")).open(f"{club}/player?name=my")
    assert [it.text for it in app.page.select("[name=owner] option")][1] == "Bo"
    app.tap("Give it to them", owner="Bo").tap("Change to Thor")
    assert (app.page.h1.text, totals(app, club)["Bo"]) == ("Bo", [77])


def test_an_error_stands_by_its_unit_or_above_the_list(app, club):
    app.post(f"{club}/paste", message="[3/1/27, 18:03] Bo: Vultur mk4\nThor\nZeus")
    drop(app, club, FORM).open(f"{club}/player?name=Bo")
    assert "no unit is called" in words(app.page.select_one(".event-lines .unread"))
    assert "11 over" in words(app.open(f"{club}/player?name=Ana").page.select_one("section > p"))


def test_a_pasted_link_is_read_and_an_empty_list_displaces_none(app, club, flask_app):
    player = Client(flask_app).post("/lists/open", text="Player: Jose\nThor").tap("Keep")
    link = player.open(f"{player.address}/share").page.select_one("[name=link]")["value"]
    app.post(f"{club}/paste", message=f"Here it is!\n{link}")
    assert status_of(app, club)["José"] == ["legal"]
    assert "Jose" not in app.post(f"{club}/print", what="packs\nJosé").printed.text
    app.post(f"{club}/paste", message="Player: José\nhttps://example.org/list")
    assert status_of(app, club)["José"] == ["legal", "read"]
    assert "No list of yours has arrived" in app.open(f"{club}/player?name=Bo").text


def test_approved_units_and_notes_open_without_megamek_and_stay_secret(app, club, flask_app):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("probe.mtf", mtf())
    app.post("/units/open", files=Upload("units.zip", data.getvalue())).finish()
    force = '<unit><entity chassis="Probe" model="P-1"/></unit>'
    drop(app, club, text_file("Ana.mul", force), text_file("Bo.txt", "Probe P-1"))
    app.open(f"{club}/player?name=Ana").tap("Approve Probe", price=40)
    app.post(f"{club}/announce", notes="Write to Sam").open(f"{club}/announce")
    rules = from_link(app.page.select_one("[name=link]")["value"].rpartition("/")[2], EventRules)
    assert (rules.note, "Probe" in rules.text) == ("Write to Sam", False)
    assert "Write to Sam" in app.tap("The rules as a file").download.text()
    fresh = Client(flask_app)
    again = opened(fresh, saved_file(app, club, "all"))
    assert totals(fresh, again) == {"Ana": [40], "Bo": [40]}
    assert "Write to Sam" in fresh.open(f"{again}/announce").text
    app.post(f"{club}/approve", custom="Wolverine WVR-6R")
    name = UnitFinder().find("Wolverine WVR-6R").unit.name
    assert (
        f"{name}.toml" in zipfile.ZipFile(io.BytesIO(saved_file(app, club, "all").data)).namelist()
    )


def test_a_round_is_removed_a_latecomer_plays_and_the_standings_are_final(app, club):
    drop(app, club, FORM).open(f"{club}/rounds")
    assert [it.text for it in app.page.select("#not-ready a")] == ["Ana", "Bo"]
    assert set(points(app.tap("Pair round 1"), club).values()) == {0}
    app.open(f"{club}/rounds").tap("Remove this round").tap("Pair round 1")
    ((winner, loser),) = seats(app)
    assert f"{loser} (dropped)" in words(
        app.post(f"{club}/drop", name=loser).page.select_one("#tables")
    )
    app.send("#table-1-1", result="first").tap("Add", players="Irene").tap("Pair round 2")
    assert "Irene" in seats(app)[0]
    app.send("#table-2-1", result="second")
    assert " beats " in app.open(f"{club}/projector").text
    assert "Final standings, after 2" in app.open(f"{club}/rounds").tap("Final standings").text
    assert points(app, club)[winner] >= 3


def test_packs_may_leave_out_the_pages_that_are_everyones(app, club):
    drop(app, club, FORM)
    pages = [
        len(app.post(f"{club}/print", what="packs\nJosé", **ticked).printed.select(".page"))
        for ticked in ({}, {"extras": "yes"})
    ]
    assert 0 < pages[0] <= pages[1] - 2  # The rules take two pages.


def test_a_renamed_tournament_renames_its_downloads(app, club):
    app.post(f"{club}/rules", name="Winter Cup", cap=100)
    assert saved_file(app, club, "all").name == "winter-cup.zip"
    assert "3 players" in app.open("/events").text


def test_a_stored_tournament_keeps_its_decisions_its_messages_and_its_end(app):
    sample = json.loads((ROOT / "tests/compatibility/browser-1/event-decided.json").read_bytes())
    app.texts = sample["texts"]
    app.files = {mark: text.encode() for mark, text in sample["files"].items()}
    at = f"/{next(key for key in app.texts if key.startswith('event/'))}"
    assert totals(app, at) == {"Ana": [60], "Bo": [51]}
    assert "Bo, pasted 2026" in app.open(f"{at}/entries").text
    assert "Final standings" in app.open(f"{at}/standings").text


def test_a_large_drop_has_its_bar_put_up_first(app, club):
    drop(app, club, FORM, Upload("photo.jpg", bytes(200_000)))
    assert app.waited == ["Taking in the files…"]
    assert totals(app, club) == {"Ana": [111], "José": [17]}


def test_slow_pairing_ends_though_it_first_registers_the_senders(app, monkeypatch):
    monkeypatch.setattr(run_rounds, "_QUICKLY_PAIRED", 1)
    at = opened(app, text_file("cup.toml", "cap = 150"), FORM)
    assert "Round 1" in app.post(f"{at}/pair", last=0).text
    assert "Pairing the players…" in app.waited


def test_decisions_last_in_a_folder_that_has_gained_other_files(app, club):
    drop(app, club, FORM).open(f"{club}/player?name=Ana")
    app.tap("Change or remove").tap("Set this list aside")
    folder = unpacked([saved_file(app, club, "all")])
    again = opened(app, *folder, text_file("club/Bo.txt", "Raven"))
    assert totals(app, again) == {"Bo": [25], "José": [17]}


def test_a_tournament_may_be_named_after_a_unit_that_it_approves(app, club):
    heron = (EXAMPLE / "entries/Marta/heron.toml").read_text("utf-8")
    app.post(f"{club}/approve-file", design=text_file("heron.toml", heron))
    app.post(f"{club}/rules", name="Heron", cap=100)
    drop(app, club, text_file("Ana.txt", "Heron"))
    assert totals(app, club) == {"Ana": [30]}
