"""Lists as phones and home-made sheets lay them out. Thor 60, Zeus 51, Raven 25, Behemoth II 49."""

import zipfile
from pathlib import Path

import pytest

from mechconvert import Upload
from mechconvert.army import Approval, Event, Referee
from mechconvert.conversion import UnitFinder
from mechconvert.core.problems import InputError
from mechconvert.core.reading.inputs import Uploads
from tests.army.helpers import EXAMPLES, referee


def read(text, name="list.txt"):
    verdicts = referee().check_file(Upload(name, text.encode()))
    told = [it.code for each in verdicts for it in (*each.errors, *each.warnings)]
    return [each.total for each in verdicts], told


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("Hi Sam - Thor, Zeus", 111),
        ("Hola Sam: Thor y Zeus. ¡Gracias!", 111),
        ("Hi Sam, Thor and Zeus please", 111),
        ("Thor · Zeus | Raven", 136),
        ("Thor | 60\nZeus / 51 pts", 111),
        ("Thor\n2️⃣ Zeus", 162),
        ("1️⃣ Thor\n1️⃣ Zeus\n2️⃣ Raven", 161),
        ("1️⃣ Thor\n2️⃣ Zeus\n3️⃣ Raven", 136),
        ("Mechs\n1️⃣ Thor\n2️⃣ Zeus\nVehicles\n1️⃣ Behemoth II", 160),
        ("Mechs\n1️⃣ Thor\nVehicles\n1️⃣ Behemoth II", 109),
        ("Thor\nZeus ✖️2", 162),
        ("Thor\n2 ✖️ Zeus", 162),
        ("25/12/26, 10:01 - Ana: Thor\nZeus <This message was edited>", 111),
        ("[25/12/26, 10:01:00] Ana: Thor\nZeus \u200e<Se editó este mensaje.>", 111),
        ("Ana wrote:\n> Thor\n> Zeus\n\nThanks,\nBo", 111),
    ],
)
def test_a_clear_text_gets_its_total_and_no_warning(text, total):
    assert read(text) == ([total], [])


@pytest.mark.parametrize(
    ("text", "totals", "code"),
    [
        ("Thor / Zeus", [111], "maybe-either"),
        ("Thor\nZeus\n\nAna / Luis", [111], "no-such-unit"),
        ("Thor\n✖️ Zeus", [60], "unit-in-aside"),
        ("Thor\nZeus 👎", [60], "unit-in-aside"),
        ("Thor\nZeus\ny otro más", [111], "change-in-aside"),
        ("Thor\nZeus\nI want a second one of the last", [111], "change-in-aside"),
        ("Name: Ana\nThor\nName: Luis\nZeus", [60, 51], "maybe-pilot-lines"),
        ("Thor\nRaven\n\n> Zeus", [85], "quoted-mail"),
        ("The Herons\n\n> Thor\n> Zeus", [111], "no-such-unit"),
        ("On Friday, Ana wrote:\n> Zeus\n\nThor\nRaven", [85], "quoted-mail"),
    ],
)
def test_a_doubtful_text_gets_a_warning(text, totals, code):
    found, told = read(text)
    assert (found, set(told)) == (totals, {code})


@pytest.mark.parametrize(
    ("text", "total", "left_out"),
    [
        ("Mechs,Vehicles\nThor,Behemoth II\nZeus,", 160, 0),
        ("Mechs;Vehículos;Infantería\nThor;;\nZeus;Behemoth II;", 160, 0),
        ("Mech,Qty,,Vehicle,Qty\nThor,1,,Behemoth II,2\n,,,Behemoth II,1", 207, 0),
        ("Qty,Mech,Qty,Vehicle\n2,Thor,1,Behemoth II", 169, 0),
        ("Mechs,Vehicles\n~~Thor~~,~~Behemoth II~~\nZeus,", 51, 2),
        ("Mechs,Pts,Vehicles,Pts\nThor,60,Behemoth II,49\nTotal,60,Total,49", 109, 0),
        ("Mech,Units\nThor,2", 120, 0),
        ("Unit,Take?\nThor,yes\nZeus,no\nRaven,", 60, 2),
        ("Unidad;Coste;¿La llevo?\nThor;60;✓\nZeus;51;", 60, 1),
        ("Selected,Unit\nTRUE,Thor\nFALSE,Zeus", 60, 1),
        ("Unit,Take?\nThor,\nZeus,", 111, 0),
        ("Unit,Type\nThor,Mech\nZeus,Reserve", 60, 1),
        ("Unit,Notes\nThor,\nZeus,no", 60, 1),
        ("Unit,Notes\nThor,no\nZeus,no", 111, 0),
    ],
)
def test_a_sheet_counts_what_is_taken_and_warns_of_the_rest(text, total, left_out):
    assert read(text, "list.csv") == ([total], ["unit-in-aside"] * left_out)


def test_each_player_has_their_own_mechs_and_vehicles():
    sheet = "Player,Mechs,Vehicles\nAna,Thor,Behemoth II\n,Raven,\nBo,Zeus,\nCy,,Behemoth II"
    assert read(sheet, "all.csv") == ([134, 51, 49], [])


def test_an_unclear_tick_is_an_error():
    assert "bad-answer" in read("Unit,Take?\nThor,yes\nZeus,perhaps", "list.csv")[1]


@pytest.mark.parametrize(
    ("name", "total", "left_out"),
    [
        ("bullets.docx", 119, 1),
        ("table.docx", 152, 1),
        ("formulas.ods", 94, 0),
        ("struck.ods", 94, 1),
    ],
)
def test_files_that_libreoffice_saved(name, total, left_out):
    (verdict,) = referee().check_file(Path(__file__).parents[1] / "libreoffice" / name)
    assert (verdict.total, verdict.legal, len(verdict.warnings)) == (total, True, left_out)


def test_a_mail_that_is_no_text_is_refused_by_name():
    with pytest.raises(InputError, match=r"bad\.eml"):
        read("\x00\x01", "bad.eml")


def test_an_approved_shelf_unit_keeps_its_short_name_beside_megamek(tmp_path):
    lince = (EXAMPLES / "classic" / "lince.mtf").read_text("utf-8")
    for model in ("A", "B"):
        text = lince.replace("Lince", "Locust").replace("LNC-3", model)
        (tmp_path / f"{model}.mtf").write_text(text, "utf-8")
    finder, entry = UnitFinder(megamek=tmp_path), Upload("list.txt", b"Locust")
    event = Event(cap=100, approved=(Approval("Locust LCT-1V", 14),))
    (approved,) = Referee(event=event, finder=finder).check_file(entry)
    (casual,) = Referee(cap=100, finder=finder).check_file(entry)
    assert (approved.legal, approved.total, casual.legal) == (True, 14, False)


def test_a_platoons_training_is_told_in_words_and_not_by_its_tag(shared):
    with zipfile.ZipFile(shared / "classic" / "infantry-2025.zip") as archive:
        files = (archive.read(name) for name in archive.namelist())
        trained = next(it for it in files if b"<specialization>" in it and b"\nLeg" in it)
    files = Uploads([Upload("a.blk", trained), Upload("list.txt", b"a.blk")])
    (verdict,) = Referee(cap=100, finder=UnitFinder(files=files)).check_file("list.txt")
    said = " ".join(it.text("es") for it in verdict.problems)
    assert "entrenamiento especial" in said
    assert said.count("<specialization>") == said.count("(<specialization>)")
