"""A force list gets the unit that MegaMek would give it, or an error."""

import base64
import gzip
import zipfile

import pytest

from mechconvert.army import Referee
from mechconvert.classic import Library
from mechconvert.conversion import UnitFinder
from mechconvert.core.problems import AmbiguousNameError, UnknownNameError
from tests.designs import blk, mtf

CHANGES = """# old|new
Oldest T-1|Older T-1
Older T-1|Plain T-1
Gato (Wolf) A|Plain T-1
Loop A|Loop B
Loop B|Loop A
"""
FILES = {
    "plain.mtf": mtf("chassis:Plain\nmodel:T-1"),
    "customs/plain.mtf": mtf("generator:MekHQ\nchassis:Plain\nmodel:T-1"),
    "longer.mtf": mtf("chassis:Simple\nmodel:T-1 Mk II"),
    "gato.mtf": mtf("chassis:Gato\nclanname:Wolf\nmodel:A"),
    "bare.blk": blk(),
    "twin.blk": blk(Name="Twin"),
    "customs/twin.blk": blk(Name="Twin", cruiseMP=9),
}


@pytest.fixture(params=["in the folder", "beside the zip", "in the zip"])
def megamek(request, tmp_path):
    folder = tmp_path / "data" / "mekfiles"
    folder.mkdir(parents=True)
    with zipfile.ZipFile(folder / "unit_files.zip", "w") as archive:
        for name, text in FILES.items():
            archive.writestr(name, text)
        if request.param == "in the zip":
            archive.writestr("name_changes.txt", CHANGES)
        else:
            (folder / "name_changes.txt").write_text(CHANGES, newline="\r\n")
    return tmp_path if request.param == "in the folder" else folder / "unit_files.zip"


def check(tmp_path, megamek, entities):
    (tmp_path / "force.mul").write_text(f"<unit>{entities}</unit>")
    referee = Referee(finder=UnitFinder(megamek=megamek), cap=500)
    return referee.check_file(tmp_path / "force.mul")[0]


def test_whole_names_old_and_new(megamek):
    library = Library(megamek)
    names = ("Plain T-1", "Oldest T-1", "Gato (Wolf) A", "Probe (Standard)")
    gives = [str(library.in_force_list(name).title) for name in names]
    assert gives == ["Plain T-1", "Plain T-1", "Gato (Wolf) A", "Probe"]


def test_a_similar_unit_is_only_suggested(megamek):
    library = Library(megamek)
    for name, says in [
        ("Simple T-1", "Simple T-1 Mk II"),
        ("Wolf A", r"Gato \(Wolf\) A"),
        ("Plain T1", "Plain T-1"),
        ("Loop A", "name_changes.txt"),
    ]:
        with pytest.raises(UnknownNameError, match=says):
            library.in_force_list(name)
    with pytest.raises(AmbiguousNameError, match="several files that differ"):
        library.in_force_list("Twin")


def test_a_list_is_checked_by_those_names(tmp_path, megamek):
    renamed = '<entity chassis="Older" model="T-1"/><entity chassis="Pilot" model="Ana"/>'
    result = check(tmp_path, megamek, renamed)
    assert result.legal
    assert "on-foot" in [each.code for each in result.problems]
    assert not check(tmp_path, megamek, '<entity chassis="Simple" model="T-1"/>').legal


@pytest.mark.parametrize(
    ("text", "file_name"), [(blk(), "Probe.BLK"), (blk(), ""), (mtf(), "Probe.mtf"), (mtf(), "")]
)
def test_a_design_inside_the_list(tmp_path, text, file_name):
    packed = base64.b64encode(gzip.compress(text.encode())).decode()
    design = f'<construction_data filename="{file_name}">{packed}</construction_data>'
    assert check(tmp_path, None, f'<entity chassis="Probe">{design}</entity>').legal


def test_megameks_own_name_changes(shared):
    library = Library(shared / "classic" / "megamek-2025.zip")
    lines = (shared / "classic" / "name_changes.txt").read_text("utf-8").splitlines()
    changes = [line.split("|") for line in lines if line.startswith("A") and "|" in line]
    renamed = [
        (old, entry)
        for old, new in changes
        if not library.matches(old)
        and len(entries := library.matches(new)) == 1
        and str((entry := entries[0]).title) == new
    ]
    assert renamed
    assert all(library.in_force_list(old) == entry for old, entry in renamed)
