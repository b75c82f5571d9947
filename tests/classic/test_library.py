import zipfile

import pytest

from mechconvert.classic import Library
from mechconvert.conversion import UnitFinder
from mechconvert.core.problems import AmbiguousNameError, InputError, UnknownNameError
from tests.designs import blk, mtf

FILES = {
    "a.mtf": mtf("chassis:Gato\nclanname:Grey Wolf\nmodel:Prime"),
    "b.mtf": mtf("chassis:Gato\nclanname:Grey Wolf\nmodel:A"),
    "c.MTF": mtf("Version:1.0\nMono (Ape)\n(Standard)"),
    "d.mtf": mtf("chassis:Gùn\nmodel:G-2"),
    "e.mtf": mtf("chassis:Gùn\nmodel:G-2-B"),
    "f.mtf": mtf("chassis:Thor\nmodel:"),
    "g.mtf": "",
    "h.blk": blk(),
    "old/h.blk": blk(),
    "i.blk": blk(Name="Twin"),
    "old/i.blk": blk(Name="Twin", cruiseMP=9),
}


@pytest.fixture(scope="module")
def megamek(tmp_path_factory):
    folder = tmp_path_factory.mktemp("megamek")
    (folder / "data").mkdir()
    with zipfile.ZipFile(folder / "data" / "units.zip", "w") as archive:
        for name, text in FILES.items():
            archive.writestr(name, text)
    return folder


@pytest.mark.parametrize(
    ("typed", "file"),
    [
        ("grey wolf prime", "a.mtf"),
        ("gato prime", "a.mtf"),
        ("Grey Wolf (Gato) Prime", "a.mtf"),
        ("prime", "a.mtf"),
        ("ape", "c.MTF"),
        ("Mono (Ape)", "c.MTF"),
        ("Thor (Standard)", "f.mtf"),
        ("gun g2", "d.mtf"),
        ("probe", "h.blk"),
    ],
)
def test_a_unit_is_found_by_either_name(megamek, typed, file):
    assert Library(megamek).find(typed).source.endswith(f"units.zip/{file}")


def test_a_name_that_fits_several_lists_the_variants(megamek):
    with pytest.raises(
        AmbiguousNameError, match=r"Gato \(Grey Wolf\) A\n  Gato \(Grey Wolf\) Prime"
    ):
        Library(megamek).find("grey wolf")


def test_two_different_files_of_one_name_are_not_chosen_between(megamek):
    with pytest.raises(AmbiguousNameError, match=r"i\.blk, .*old/i\.blk"):
        Library(megamek).find("twin")


def test_the_authors_unit_beats_a_conversion_and_both_are_suggested(megamek):
    finder = UnitFinder(megamek=megamek)
    assert [finder.find(name).official for name in ("Thor", "condor", "ape")] == [True, True, False]
    for typed, meant in (("Spidr", "Spider"), ("gato prim", r"Gato \(Grey Wolf\) Prime")):
        with pytest.raises(UnknownNameError, match=meant):
            finder.find(typed)


def test_a_folder_without_units_says_so(tmp_path):
    with pytest.raises(InputError, match="Name MegaMek's folder"):
        Library(tmp_path).find("Thor")
