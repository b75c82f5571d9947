"""A tournament, from its rules to its standings, without a browser."""

import io
import json
import tomllib
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from mechconvert.api.army.own_list import EventRules
from mechconvert.army import check_entries, read_event, reply_text
from mechconvert.army.checking.referee import Referee
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.reading.inputs import Upload
from mechconvert.web import pausing
from mechconvert.web.app import App
from mechconvert.web.host import Host
from mechconvert.web.links import from_link
from tests.web.client import Client, words

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/event"
HOSTILE = '<img src=x onerror=alert(1)> & "co"'


def folder(path, top):
    files = sorted(it for it in path.rglob("*") if it.is_file())
    return [Upload(f"{top}/{it.relative_to(path).as_posix()}", it.read_bytes()) for it in files]


def text_file(name, text):
    return Upload(name, text.encode())


def opened(app, *files):
    app.post("/events/open", files=list(files))
    assert not app.refusal, app.refusal
    return app.address.rpartition("/")[0]


def saved_file(app, at, what="event"):
    return app.post(f"{at}/download", what=what).download


def rules_of(app, at):
    return read_event(saved_file(app, at))


def status_of(app, at):
    app.open(f"{at}/entries").finish()
    rows = app.page.select(".event-entrants li")
    return {
        it.strong.text: [words(tag).split()[-1] for tag in it.select(".event-status")]
        for it in rows
    }


@pytest.fixture
def cup(app):
    """The example's folder, dropped whole."""
    return opened(app, *(it for it in folder(EXAMPLE, "cup") if "finished" not in it.name))


@pytest.fixture
def plain(app):
    app.open("/events").tap("Create the tournament", name="Club night", cap=100)
    return app.address.rpartition("/")[0]


def test_the_screen_sets_every_rule_of_the_file(app, plain):
    general = {"cap": 150, "scenarios": ["convoy", "vip"], "sides": "either", "edition": "2026"}
    app.send("#general", **general, rank="soldier", max_copies=2, max_infantry_bases=0)
    app.tap("Add", players="Ana\n\nJosé\n").tap("Ban it", unit="Poseidon")
    app.tap("Set", unit="Thor", price=70, copies=1)
    file = saved_file(app, plain)
    found = tomllib.loads(file.text())
    del found["catalog"]
    assert file.name == "club-night.toml"
    assert found == {
        "format": 1,
        "name": "Club night",
        "cap": 150,
        "edition": 2026,
        "both_sides": False,
        "scenarios": ["convoy", "vip"],
        "players": ["Ana", "José"],
        "highest_rank": "soldier",
        "max_copies": 2,
        "max_infantry_bases": 0,
        "banned": ["Poseidon"],
        "prices": {"Thor": 70},
        "copies": {"Thor": 1},
    }
    assert "one mech or vehicle in a list.\nmax_copies = 2\n" in file.text()
    assert '[prices]\nThor = 70\n# "Pack Hunter" = 45\n\n# One' in file.text()
    app.send("#general", max_copies="").tap("Remove the rules for Thor").tap("Remove Ana")
    event = rules_of(app, plain)
    assert (event.max_copies, event.prices, event.copies) == (None, {}, {})
    assert event.players == ("José",)
    assert "in a list.\n# max_copies = 2\n" in saved_file(app, plain).text()
    app.open(f"{plain}/rules").tap("Remove José").tap("Undo")
    assert rules_of(app, plain).players == ("José",)


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_an_organisers_comments_and_spellings_stay(app, encoding, end):
    text = (
        '# Ask Marta\nCap = 100  # was 90\nscenarios = ["Convoy"]\n\n'
        '[prices]\n"pack hunter" = 45  # too good\n'
    )
    at = opened(app, Upload("mine.toml", text.replace("\n", end).encode(encoding)))
    assert saved_file(app, at) == text_file("mine.toml", text)
    app.send("#general", cap=120, max_copies=2).tap("Set", unit="Pack Hunter", price=50)
    after = saved_file(app.tap("Set", unit="Thor", price=9), at).text()
    assert all(it in after for it in ("# Ask Marta", "Cap = 120  # was 90", '["Convoy"]'))
    assert '"pack hunter" = 50  # too good' in after
    event = rules_of(app, at)
    assert (event.max_copies, event.prices) == (2, {"Pack Hunter": 50, "Thor": 9})


@pytest.mark.parametrize(
    ("action", "values", "field"),
    [
        ("rules", {"cap": "lots"}, "cap"),
        ("limit", {"unit": "Thor"}, "price"),
        ("limit", {"unit": "Thorr", "ban": "yes"}, "unit"),
        ("join", {"players": " "}, "players"),
        ("join", {"players": "x" * 500}, "players"),
        ("approve", {"custom": "Thor"}, "custom"),
        ("approve", {"custom": "../../etc/hosts.toml"}, "custom"),
        ("approve-file", {"design": text_file("a.toml", "kind = ")}, "design"),
        ("entries", {"files": text_file("all.zip", "no zip")}, "files"),
        ("paste", {"message": "\n"}, "message"),
        ("announce", {"notes": "x" * 3000}, "notes"),
        ("pair", {"last": 0}, None),
        ("result", {"round": 1, "first": "Ana", "second": "Luis", "result": "first"}, None),
        ("entry/remove", {"file": "entries/gone.txt"}, None),
        ("print", {"what": "packs"}, None),
        ("tables", {}, None),
    ],
)
def test_a_wrong_value_is_told_beside_its_field_and_changes_nothing(
    app, plain, action, values, field
):
    before = dict(app.texts)
    app.post(f"{plain}/{action}", **values)
    assert app.refusal
    assert "mechconvert event" not in app.refusal
    assert "--" not in app.refusal
    assert (app.field, app.texts) == (field, before)


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"ana.txt": "Thor"}, "none of these is an event file"),
        ({"a.toml": "cap = 1", "b.toml": "cap = 2"}, "more than one"),
        ({"a.toml": "cap = 100\nbanned = ['Thorr']"}, "a.toml, line 2"),
        ({"a.toml": "cap = 100", "a.rounds.toml": "format = 9\nrounds = []"}, "a.rounds.toml"),
    ],
)
def test_files_that_are_no_tournament_are_refused(app, files, said):
    app.post("/events/open", files=[text_file(*each) for each in files.items()])
    assert said in app.refusal
    assert not app.texts


def test_the_link_holds_the_rules_and_nothing_of_any_player(app, cup):
    app.post(f"{cup}/limit", unit="Heron", copies=1)
    app.open(f"{cup}/announce").send("form[data-live]", notes="9 May, at the library")
    link = app.page.select_one("input[name=link]")["value"]
    assert link.startswith("https://example.org/app/#/lists/rules/")
    rules = from_link(link.rpartition("/")[2], EventRules)
    event = read_event(rules.upload)
    assert (event.cap, event.banned, event.prices) == (100, ("Poseidon",), {"Pack Hunter": 45})
    page = app.tap("Print the announcement").printed
    assert page.select_one(".link a")["href"] == link
    assert page.select_one(".link img")
    assert "9 May, at the library" in page.text
    for public in (rules.text, page.text, app.tap("The rules as a file").download.text()):
        assert not any(secret in public.lower() for secret in ("heron", "marta", "josé"))


def test_entries_are_judged_and_answered_as_at_the_command_line(app, cup):
    assert status_of(app, cup) == {
        "Luis": ["illegal", "illegal"],
        "Marta": ["legal", "missing"],
        "Ana": ["legal", "legal"],
        "José": ["legal", "legal"],
    }
    assert "2 of 4 ready" in app.text
    check = check_entries(read_event(EXAMPLE / "event.toml"), EXAMPLE / "entries")
    results = zipfile.ZipFile(io.BytesIO(app.tap("Download them all").download.data))
    assert {"report.html", "report.csv", "status.html"} < set(results.namelist())
    reply = reply_text(check, check.entrant("Luis"))
    assert results.read("replies/Luis.txt").decode() == reply
    app.tap("Luis attacker")
    assert app.page.select_one("[data-copy]")["data-copy"] == reply
    assert app.tap("Download").download == text_file("Luis.txt", reply)
    lines = {
        words(it.select_one(".event-sent")): words(it) for it in app.page.select(".event-lines li")
    }
    assert "highest rank is Lieutenant" in lines["Atlas K2 (captain)"]
    assert "Did you mean Centurion" in lines["Centurian"]
    assert "Error" not in lines["Spider"]
    assert "14 over" in app.text


def test_packs_carry_the_checksums_of_the_replies(app, cup):
    check = check_entries(read_event(EXAMPLE / "event.toml"), EXAMPLE / "entries")
    printed = app.open(f"{cup}/entries").send("#printing form").printed.text
    assert all(it.checksum in printed for each in check.entrants for it in each.legal_lists)
    assert "Thor" not in app.send("#printing form", what="status").printed.text


def test_an_entry_is_mended_replaced_removed_and_put_back(app, plain):
    app.post(f"{plain}/entries", files=text_file("Ana.txt", "Thor\nZeus\nCenturion"))
    assert status_of(app, plain) == {"Ana": ["illegal"]}
    app.tap("Ana illegal").tap("Change or remove")
    stale = app.page.select_one("#text")
    app.tap("Save and check again", text="Thor")
    assert "60/100" in app.text
    assert "has changed" in app.send(stale).refusal
    app.open(app.address).tap("Change or remove").send(
        ".drop", files=text_file("new.csv", "Unit\nSpider")
    )
    assert (app.page.h1.text, "17/100" in app.text) == ("Ana", True)
    app.tap("Change or remove").tap("Remove from the entries")
    assert "No list has arrived" in app.text
    app.tap("Restore").tap("Restore")
    assert status_of(app, plain) == {"Ana": ["legal"]}


@pytest.mark.parametrize(
    ("names", "players"),
    [
        (["May/Ana.txt", "May/Luis.txt"], {"Ana", "Luis"}),
        (["May/Ana/list.txt", "May/Luis/list.txt"], {"Ana", "Luis"}),
        (["Marta/final.txt"], {"Marta"}),
        (["../../Ana.txt", ".DS_Store"], {"Ana"}),
    ],
)
@pytest.mark.parametrize("as_zip", [False, True])
def test_a_folder_gives_a_players_name_only_if_it_is_one(app, plain, names, players, as_zip):
    files = [text_file(name, "Thor") for name in names]
    if as_zip:
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w") as archive:
            for file in files:
                archive.writestr(file.name, file.data)
        files = [Upload("Marta.zip" if players == {"Marta"} else "entries.zip", data.getvalue())]
    app.post(f"{plain}/entries", files=files)
    assert set(status_of(app, plain)) == players


def test_a_pasted_message_belongs_to_whoever_it_names_or_to_its_sender(app, plain):
    app.post(f"{plain}/paste", message="Player: Ana\nThor")
    app.post(f"{plain}/paste", message="Spider", sender="Luis")
    app.post(f"{plain}/paste", message="Zeus")
    assert status_of(app, plain) == {"Ana": ["legal"], "Luis": ["legal"]}
    assert "whose list this is cannot be told" in app.text


def test_a_unit_is_approved_beside_its_line_and_its_file_is_saved(app, plain, tmp_path):
    heron = (EXAMPLE / "entries/Marta/heron.toml").read_bytes()
    sent = [Upload("Marta/heron.toml", heron), text_file("Marta/list.txt", "heron.toml")]
    app.post(f"{plain}/entries", files=sent)
    assert status_of(app, plain) == {"Marta": ["approval"]}
    app.tap("Marta needs your approval").tap("Approve Heron", price=41)
    assert "41/100" in app.text
    assert "approved at 41" in app.open(f"{plain}/entry?file=entries/Marta/heron.toml").text
    assert status_of(app, plain) == {"Marta": ["legal"]}
    assert "Heron" not in app.open(f"{plain}/announce").tap("Print the announcement").printed.text

    bundle = saved_file(app, plain, "all")
    zipfile.ZipFile(io.BytesIO(bundle.data)).extractall(tmp_path)
    check = check_entries(read_event(tmp_path / "club-night.toml"), tmp_path / "entries")
    assert (check.passed, check.entrants[0].legal_lists[0].total) == (True, 41)
    again = opened(app, bundle)
    assert again != plain
    assert status_of(app, again) == {"Marta": ["legal"]}
    app.open(f"{again}/rules").tap("Withdraw the approval of Heron")
    assert status_of(app, again) == {"Marta": ["approval"]}


def test_a_unit_approved_for_everyone_can_be_named_and_is_announced(app, plain):
    heron = Upload("heron.toml", (EXAMPLE / "entries/Marta/heron.toml").read_bytes())
    app.post(f"{plain}/approve-file", design=heron).post(
        f"{plain}/approve", custom="heron", price=50
    )
    app.post(f"{plain}/paste", message="Player: Ana\n2x Heron")
    assert "100/100" in app.open(f"{plain}/player?name=Ana").text
    app.post(f"{plain}/paste", message="Hi,\n\nHeron\n\n> Spider\n> Raven", sender="Bo")
    assert "50/100" in app.open(f"{plain}/player?name=Bo").text
    assert "Heron" in app.open(f"{plain}/announce").tap("Print the announcement").printed.text
    alone = opened(app, saved_file(app, plain))
    assert "did not come with the event" in app.text
    assert "did not come" not in app.post(f"{alone}/approve-file", design=heron).text


@pytest.mark.parametrize("in_one_file", [False, True])
def test_many_lists_show_progress_can_be_stopped_and_are_checked_once(
    app, plain, monkeypatch, in_one_file
):
    checked, check = [], Referee.check
    monkeypatch.setattr(Referee, "check", lambda *given: checked.append(1) or check(*given))
    files = [text_file(f"{at}.txt", f"Player: Pilot {at}\nThor") for at in range(90)]
    form = text_file(
        "form.csv", "Player,Unit\n" + "".join(f"Pilot {at},Thor\n" for at in range(90))
    )
    app.open(f"{plain}/entries").send(".drop", files=form if in_one_file else files)
    bar, so_far = app.page.select_one("progress"), len(checked)
    assert 0 < so_far < 90
    assert int(bar["value"]) / int(bar["max"]) == pytest.approx(so_far / 90, abs=0.02)
    assert not app.tap("Cancel").page.select("form[data-auto]")
    assert app.page.select("#sent li")
    assert len(checked) == so_far
    assert "90 of 90 ready" in app.tap("Go on checking").finish().text
    app.tap("Pilot 42 legal").tap("Download")
    assert len(checked) == 90


def test_a_step_that_is_long_has_its_bar_put_up_first(app, plain):
    rows = "".join(f"Pilot {at},Thor,{' ' * 40}\n" for at in range(201))
    app.open(f"{plain}/entries").send(".drop", files=text_file("form.csv", f"Player,Unit,\n{rows}"))
    assert app.page.select_one("progress")["value"] == "0"
    assert "Pilot 200" in app.finish().tap("Spreadsheet").download.text()
    assert app.waited == ["Writing the replies and reports…"]
    first = [it.text for it in app.page.select(".event-entrants strong")]
    second = [it.text for it in app.tap("2").page.select(".event-entrants strong")]
    assert (len(first), len({*first, *second})) == (150, 201)


def test_pairing_packs_and_replies_pause_and_come_out_whole(app, cup, monkeypatch):
    monkeypatch.setattr(pausing, "PIECE_SECONDS", 0)
    app.open(f"{cup}/rules").tap("Set", unit="Zeus", copies=9)  # So the check is still to do.
    names = zipfile.ZipFile(io.BytesIO(app.post(f"{cup}/reports").download.data)).namelist()
    assert len(names) == 3 + 4
    printed = app.post(f"{cup}/print", what="packs\nAna\nJosé").printed.text
    assert "Ana" in printed
    assert "José" in printed
    assert len(seats(app.post(f"{cup}/pair", last=0))) == 2
    assert [it.split()[0] for it in dict.fromkeys(app.waited)] == [
        "Checking",
        "Writing",
        "Laying",
        "Pairing",
    ]


def seats(app):
    forms = app.page.select(".event-table")
    return [
        [it.select_one(f"[name={seat}]")["value"] for seat in ("first", "second")] for it in forms
    ]


def points(app, at):
    rows = app.open(f"{at}/standings").page.select("tbody tr")
    return {words(it.th): int(it("td")[1].text) for it in rows}


def test_rounds_are_paired_scored_and_corrected_by_taps(app, cup):
    app.open(f"{cup}/rounds").tap("Pair round 1")
    assert [it.text for it in app.page.select("#not-ready a")] == ["Luis", "Marta"]
    (one, two), (three, four) = seats(app)
    assert one in app.send("#slips form").printed.text
    app.send("#table-1-1", result="first").send("#table-1-1", result="second")
    assert f"Before: {one} wins" in words(app.notice)
    app.send("#table-1-2", result="draw").tap("Take the result back")
    assert "1 result to come" in app.text
    app.send("#table-1-1", result="second")
    assert points(app, cup) == {two: 3, three: 1, four: 1, one: 0}

    app.open(f"{cup}/rounds").tap("Add", players="Irene").post(f"{cup}/drop", name=one)
    pair = app.page.select_one("#next form[action$=pair]")
    app.send(pair)
    assert {name for table in seats(app) for name in table} == {two, three, four, "Irene"}
    assert "has changed" in app.send(pair).refusal
    app.open(f"{cup}/rounds").tap("Bring back")
    assert "Pair it afresh" in app.text
    before = seats(app)
    assert "has the bye" in app.tap("Pair afresh").text
    assert seats(app.tap("Undo")) == before
    app.open(f"{cup}/rounds?round=1").send("#table-1-2", result="first")
    assert points(app, cup) == {two: 3, three: 3, four: 0, one: 0, "Irene": 0}
    rounds = tomllib.loads(saved_file(app, cup, "rounds").text())["rounds"]
    assert [it["winner"] for it in rounds[0]["tables"]] == [two, three]


def test_the_command_lines_finished_event_opens_with_its_standings(app):
    files = folder(EXAMPLE / "finished", "finished")
    at = opened(app, *files)
    assert points(app, at) == {"Ana": 9, "Marta": 4, "José": 3, "Irene": 2, "Luis (dropped)": 1}
    assert "Ana,9,3" in app.tap("Spreadsheet").download.text()
    assert {saved_file(app, at, it).data for it in ("event", "rounds")} == {it.data for it in files}


def test_serve_takes_no_rounds_from_its_own_folder(monkeypatch):
    monkeypatch.chdir(EXAMPLE / "finished")
    app = Client(App(Host(installed=True, finder=UnitFinder())))
    at = opened(app, Upload.of("event.toml"))
    assert Path("event.rounds.toml").exists()
    assert set(points(app, at).values()) == {0}


def test_the_projector_shows_nothing_of_any_list(app, cup):
    app.post(f"{cup}/pair", last=0).open(f"{cup}/projector")
    assert all(name in app.text for name in ("Ana", "José", "Luis", "Marta", "Round 1"))
    assert not any(it in str(app.page) for it in ("Heron", "Cougar", "legal", "/100", "/entries"))


@pytest.mark.parametrize("locale", ["en", "es"])
def test_names_stay_text_on_every_screen(app, locale):
    app.locales = [locale]
    at = app.post("/events/new", name=HOSTILE, cap=100).address.rpartition("/")[0]
    app.post(f"{at}/join", players=f"{HOSTILE}\nAna").post(f"{at}/announce", notes=HOSTILE)
    app.post(f"{at}/paste", message=f"Thor\n# {HOSTILE}", sender=HOSTILE).post(f"{at}/pair", last=0)
    assert not app.refusal
    links = [it["href"][1:] for it in app.open(f"{at}/entries").page.select("main li a")]
    steps = ("rules", "announce", "entries", "rounds", "standings", "projector")
    for address in ("/events", *(f"{at}/{step}" for step in steps), *links):
        assert not app.open(address).refusal
        assert not app.page.select("[onerror]")
        assert "onerror" in app.text


def test_a_tournament_and_a_link_of_format_1_open(app):
    sample = json.loads((ROOT / "tests/compatibility/browser-1/event.json").read_text("utf-8"))
    app.texts, app.files = (
        sample["texts"],
        {it: text.encode() for it, text in sample["files"].items()},
    )
    at = f"/{next(iter(app.texts))}"
    assert status_of(app, at) == {"Luis": ["missing"], "Ana": ["legal"]}
    assert points(app, at) == {"Ana": 3, "Luis": 0}
    assert read_event(from_link(sample["link"], EventRules).upload).approved[0].price == 36


@pytest.mark.parametrize(
    ("players", "sheets", "found"),
    [
        ("", ["Ana", "Luis", "Marta"], {"Ana", "Luis", "Marta"}),
        ("Ana\nLuis", ["Ana", "Luis"], {"Ana", "Luis"}),
        ("", ["Herons", "Spare"], {"Irene"}),
    ],
)
def test_a_workbook_may_have_a_sheet_for_each_player(app, plain, players, sheets, found):
    book, data = Workbook(), io.BytesIO()
    book.remove(book.active)
    for sheet in map(book.create_sheet, sheets):
        sheet.append(["Unit"])
        sheet.append(["Thor"])
    book.save(data)
    app.post(f"{plain}/join", players=players)
    app.post(f"{plain}/entries", files=Upload("Irene.xlsx", data.getvalue()))
    assert status_of(app, plain) == {name: ["legal"] for name in found}


def test_each_unit_stands_beside_its_own_words(app, cup):
    app.open(f"{cup}/player?name=Marta")
    read = [words(it) for it in app.page.select(".units .event-read")]
    assert read == ["Heron (not the author's): 36", "Cougar: 41", "Demon Medium Tank: 13"]
