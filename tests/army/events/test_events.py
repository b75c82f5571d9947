import csv
import re
import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

from mechconvert.army import Approval, Event, Scenario, check_entries, event_text, read_event
from mechconvert.core.problems import InputError
from mechconvert.units import Rank
from tests.army.formats.test_formats import workbook
from tests.army.helpers import EXAMPLES, FINDER, HERON

CUP = (EXAMPLES / "event" / "event.toml", EXAMPLES / "event" / "entries")


def send(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def statuses(check):
    return {it.name: [row.status.value for row in it.rows] for it in check.entrants}


def without_fonts(path):
    return re.sub(r"(?s)<style>.*?</style>", "", Path(path).read_text("utf-8"))


@pytest.mark.parametrize("lang", ["en", "es"])
def test_an_event_file_reads_back(tmp_path, lang):
    full = Event(
        name='The "Cup"\\',
        cap=150,
        scenarios=(Scenario.VIP,),
        both_sides=False,
        players=("Ana", "José"),
        highest_rank=Rank.SOLDIER,
        max_copies=2,
        max_infantry_bases=0,
        banned=("Thor",),
        catalog="AB",
        prices={"Pack Hunter": 45},
        copies={"Regular": 4},
        approved=(Approval("Heron", 36, "CD"), Approval("Egret", 9)),
    )
    for event in (full, Event(cap=1)):
        (tmp_path / "event.toml").write_text(event_text(event, lang), "utf-16")
        assert read_event(tmp_path / "event.toml", FINDER.catalog) == event


def test_an_event_file_takes_spanish_words_and_short_names(tmp_path):
    text = 'Cap = 9\nscenarios = ["Oleada Metálica"]\nhighest-rank = “Teniente”\nbanned = ["atlas"]'
    event = read_event(send(tmp_path, {"e.toml": text}) / "e.toml", FINDER.catalog)
    assert (event.scenarios, event.highest_rank) == (("metal-wave",), "lieutenant")
    assert event.banned == ("Atlas K2",)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ('banned = ["Posiedon"]', "unknown-unit"),
        ("prices = { Thor = 0 }", "out-of-range"),
        ('prices = { Atlas = 5, "Atlas K2" = 6 }', "named-twice"),
        ('players = ["José", "jose"]', "named-twice"),
        ("max_copys = 2", "unknown-key"),
        ("format = 2", "newer-format"),
    ],
)
def test_a_mistake_in_an_event_file_has_its_line(tmp_path, line, code):
    with pytest.raises(InputError) as caught:
        read_event(send(tmp_path, {"e.toml": f"cap = 9\n{line}"}) / "e.toml", FINDER.catalog)
    assert [(each.code, each.place.line) for each in caught.value.problems] == [(code, 2)]


def test_new_writes_what_validate_holds_a_list_to(run, tmp_path):
    send(tmp_path, {"heron.toml": HERON, "a.txt": "Heron\nThor", "who.txt": "Ana\n\nLuis\n"})
    command = "event new --cap 99 --approve heron.toml=36 --price thor=63 --players who.txt"
    assert run(*command.split()).exit_code == 0
    (found,) = run("validate", "a.txt", "--event", "event.toml", "--json").json["lists"]
    assert (found["total"], found["problems"]) == (99, [])
    assert read_event("event.toml").players == ("Ana", "Luis")
    assert "--force" in run("event", "new", "--cap", 5).stderr


@pytest.mark.parametrize(
    "flags", ["--ban Thorr", "--price Thor", "--price Thor=0", "--approve Thor=3"]
)
def test_new_refuses_a_mistake(run, tmp_path, flags):
    assert run("event", "new", "--cap", 9, *flags.split()).exit_code == 2
    assert not list(tmp_path.iterdir())


def test_a_changed_price_is_noticed_and_a_new_unit_is_not(run, tmp_path):
    thor = (EXAMPLES.parent / "catalog/units/thor.toml").read_text("utf-8")
    files = {"more/h.toml": HERON, "dear/t.toml": thor.replace("= 60", "= 61"), "a.txt": "Zeus"}
    send(tmp_path, files)
    run("event", "new", "--cap", 99)
    for folder, noticed in (("more", False), ("dear", True)):
        result = run("validate", "a.txt", "--event", "event.toml", "--catalog", folder)
        assert ("fingerprint" in result.stdout) == noticed


def test_the_example_event(run):
    result = run("event", "check", *CUP, "--json")
    assert result.exit_code == 1
    assert [
        (it["player"], it["side"], it["status"], it["total"]) for it in result.json["lists"]
    ] == [
        ("Ana", "attacker", "legal", 100),
        ("Ana", "defender", "legal", 150),
        ("José", "attacker", "legal", 100),
        ("José", "defender", "legal", 146),
        ("Luis", "attacker", "illegal", 114),
        ("Luis", "defender", "illegal", 102),
        ("Marta", "attacker", "legal", 90),
    ]
    assert result.json["missing"] == [{"player": "Marta", "scenario": "convoy", "side": "defender"}]


@pytest.mark.parametrize("lang", ["en", "es"])
def test_what_is_public_shows_no_unit_or_total_and_a_reply_only_its_own(run, lang):
    lists = run("event", "check", *CUP, "--json", "--lang", lang).json["lists"]
    public, private = map(without_fonts, ("results/status.html", "results/report.html"))
    for each in lists:
        for secret in (str(each["total"]), *(unit["name"] for unit in each["units"])):
            assert secret in private
            assert secret not in public
        assert each["player"] in public
    reply = Path("results/replies/Luis.txt").read_text("utf-8")
    assert "Centurian" in reply
    assert not [word for word in ("Ana", "Thor", "Heron", str(EXAMPLES)) if word in reply]


def test_one_bad_file_never_stops_the_rest(tmp_path):
    files = {
        "ana.txt": "Thor",
        "ana.pdf": "%PDF",
        "luis.xlsx": "PK",
        "eva.toml": "units = [",
        "photo.jpg": "",
        "notes.txt": "buy dice",
        "spare.toml": HERON,
        ".DS_Store": b"\x00",
        "~$luis.xlsx": "",
        "zoe.txt": "Zeus",
    }
    event = Event(cap=99, players=("Ana", "Luis", "Eva", "Gil", "Zoé"))
    check = check_entries(event, send(tmp_path, files), FINDER)
    assert statuses(check) == {
        "Ana": ["legal", "illegal"],
        "Eva": ["illegal"],
        "Gil": ["missing"],
        "Luis": ["illegal"],
        "Zoé": ["legal"],
    }
    assert {Path(each.place.source).name for each in check.problems} == {
        "photo.jpg",
        "notes.txt",
        "spare.toml",
    }


def test_a_list_sent_twice_counts_once_but_two_different_ones_are_duplicates(tmp_path):
    files = {"ana.txt": "Thor", "ana (1).txt": "thor 60", "luis.txt": "Thor", "Luis_v2.txt": "Zeus"}
    check = check_entries(Event(cap=99), send(tmp_path, files), FINDER)
    assert statuses(check) == {"ana": ["legal"], "Luis": ["duplicate", "duplicate"]}
    assert not check.passed


def test_names_of_files_and_folders_say_whose_list_it_is_and_what_for(tmp_path):
    files = {
        "Lista Ana María - convoy (defensor).txt": "2x Thor",
        "ana_convoy_attacker.txt": "Thor",
        "Ana/convoy defender.txt": "Zeus",
        "x.txt": "Player: Anna\nConvoy attacker\nThor",
    }
    event = Event(cap=99, scenarios=(Scenario.CONVOY,), players=("Ana", "Ana María"))
    check = check_entries(event, send(tmp_path, files), FINDER)
    assert statuses(check) == {
        "Ana": ["legal", "legal"],
        "Ana María": ["missing", "legal"],
        "Anna": ["illegal"],
    }
    assert "Did you mean Ana" in check.entrant("anna").strays[0].errors[0].text()


def test_with_one_side_either_will_do(tmp_path):
    event = Event(cap=99, scenarios=(Scenario.CONVOY, Scenario.VIP), both_sides=False)
    files = {"ana convoy defender.txt": "Thor", "ana vip attacker.txt": "Thor"}
    assert check_entries(event, send(tmp_path, files), FINDER).passed


def test_a_spreadsheet_of_entries(tmp_path):
    answers = [
        ["Nombre", "Lista"],
        ["Ana", "Thor\nSpider"],
        ["Eva", "Thor\nZeus"],
        ["Ana", "Nyx\nZeus"],
    ]
    book = workbook(Respuestas=answers, Luis=[["Raven"]], Hoja3=[["Thor"]])
    check = check_entries(Event(cap=99), send(tmp_path, {"all.xlsx": book}) / "all.xlsx", FINDER)
    assert statuses(check) == {"Ana": ["duplicate"] * 2, "Eva": ["illegal"], "Luis": ["legal"]}
    assert [each.code for each in check.problems] == ["no-player"]


def test_an_entry_names_no_file_outside_the_entries_folder(tmp_path):
    send(tmp_path, {"heron.toml": HERON, "secret.txt": "Thor", "in/units/heron.toml": HERON})
    (tmp_path / "in" / "link.toml").symlink_to(tmp_path / "heron.toml")
    (tmp_path / "in" / "eva.txt").symlink_to(tmp_path / "secret.txt")
    outside = ["../../heron.toml", "..\\..\\heron.toml", tmp_path / "heron.toml", "../link.toml"]
    send(tmp_path, {"in/Ana/list.txt": "\n".join(map(str, [*outside, "../units/heron.toml"]))})
    check = check_entries(Event(cap=99, approved=(Approval("Heron", 36),)), tmp_path / "in", FINDER)
    (entrant,) = check.entrants
    verdict = entrant.rows[0].verdict
    assert ([each.code for each in verdict.problems], verdict.total) == (["outside-folder"] * 4, 36)
    assert [each.code for each in check.problems] == ["not-a-plain-file"] * 2


@pytest.mark.parametrize("lang", ["en", "es"])
def test_players_text_stays_text_and_steers_no_path(run, tmp_path, lang):
    names = ["../../up", "<script>alert(1)</script>", "=1+1", "@SUM(A1);=2", "CON", "a/b", "a:b:c"]
    lists = "".join(f"Player: {name}\nThor (pilot: <b>x)\n" for name in names)
    send(tmp_path, {"in/all.txt": lists, "e.toml": 'cap = 99\nname = "<i>Cup"'})
    assert run("event", "check", "e.toml", "in", "-o", "out/r", "--lang", lang).exit_code == 0
    replies = [path for path in tmp_path.rglob("*.txt") if path.name != "all.txt"]
    assert [path.parent for path in replies] == [tmp_path / "out/r/replies"] * len(names)
    for page in ("report.html", "status.html"):
        assert not re.search("<script|<b>x|<i>", without_fonts(f"out/r/{page}"))
    lines = Path("out/r/report.csv").read_text("utf-8-sig").splitlines()
    for separator in ",;":
        cells = [cell for row in csv.reader(lines, delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.startswith(("=", "@", "+", "-"))]


def test_our_own_files_among_the_entries_are_no_entries(run, tmp_path):
    send(tmp_path, {"ana.txt": "Thor", "event.toml": "cap = 99"})
    for output in ("results", "results", "again"):
        assert run("event", "check", "event.toml", ".", "-o", output).exit_code == 0
    assert run("event", "check", "event.toml", ".", "-o", ".").exit_code == 2


def test_match_takes_each_players_list_for_the_side(run):
    event, entries = CUP
    result = run("event", "match", event, "marta", "JOSE", "--entries", entries)
    assert result.exit_code == 0
    assert "Marta (attacker) has the lower total, 90 against 146" in result.stdout
    result = run("event", "match", event, entries / "luis-convoy-attacker.txt", entries / "ana.txt")
    assert (result.exit_code, "once both lists are legal" in result.stdout) == (1, True)
    assert (
        "Did you mean Ana"
        in run("event", "match", event, "Anna", "Luis", "--entries", entries).stderr
    )


def test_match_follows_the_sides_that_the_lists_state(run, tmp_path):
    send(tmp_path, {"a.txt": "Convoy defender\n2x Thor", "b.txt": "Zeus"})
    found = run("event", "match", "a.txt", "b.txt", "--cap", 80, "--json").json
    assert [(it["source"], it["cap"]) for it in found["lists"]] == [("b.txt", 80), ("a.txt", 120)]
    assert run("event", "match", "a.txt", "b.txt").exit_code == 2


def test_each_pack_carries_the_checksum_of_the_reply_on_every_sheet(run, tmp_path):
    shutil.copytree(CUP[1] / "Marta", tmp_path / "in" / "Marta")
    run("event", "check", CUP[0], "in")
    checksum = re.search(r"Checksum (\S+):", Path("results/replies/Marta.txt").read_text("utf-8"))[
        1
    ]
    result = run("event", "print", CUP[0], "in")
    assert (result.exit_code, "defender» was not printed: missing" in result.stderr) == (1, True)
    assert [path.name for path in Path("packs").glob("*.pdf")] == ["Marta.pdf"]
    own = PdfReader("packs/Marta.pdf").pages[:4]  # The roster and three record sheets.
    assert all(checksum in page.extract_text() for page in own)
