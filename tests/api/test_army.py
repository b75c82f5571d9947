"""Lists and tournaments from bytes alone. Prices are those on the author's record sheets."""

import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from attrs import evolve
from openpyxl import Workbook

from mechconvert.api.army.battle import Battle, referee_for
from mechconvert.api.army.building import BuildRequest, build_forces
from mechconvert.api.army.event_check import EventCheckRequest, EventReport, check_event
from mechconvert.api.army.event_match import MatchRequest, check_match
from mechconvert.api.army.event_new import CustomUnit, NewEventRequest, create_event
from mechconvert.api.army.event_print import EventPacks, EventPacksRequest, make_event_packs
from mechconvert.api.army.validating import ValidateRequest, Validation, validate_lists
from mechconvert.api.long_work import Piece
from mechconvert.api.results import Ending
from mechconvert.core.problems import MechconvertError
from mechconvert.core.reading.inputs import Upload
from tests.army.helpers import HERON, codes, units

BATTLE = Battle(cap=200)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def upload(name, text):
    return Upload(name, text.encode())


def workbook():
    book, data = Workbook(), io.BytesIO()
    book.active.append(["Unit", "Count"])
    book.active.append(["Spider", 3])
    book.save(data)
    return Upload("list.xlsx", data.getvalue())


LISTS = (
    upload("list.txt", "3x Spider"),
    upload("list.csv", "Unit,Count\nSpider,3"),
    upload("list.toml", 'units = [{name = "Spider", count = 3}]'),
    workbook(),
)
ENTRIES = EventCheckRequest(
    event=upload("cup/event.toml", 'cap = 200\nplayers = ["Ana", "Luis", "Marta", "Zoe"]'),
    entries="cup/in",
    uploads=(
        upload("cup/in/Ana/list.txt", "3x Spider"),
        upload("cup/in/Luis.txt", "20x Spider"),
        upload("cup/in/Marta/heron.toml", HERON),
        upload("cup/in/Marta/list.txt", "heron.toml"),
    ),
)


@pytest.mark.parametrize("file", LISTS, ids=lambda file: file.name)
def test_each_format_is_checked_from_its_bytes(file):
    result = validate_lists(ValidateRequest(lists=(file,), battle=BATTLE))
    assert [(units(each), each.total) for each in result.verdicts] == [([("Spider", 3)], 51)]
    assert "51 of 200" in result.text()


def test_a_megamek_force_list_is_read_from_its_bytes():
    file = upload("force.mul", '<unit><entity chassis="Spider" model="SDR-5V"/></unit>')
    (verdict,) = validate_lists(ValidateRequest(lists=(file,), battle=BATTLE)).verdicts
    assert "Spider SDR-5V" in verdict.army_list.entries[0].classic_names


def test_a_list_finds_its_unit_among_the_uploads():
    lists, heron = (upload("a/list.txt", "heron.toml"),), upload("a/heron.toml", HERON)
    result = validate_lists(ValidateRequest(lists=lists, battle=BATTLE, uploads=(heron,)))
    assert (result.ending, len(result.verdicts[0].members)) == (Ending.DONE, 1)


def test_no_name_reaches_the_disk(tmp_path):
    (tmp_path / "heron.toml").write_text(HERON, "utf-8")
    (tmp_path / "Ana.txt").write_text("Spider")
    for name in ("heron.toml", (tmp_path / "heron.toml").as_posix()):
        request = ValidateRequest(lists=(upload("list.txt", name), "Ana.txt"), battle=BATTLE)
        named, path = validate_lists(request).files
        assert (codes(named.verdicts[0]), path.readable) == (["no-file"], False)
        rules = f'cap = 200\n[[approved]]\nname = "Mine"\nprice = 5\nfile = "{name}"'
        battle = Battle(event=upload("event.toml", rules))
        request = ValidateRequest(lists=(upload("list.txt", "Mine"),), battle=battle)
        assert validate_lists(request).verdicts[0].members == ()
    with pytest.raises(MechconvertError):
        check_event(EventCheckRequest(event=ENTRIES.event, entries=str(tmp_path)))


def test_an_event_is_checked_and_reported_with_no_file_on_disk(tmp_path):
    report = check_event(ENTRIES)
    statuses = {each.name: each.rows[0].status for each in report.check.entrants}
    assert statuses == {"Ana": "legal", "Luis": "illegal", "Marta": "illegal", "Zoe": "missing"}
    files = report.files()
    assert {"report.csv", "report.html", "status.html"} < files.keys()
    assert "3x Spider: 51" in files["replies/Ana.txt"]
    assert "cup" not in files["replies/Ana.txt"]
    assert list(tmp_path.iterdir()) == []


def test_a_new_event_brings_its_approved_units_along():
    heron = upload("units/heron.toml", HERON)
    made = create_event(NewEventRequest(cap=200, approve=(CustomUnit(heron, 77),)))
    event, ana = upload("event.toml", made.file_text()), made.event.approved[0].name
    request = EventCheckRequest(event=event, entries=".", uploads=(heron, upload("Ana.txt", ana)))
    check = check_event(request).check
    assert (check.problems, check.entrant("Ana").legal_lists[0].total) == ((), 77)


def test_entries_may_be_one_spreadsheet():
    sheet = upload("all.csv", "Player,Unit\nAna,3x Spider\nLuis,2x Spider")
    battle = Battle(event=ENTRIES.event)
    result = check_match(MatchRequest(first="Ana", second="Luis", battle=battle, entries=sheet))
    assert result.match.chooser.army_list.player == "Luis"


def test_a_built_force_is_a_list_that_passes():
    request = BuildRequest(battle=Battle(cap=60), owned=LISTS[0], seed=1)
    saved = upload("force.csv", build_forces(request).file_text("force.csv"))
    assert validate_lists(ValidateRequest(lists=(saved,))).verdicts[0].total == 51


PACKS = EventPacksRequest(event=ENTRIES.event, entries="cup/in", uploads=ENTRIES.uploads)


def test_packs_come_back_as_documents():
    (name, document), *others = make_event_packs(PACKS).documents.items()
    assert (name, others) == ("Ana.pdf", [])
    assert "Spider" in document.html(embed_fonts=False)


@pytest.mark.parametrize(
    ("call", "whole", "result"),
    [
        (validate_lists, ValidateRequest(lists=LISTS, battle=BATTLE), Validation),
        (check_event, ENTRIES, EventReport),
        (make_event_packs, PACKS, EventPacks),
    ],
)
def test_long_work_tells_its_progress_and_its_pieces_join(call, whole, result):
    told = []
    at_once = call(whole, progress=lambda *step: told.append(step))
    assert told == [(0, 4), (1, 4), (2, 4), (3, 4), (4, 4)]
    joined = result.joined([call(evolve(whole, piece=Piece(at, 5))) for at in range(1, 6)])
    assert (joined.as_json(), joined.text()) == (at_once.as_json(), at_once.text())


@pytest.mark.parametrize(
    "make",
    [
        lambda: Battle(cap=0),
        lambda: Battle(scenario="picnic"),
        lambda: ValidateRequest(lists=()),
        lambda: BuildRequest(battle=Battle()),
        lambda: BuildRequest(battle=BATTLE, count=21),
        lambda: NewEventRequest(cap=200, highest_rank="king"),
    ],
)
def test_a_request_refuses_a_wrong_value(make):
    with pytest.raises(MechconvertError):
        make()


def test_threads_share_a_referee_and_no_file_sways_the_next(monkeypatch):
    monkeypatch.setattr("mechconvert.army.checking.unit_lookup.MOST_UNKNOWN_NAMES", 2)
    referee = referee_for(BATTLE)
    files = [upload("list.txt", f"Spider\nQqq{'z' * at}") for at in range(8)]
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(referee.check_file, [*files, *LISTS * 2]))
    assert [codes(each) for (each,) in found] == [["unknown-unit"]] * 8 + [[]] * 8
