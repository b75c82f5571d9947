import subprocess
import sys
from collections import Counter

import pytest
from attrs import evolve

from mechconvert.army.checksums import unit_fingerprint
from mechconvert.classic import Library
from mechconvert.conversion import UnitFinder, convert, shelf
from mechconvert.conversion.equipment import counterpart
from mechconvert.core.data import CATALOG
from mechconvert.core.names import slug
from mechconvert.core.problems import AmbiguousNameError, UnknownNameError
from tests.designs import FINDER, mtf


def test_every_file_is_listed_and_credited():
    files = sorted((CATALOG / "shelf").iterdir())
    assert {file.stem for file in files} == {slug(str(title)) for title in shelf.titles()}
    assert len(files) >= 60
    assert all("MegaMek" in file.read_text("utf-8").partition("\n")[0] for file in files)


def test_each_unit_has_the_figures_of_megameks_file(shared):
    def pieces(design):
        counts = Counter()
        for item in design.equipment:
            if not counterpart(item).counted:
                counts[item.name, item.part, item.mount, item.one_shot] += item.pieces
        return counts

    library = Library(shared / "classic" / "megamek-2025.zip")
    for title, found in zip(shelf.titles(), FINDER.shelf(), strict=True):
        ours, theirs = shelf.design_of(title), library.exactly(str(title)).design()
        assert evolve(ours, equipment=()) == evolve(theirs, equipment=())
        assert pieces(ours) == pieces(theirs), title
        assert found.unit == convert(theirs).unit
        assert unit_fingerprint(found.unit) == unit_fingerprint(convert(theirs).unit)


def test_a_full_name_and_each_name_that_the_catalog_lacks_finds_its_unit():
    for title in shelf.titles():
        names = [name for name in (title.chassis, title.clan_name) if name]
        free = [name for name in names if not FINDER.catalog.matches(name)]
        for name in (str(title), *free, *(f"{name} {title.model}" for name in names)):
            assert FINDER.find(name).unit.name == str(title)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("locust", "Locust LCT-1V"),
        ("Battle Master", "BattleMaster BLR-1G"),
        ("timberwolf", "Mad Cat (Timber Wolf) Prime"),
        ("Mad Cat", "Mad Cat (Timber Wolf) Prime"),
        ("Demolisher", "Demolisher Heavy Tank (Mk. I)"),
        ("Atlas", "Atlas K2"),
        ("Black Hawk", "Black Hawk"),
    ],
)
def test_names(typed, name):
    assert FINDER.find(typed).unit.name == name


def test_nothing_is_guessed():
    with pytest.raises(UnknownNameError, match="Did you mean Locust"):
        FINDER.find("Locost")
    with pytest.raises(AmbiguousNameError, match="Shadow Cat Prime or Shadow Hawk"):
        FINDER.find("Shadow")
    for name in ("Prime", "Locust LCT-1E"):
        with pytest.raises(UnknownNameError):
            FINDER.find(name)


def test_a_force_list_needs_the_whole_name():
    assert FINDER.find_in_force_list("Locust LCT-1V").source == "shelf"
    with pytest.raises(UnknownNameError):
        FINDER.find_in_force_list("Locust")


def test_a_megamek_folder_comes_first_and_the_shelf_fills_its_gaps(tmp_path):
    (tmp_path / "a.mtf").write_text(mtf("chassis:Locust\nmodel:X-1"))
    finder = UnitFinder(megamek=tmp_path)
    assert finder.find("Locust").unit.name == "Locust X-1"
    assert finder.find("Commando").source == "shelf"


def test_it_is_explained_and_its_cost_is_an_estimate(run):
    (unit,) = run("convert", "Locust", "--explain", "--json").json["units"]
    # 8 MP at 2.5 cm each.
    assert (unit["move_cm"], unit["cost_estimated"], unit["source"]) == (20, True, "shelf")
    assert unit["steps"][0]["calculation"] == "8 × 2.5 = 20"


def test_show_mentions_the_shelfs_unit_of_the_same_name(run):
    assert "«Atlas AS7-D»" in run("show", "Atlas").stdout
    assert run("show", "Black Hawk", "--json").json["on_shelf"] == ["Black Hawk (Nova) Prime"]
    assert "shelf" not in run("show", "Zeus").stdout + run("show", "Locust").stdout


def test_a_catalog_name_does_not_load_the_shelf():
    code = (
        "import sys; from mechconvert.conversion import UnitFinder; UnitFinder().find('Thor');"
        "sys.exit(any('shelf' in name or '.classic' in name for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
