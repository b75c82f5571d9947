import io

import pytest
from attrs import evolve
from PIL import Image

from mechconvert.api.army.battle import Battle
from mechconvert.api.long_work import Piece
from mechconvert.api.results import Ending
from mechconvert.api.sheets import Sheets, SheetsRequest, make_sheets
from mechconvert.conversion import UnitFinder
from mechconvert.core.problems import InputError
from mechconvert.core.reading.inputs import Upload
from tests.designs import mtf

WOLF = Upload("wolf.mtf", mtf(chassis="Wolf", model="A").encode())
LIST = Upload("ana.txt", b"Thor\nwolf.mtf\n")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_pack_is_made_from_bytes_alone(tmp_path):
    result = make_sheets(SheetsRequest(sources=LIST, beside=(WOLF,), battle=Battle(cap=500)))
    (pack,) = result.printouts
    assert pack.verdict.legal
    assert "Wolf A" in result.document().html(embed_fonts=False)
    assert result.document().pdf().startswith(b"%PDF")
    assert not list(tmp_path.iterdir())


def test_a_picture_may_be_an_upload():
    png = io.BytesIO()
    Image.new("RGB", (40, 20), "red").save(png, "PNG")
    request = SheetsRequest(sources=WOLF, picture=Upload("me.png", png.getvalue()), rank="captain")
    result = make_sheets(request)
    assert result.printouts[0].sheet.picture.shape == 2
    assert "data:image/jpeg" in result.document().html(embed_fonts=False)


@pytest.mark.parametrize("is_absolute", [False, True])
def test_no_name_in_a_list_reaches_the_disk(tmp_path, is_absolute):
    (tmp_path / "wolf.mtf").write_bytes(WOLF.data)
    line = str(tmp_path / "wolf.mtf") if is_absolute else "wolf.mtf"
    request = SheetsRequest(sources=Upload("ana.txt", line.encode()))
    assert make_sheets(request, UnitFinder()).printable
    result = make_sheets(request)
    assert result.ending is Ending.UNREADABLE
    with pytest.raises(InputError, match="there is no file"):
        result.document()


def test_no_name_in_a_request_reaches_the_disk(tmp_path):
    (tmp_path / "ana.txt").write_text("Thor")
    (tmp_path / "event.toml").write_text('name = "Open"\ncap = 200\n')
    Image.new("RGB", (4, 4)).save(tmp_path / "me.png")
    in_event = Battle(event="event.toml")
    for request in (
        SheetsRequest(sources="ana.txt"),
        SheetsRequest(sources=Upload("bea.txt", b"Thor"), battle=in_event),
    ):
        assert make_sheets(request, UnitFinder()).printable
        assert not make_sheets(request).printable
    with pytest.raises(InputError, match=r"me\.png"):
        make_sheets(SheetsRequest(sources="Thor", picture="me.png"))


@pytest.mark.parametrize("count", [2, 7])
def test_pieces_join_into_the_whole(count):
    request = SheetsRequest(sources=[LIST, "Thor", WOLF, "Nobody", "Thor"], one_file=False)
    pieces = [make_sheets(evolve(request, piece=Piece(n + 1, count))) for n in range(count)]
    joined, whole = Sheets.joined(pieces), make_sheets(request)
    assert list(joined.documents()) == list(whole.documents())
    assert (joined.text(), joined.ending) == (whole.text(), Ending.FAILED)
    names = [name for name, _ in joined.documents()]
    assert names == ["Thor.pdf", "Wolf A.pdf", "Thor (2).pdf", "ana.pdf"]
