"""The army's screens. Prices are the author's: Thor 60, Zeus 51, Centurion 35, Spider 17."""

import io
import json
import zipfile
from pathlib import Path

import pytest
from attrs import evolve

from mechconvert.api import ValidateRequest, validate_lists
from mechconvert.api.army.own_list import EventRules
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.reading.inputs import NO_FILES, Upload
from mechconvert.units import Catalog
from mechconvert.units.unit_file import unit_text
from mechconvert.web.app import App
from mechconvert.web.host import Host
from mechconvert.web.links import link_code
from mechconvert.web.own_lists import LISTS
from mechconvert.web.store import Store
from tests.web.client import Client, words

HOSTILE = '<img src=x onerror=alert(1)> "&{{7*7}}'
COMPATIBILITY = Path(__file__).parents[1] / "compatibility"
EVENT = """format = 1
name = "Spring Cup"
cap = 100
scenarios = ["convoy"]
banned = ["Zeus"]
[prices]
Thor = 70"""
HERON = Upload("heron.toml", unit_text(evolve(Catalog().unit("Thor"), name="Heron")).encode())


def pasted(app, text):
    return app.post("/lists/open", text=text).tap("Keep this list")


def stored(app):
    return Store(app.texts).get(LISTS, app.address.split("?")[0].split("/")[2])


def rows(app):
    return [(row.unit, row.count) for row in stored(app).rows]


def tally(app):
    return words(app.page.select_one("#tally"))


def offered(app):
    return [words(it) for it in app.page.select(".army-offer strong")]


def test_units_are_added_and_removed_against_the_cap_and_a_fix_can_be_undone(app):
    path = app.open("/lists").tap("New list").address
    app.tap("Add units").send("#search", q="thor").tap("Add Thor").tap("Add Thor")
    assert "120 of 150" in tally(app)
    app.send("#search", q="centurion").tap("Add Centurion")
    assert "5 over" in tally(app)
    assert "120 of 150 pts Legal" in tally(app.tap("Drop Centurion"))
    app.open(path).tap("Undo").tap("Raise the cap to 155")
    assert "155 of 155 pts Legal" in tally(app)
    assert rows(app.tap("One fewer Centurion").tap("One fewer Thor")) == [("Thor", 1)]


def test_a_form_drawn_before_another_tab_changed_the_list_does_nothing(app):
    pasted(app, "Cap: 100\nThor\nZeus")
    stale = app.page
    app.tap("One fewer Thor")
    before = dict(app.texts)
    for label in ("Drop Zeus", "One more Thor"):
        app.page = stale
        assert "has changed" in app.tap(label).refusal
    assert app.texts == before


def test_the_picker_leaves_out_what_the_scenario_bars_and_finds_the_shelf_by_name(app):
    path = pasted(app, "Cap: 100\nScenario: metal wave\nSide: attacker\nSpider").address
    assert offered(app.open(f"{path}/units?q=thor")) == []
    assert "Locust LCT-1V" in offered(app.open(f"{path}/units?q=locust"))
    assert offered(app.open(f"{path}/units?kind=infantry")) == []
    assert len(offered(app.open(f"{path}/units").tap("More units"))) > 20
    assert app.open(f"{path}/units?order=sideways").refusal


def test_the_picker_finds_megameks_units_and_a_link_carries_them(app):
    root = Path(__file__).parents[2] / "examples"
    finder = UnitFinder(megamek=next(root.rglob("*.mtf")).parent, files=NO_FILES)
    chassis = sorted(finder.classic_chassis() - UnitFinder().classic_chassis())[0]
    owner = Client(App(Host(finder=finder))).post("/lists/new")
    path = owner.address
    (name, *_) = offered(owner.open(f"{path}/units?q={chassis[:4]}&among=megamek"))
    link = owner.tap(f"Add {name}").open(f"{path}/share").page.select_one("[name=link]")["value"]
    assert name in app.open(link.partition("#")[2]).text
    assert "Legal" in tally(app)


def test_a_row_has_a_pilot_a_rank_a_squad_and_a_leader(app):
    pasted(app, "3x Spider").tap("Pilot, squad")
    app.send(".army-details form", pilot=HOSTILE, battles=3, squad="A")
    app.send(".army-details form", leader="yes")
    assert f"squad A leader Lieutenant {HOSTILE}" in app.text  # Three battles (§3.2).
    assert not app.page.select("main img[onerror]")
    assert app.send(".army-details form", battles="many").field == "battles"
    app.send(".army-details form", rank="captain")
    assert stored(app).rows[0].battles == 8
    app.tap("Set one apart")
    assert [(it.count, it.leader, it.squad) for it in stored(app).rows] == [
        (1, True, "A"),
        (2, False, "A"),
    ]
    assert "Legal" in tally(app)


def test_filling_keeps_the_rows_uses_only_the_miniatures_and_makes_an_opponent(app):
    app.post("/lists/open", text="2x Thor\n4x Spider").tap("Add to my miniatures")
    assert "6 miniatures" in app.text
    pasted(app, "Cap: 94\nThor (Captain Ana)").tap("Fill the rest")
    assert rows(app) == [("Thor", 1), ("Spider", 2)]
    assert stored(app).rows[0].pilot == "Ana"
    app.tap("Make an opponent")
    assert rows(app) == [("Thor", 1), ("Spider", 2)]
    assert app.page.select_one("a[href^='#/battle/new']")["href"].count("list=") == 2


def test_filling_may_make_one_of_the_lists_vehicles_the_vip(app):
    pasted(app, "Cap: 100\nScenario: vip\nSide: defender\n2x Mobile HQ").tap("Fill the rest")
    assert [(it.count, it.vip) for it in stored(app).rows[:2]] == [(1, True), (1, False)]
    assert "Legal" in tally(app)


def test_a_family_gets_forces_by_handicap_which_are_kept_and_printed_as_shown(app):
    app.open("/family").send("#players", name1="Dad", name2=HOSTILE, percent2=150)
    assert "of 80 pts" in words(app.page.select_one("#force-1"))
    assert "of 120 pts" in words(app.page.select_one("#force-2"))
    shown = [words(it).rpartition("× ")[2] for it in app.page.select("#force-2 li strong")]
    assert shown[0] in words(app.tap("Print").printed)
    app.tap("Keep these lists").tap(HOSTILE)
    assert [unit for unit, _ in rows(app)] == shown
    assert "twice" in app.open("/family?seed=1&name1=Al&name2=al").text


def test_two_of_a_family_play_a_scenario(app):
    app.open("/family").send("#players", name1="Dad", name2="Bo", scenario="convoy")
    app.send("#players", side="defender")
    assert "of 120 pts Convoy Assault, defender" in words(app.page.select_one("#force-1"))
    assert "Convoy" not in words(app.send("#players", players=3).page.select_one("#force-1"))
    app.send("#players", players=2, scenario="vip").tap("Keep these lists").tap("Bo")
    assert (stored(app).scenario, stored(app).side) == ("vip", "defender")
    assert "Legal" in tally(app)


def test_long_work_goes_on_from_where_it_paused(app, monkeypatch):
    family = app.open("/family?seed=5&cap=40").text
    monkeypatch.setattr("mechconvert.web.pausing.PIECE_SECONDS", 0)
    assert app.open("/family?seed=5&cap=40").text == family
    assert "Player 2" in words(app.tap("Print").printed)
    app.post("/lists/open", files=[Upload(f"{n}.txt", b"Thor") for n in range(4)])
    assert {"Reading the lists… 25%", "Reading the lists… 75%"} <= set(app.waited)
    app.tap("Keep this list").tap("Fill the rest")
    assert "150 of 150 pts Legal" in tally(app)
    assert {it.split()[0] for it in app.waited} == {"Choosing", "Laying", "Reading"}


def test_a_pasted_list_shows_each_warning_beside_its_line_and_keeps_what_is_unknown(app):
    app.post("/lists/open", text="Thor\nCenturoin\nZeus\nThanks,\nBo\nP.S. I forgot the Hellstar")
    lines = [words(it) for it in app.page.select(".army-lines li")]
    assert "Did you mean Centurion" in lines[1]
    assert "was not counted" in lines[-1]
    path = app.tap("Keep this list").address
    assert "Centuroin" in app.post(f"{path}/download").refusal
    assert "146 of 150 pts Legal" in tally(app.tap("Change to Centurion"))


def test_files_that_give_no_list_say_so(app):
    app.post("/lists/open", files=[Upload("a.pdf", b"%PDF"), Upload("b.txt", b"Thor"), HERON])
    assert "a.pdf" in app.text
    assert "heron.toml: no list here uses this file" in app.text
    assert app.post("/lists/open", files=Upload("a.zip", b"PK")).field == "files"
    assert app.post("/lists/open", text=" ").field == "text"


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("ending", ["txt", "toml", "csv"])
def test_a_download_is_the_same_list_to_the_command_line(app, ending, lang):
    text = "Cap: 200\nThor (pilot: Ana, 5 battles)\n3x Spider (leader, 1 battle)\nheron.toml"
    app.post("/lists/open", files=[Upload("list.txt", text.encode()), HERON]).tap("Keep this list")
    app.locales = [lang]
    app.post(f"{app.address}/download", ending=ending)
    with zipfile.ZipFile(io.BytesIO(app.download.data)) as archive:
        listed, unit = (Upload(name, archive.read(name)) for name in archive.namelist())
    (verdict,) = validate_lists(ValidateRequest(lists=listed, uploads=(unit,))).verdicts
    assert (verdict.legal, verdict.total) == (True, 60 + 51 + 60)
    assert [it.entry.battles for it in verdict.members] == [5, 1, None, None]
    app.locales = ["en"]
    assert "171 of 200" in tally(app.post("/lists/open", files=app.download).tap("Keep this list"))


def test_a_link_carries_own_units_and_stores_nothing_until_asked(app, flask_app):
    app.post("/lists/open", files=[Upload("list.txt", b"heron.toml"), HERON]).tap("Keep this list")
    app.send("#terms form", title=HOSTILE).tap("Share")
    link = app.page.select_one("[name=link]")["value"].partition("#")[2]
    other = Client(flask_app).open(link)
    assert (other.texts, words(other.page.h1)) == ({}, HOSTILE)
    other.tap("Keep a copy").tap("Print").send("main form", parts=["sheets"])
    assert "Heron" in words(other.printed)
    assert "damaged" in other.open(link[:-9]).refusal


def test_an_organisers_link_replaces_nothing_and_holds_the_list_to_its_rules(app):
    mine = pasted(app, "Thor\nZeus").address
    before = dict(app.texts)
    app.open(f"/lists/rules/{link_code(EventRules(text=EVENT))}")
    app.tap("Choose my units", player="Ana", role="convoy defender", copy=mine.split("/")[2])
    assert before.items() < app.texts.items()
    assert "70 of 150 pts Legal" in tally(app.tap("Drop Zeus"))
    assert offered(app.open(f"{app.address}/units?q=zeus&among=author")) == []
    app.tap("Done").tap("Send")
    assert "Player: Ana" in app.page.pre.text
    assert "Send the organiser 2 lists" in app.text
    assert app.open(f"/lists/rules/{link_code(EventRules(text='cap = 0'))}").refusal


def test_an_event_file_is_followed_until_it_is_left(app):
    path = pasted(app, "Thor").address
    assert app.post(f"{path}/event", event=Upload("e.toml", b"nonsense")).field == "event"
    assert "70 of 100" in tally(app.post(f"{path}/event", event=Upload("e.toml", EVENT.encode())))
    assert "60 of 100" in tally(app.tap("Stop following"))
    assert "70 of 100" in tally(app.tap("Undo"))


def test_other_screens_add_units_and_lists_are_copied(app):
    key = app.post("/lists/add", unit="Thor").address.split("/")[2]
    assert rows(app.post("/lists/add", unit="Thor", list=key)) == [("Thor", 2)]
    assert app.post("/lists/add", unit="../../pyproject.toml").refusal
    app.tap("Make a copy")
    app.texts["list/later"] = json.dumps({"format": 2})
    assert all(it in app.open("/lists").text for it in ("My list 2", "newer version"))


def test_what_format_1_stored_and_linked_still_opens(app):
    sample = json.loads((COMPATIBILITY / "browser-1" / "army.json").read_text("utf-8"))
    app.texts = sample["texts"]
    app.files = {name: text.encode() for name, text in sample["files"].items()}
    for address, expected in sample["screens"].items():
        assert expected in app.open(address).text
