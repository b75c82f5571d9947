import io
import zipfile

import pytest

from mechconvert.api.long_work import Piece
from mechconvert.api.units.browsing import UnitList, UnitsRequest, list_units
from mechconvert.conversion import UnitFinder
from mechconvert.core.problems import AmbiguousNameError
from mechconvert.core.reading.inputs import NO_FILES, Upload
from tests.designs import mtf

CLAN = "chassis:Zorro\nclanname:Fox\nmodel:"
FILES = {
    "a.mtf": mtf(f"{CLAN}A", mass=55, left_arm=["Medium Laser"] * 2),
    "b.mtf": mtf(f"{CLAN}B", mass=55, jump_mp=0),
    "c.mtf": mtf(f"{CLAN}C", mass=55, left_arm=["Large Laser"] * 12, right_arm=["PPC"] * 12),
    "d.mtf": mtf(f"{CLAN}Prime", mass=70),
    "e.mtf": mtf(mass=55),
    "broken.mtf": "nothing",
}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "lib").mkdir()
    for name, text in FILES.items():
        (tmp_path / "lib" / name).write_text(text)
    return tmp_path / "lib"


def names(result):
    return [unit["name"] for unit in result.json["units"]]


def test_clan_names_of_a_weight_that_jump_under_a_cost(run, folder):
    wanted = ("--clan-name", "--min-tons", 50, "--max-tons", 60, "--jumps", "--max-cost", 44)
    result = run("units", "--from", folder, *wanted, "--json")
    assert (names(result), result.exit_code) == (["Zorro (Fox) A"], 0)
    assert [error["source"] for error in result.json["errors"]] == [str(folder / "broken.mtf")]
    assert "2× Medium laser" in run("units", "--from", folder, *wanted).stdout


def test_a_saved_folder_and_the_shelf_are_searched_only_on_request(run, folder, monkeypatch):
    assert "No MegaMek folder is set" in run("units", "--megamek").stderr
    monkeypatch.setenv("MECHCONVERT_MEGAMEK", str(folder))
    assert len(names(run("units", "--json"))) == 94
    assert len(names(run("units", "--megamek", "--json"))) == 5
    assert names(run("units", "atlas", "--shelf", "--json")) == ["Atlas AS7-D"]
    assert names(run("units", "atlas", "--all", "--json")) == ["Atlas AS7-D", "Atlas K2"]


def test_a_folder_without_units_is_an_error(run, tmp_path):
    assert run("units", "--from", tmp_path).exit_code == 2


def test_an_uploaded_zip_is_searched_in_pieces():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in FILES.items():
            archive.writestr(name, text)
    finder = UnitFinder(megamek=Upload("units.zip", data.getvalue()), files=NO_FILES)

    def part(piece):
        among = ("shelf", "megamek")
        return list_units(UnitsRequest(among=among, sort="cost", piece=piece), finder)

    whole = part(Piece())
    assert UnitList.joined(part(Piece(number, 3)) for number in (3, 1, 2)) == whole
    assert len(whole.units) == len(finder.shelf()) + 5


def test_variants_show_their_weapons_and_cost_with_the_usual_one_first(run, folder):
    cost = run("show", "Zorro A", "--from", folder, "--json").json["units"][0]["cost"]
    _, usual, second, *_ = run("show", "Zorro", "--from", folder).stderr.splitlines()
    assert usual.startswith("  Zorro (Fox) Prime")
    assert second == f"  Zorro (Fox) A  ~{cost} points: 2× Medium laser"


def test_the_usual_variant_of_real_units(shared):
    finder = UnitFinder(megamek=shared / "classic" / "megamek-2025.zip")
    usual = {"Locust": "Locust LCT-1V", "Cicada": "Cicada CDA-2A", "Trebuchet": "Trebuchet TBT-5N"}
    for name, variant in usual.items():
        with pytest.raises(AmbiguousNameError, match=f"usual one:\n  {variant} "):
            finder.find(name)
