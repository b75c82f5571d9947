"""A tournament's files with no disk, and its check a step or a piece at a time."""

import io
import zipfile
from pathlib import Path

import pytest
from attrs import evolve

from mechconvert.api import EventCheckRequest, EventReport, check_event
from mechconvert.api.army.event_check import checking_event, results_as_zip
from mechconvert.api.army.event_entries import in_place_of, message_entry
from mechconvert.api.army.event_folder import open_event_folder
from mechconvert.api.folders import unpacked, zipped
from mechconvert.api.long_work import Piece
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.reading.inputs import Upload, text_file
from mechconvert.core.steps import finish

EVENT = text_file("cup.toml", 'cap = 100\n[[approved]]\nname = "Heron"\nprice = 9\nfile = "h.toml"')
FORM = text_file("in/form.csv", "Player,Unit\n" + "".join(f"P{at},Thor\n" for at in range(12)))
CHAT = text_file(
    "in/chat.txt",
    "1/5/26, 10:00 - Ana: Thor\n1/5/26, 11:00 - Bo: Zeus\n1/5/26, 12:00 - Ana: Gracias",
)


def names(files):
    return [each.name for each in files]


def test_a_dropped_folder_is_sorted_out_and_its_zip_opens_the_same():
    others = ("h.toml", "May/Ana.txt", "May/Bo.txt", "out/.mechconvert-results", "out/a.txt", ".x")
    files = [EVENT, text_file("cup.rounds (1).toml", "format = 1\ndropped = []")]
    files += (text_file(name, 'kind = "mech"') for name in others)
    folder = open_event_folder([Upload("all.zip", zipped(files))])
    assert (folder.event, folder.rounds) == (EVENT, "format = 1\ndropped = []\n")
    assert names(folder.units) == ["h.toml"]
    assert names(folder.entries) == ["entries/Ana.txt", "entries/Bo.txt"]
    assert names(unpacked([folder.as_zip()]))[:2] == ["cup/cup.toml", "cup/cup.rounds.toml"]
    assert open_event_folder([folder.as_zip()]) == folder


def test_a_message_or_a_correction_is_named_for_whose_it_is():
    taken = ["entries/Ana (pasted message).txt"]
    assert message_entry("Thor", "Ana", taken).name == "entries/Ana (pasted message) (2).txt"
    assert message_entry("Thor", "", taken, "es").name == "entries/Mensaje pegado.txt"
    assert in_place_of("entries/Bo.txt", FORM, taken) == Upload("entries/Bo.csv", FORM.data)


@pytest.mark.parametrize("entries", ["in", FORM.name])
def test_each_list_of_one_spreadsheet_is_a_step(entries):
    steps = checking_event(EventCheckRequest(event=EVENT, entries=entries, uploads=(FORM,)))
    shares = [next(steps) for _ in range(12)]
    assert shares == sorted(shares)
    assert len(set(shares)) >= 11
    check = finish(steps).check
    assert [each.legal_lists[0].total for each in check.entrants] == [60] * 12


@pytest.mark.parametrize("entries", ["in", FORM.name, CHAT.name])
def test_pieces_join_into_the_whole_check(entries):
    request = EventCheckRequest(event=EVENT, entries=entries, uploads=(FORM, CHAT))
    pieces = [check_event(evolve(request, piece=Piece(at, 3))) for at in (1, 2, 3)]
    assert EventReport.joined(pieces).check == check_event(request).check


def test_the_zip_of_results_holds_the_command_lines_files():
    report = check_event(EventCheckRequest(event=EVENT, entries=CHAT))
    archive = zipfile.ZipFile(io.BytesIO(finish(results_as_zip(report))))
    assert {it: archive.read(it).decode() for it in archive.namelist()} == report.files()
    assert archive.read("replies/Ana.txt").decode() == report.reply("ana")


def test_the_saved_decisions_still_name_their_lists():
    sample = Path(__file__).parents[1] / "compatibility/decisions-format-1"
    request = EventCheckRequest(event=str(sample / "cup.toml"), entries=str(sample / "entries"))
    check = check_event(request, UnitFinder()).check
    assert {it.name: it.legal_lists[0].total for it in check.entrants} == {"Ana": 34, "Bo": 25}
    assert check.passed
