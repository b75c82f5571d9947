import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from attrs import evolve

from mechconvert.api.long_work import Piece
from mechconvert.api.results import Ending
from mechconvert.api.settings import SettingsRequest, review_settings
from mechconvert.api.units.browsing import UnitsRequest, list_units
from mechconvert.api.units.converting import ConvertedUnits, ConvertRequest, convert_units
from mechconvert.api.units.looking_up import (
    UnitRequest,
    WeaponsRequest,
    list_weapons,
    show_unit,
)
from mechconvert.classic import library
from mechconvert.conversion import Batch, UnitFinder
from mechconvert.core.problems import InputError
from mechconvert.core.reading.inputs import NO_FILES, Upload, Uploads
from mechconvert.core.settings import Settings
from tests.designs import mtf


def mech(model):
    return mtf(chassis="Wolf", model=model).encode()


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return Upload("units.zip", data.getvalue())


MIXED = zipped({"a.mtf": mech("A"), "b.mtf": b"", "c/a.mtf": mech("A"), "d.mtf": mech("D")})


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_file_converts_from_bytes_alone(tmp_path, capsys):
    result = convert_units(ConvertRequest(sources=[Upload("wolf.mtf", mech("A"))], explain=True))
    unit = result.units[0].unit
    assert (unit.move_cm, unit.dissipation) == (13, 14)  # The rulebook's worked example.
    assert "5 × 2,5 = 12,5" in result.text("es")
    assert json.loads(json.dumps(result.as_json()))["units"][0]["source"] == "wolf.mtf"
    saved = Upload("wolf.toml", result.one_file("wolf.toml").encode())
    assert show_unit(UnitRequest(unit=saved)).found.unit == unit
    assert (list(tmp_path.iterdir()), capsys.readouterr()) == ([], ("", ""))


def test_a_zip_converts_past_a_bad_file_and_tells_its_progress():
    told = []
    result = convert_units(ConvertRequest(sources=MIXED), progress=lambda *it: told.append(it))
    assert [name for name, _ in result.files()] == ["Wolf A.toml", "Wolf A (2).toml", "Wolf D.toml"]
    assert [failure.source for failure in result.failures] == ["units.zip/b.mtf"]
    assert result.ending is Ending.FAILED
    assert told == [(done, 4) for done in range(5)]


@pytest.mark.parametrize("count", [1, 3, 7])
def test_pieces_join_into_the_whole(count):
    request = ConvertRequest(sources=[MIXED, "Nobody"], cost=9)
    pieces = [convert_units(evolve(request, piece=Piece(n, count))) for n in range(count, 0, -1)]
    assert ConvertedUnits.joined(pieces) == convert_units(request)


def test_no_name_reaches_the_disk(tmp_path):
    (tmp_path / "wolf.mtf").write_bytes(mech("A"))
    (tmp_path / "units.zip").write_bytes(MIXED.data)
    names = ["wolf.mtf", str(tmp_path / "wolf.mtf"), str(tmp_path), ".", "units.zip/a.mtf"]
    for name in names:
        assert convert_units(ConvertRequest(sources=name), UnitFinder()).units
        assert not convert_units(ConvertRequest(sources=name)).units
        with pytest.raises(InputError):
            show_unit(UnitRequest(unit=name))
        with pytest.raises(InputError):
            review_settings(SettingsRequest(settings=Settings(name), new=True))


def test_one_upload_is_never_read_in_place_of_another():
    twins = [Upload("wolf.mtf", mech("A")), Upload("./wolf.mtf", mech("B"))]
    with pytest.raises(InputError, match="two different files have this name"):
        convert_units(ConvertRequest(sources=twins))


@pytest.mark.parametrize(
    ("kind", "values"),
    [
        (ConvertRequest, {"sources": []}),
        (ConvertRequest, {"sources": "Thor", "cost": 0}),
        (UnitsRequest, {"sort": "colour"}),
        (UnitsRequest, {"kinds": ("boat",)}),
        (UnitsRequest, {"min_cost": -1}),
        (WeaponsRequest, {"keywords": ("shiny",)}),
    ],
)
def test_a_request_checks_its_own_limits(kind, values):
    with pytest.raises(InputError):
        kind(**values)


def test_the_catalog_is_searched_in_the_language_asked_for():
    assert "Thor" in [found.unit.name for found in list_units(UnitsRequest(name="thor")).units]
    assert list_weapons(WeaponsRequest(name="pulsos", lang="es")).cards
    assert not list_weapons(WeaponsRequest(name="pulsos")).cards


def test_threads_share_a_finder_and_a_batch(monkeypatch):
    many = zipped({f"{n:02}.mtf": mech(f"M{n}") for n in range(24)})
    names, indexed, classic_files = [f"Wolf M{n}" for n in range(24)], [], library.classic_files
    monkeypatch.setattr(
        library, "classic_files", lambda *it: indexed.append(1) or classic_files(*it)
    )
    finder = UnitFinder(megamek=many, files=Uploads([many]))
    with ThreadPoolExecutor(6) as threads, Batch(["units.zip"], finder) as batch:
        assert [found.unit.name for found in threads.map(finder.find, names)] == names
        read = threads.map(lambda _: [found.unit.name for (found,) in batch], range(6))
        assert list(read) == [names] * 6
    assert len(indexed) == 1


def test_threads_share_one_warning_of_a_stale_folder():
    warnings = []
    finder = UnitFinder(megamek=Upload("mm.zip", b"junk"), files=NO_FILES, if_stale=warnings.append)
    with ThreadPoolExecutor(6) as threads:
        found = list(threads.map(finder.find, ["Batería láser"] * 12))
    assert all(each.official for each in found)
    assert [each.code for each in warnings] == ["stale-folder"]
