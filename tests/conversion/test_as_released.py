"""What the first release gave. Every value in `released/` was recorded from it: edit none."""

import json
from pathlib import Path

import pytest

from mechconvert.army import Referee, catalog_fingerprint, read_event, unit_fingerprint
from mechconvert.conversion import UnitFinder
from mechconvert.units import Catalog
from tests.designs import FINDER, converted

RELEASED = Path(__file__).parent / "released"
NAMES = json.loads((RELEASED / "names.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def megamek(shared):
    return shared / "classic" / "megamek-2025.zip"


@pytest.fixture(scope="module")
def finder(megamek):
    return UnitFinder(megamek=megamek)


def test_the_catalogs_fingerprint():
    assert catalog_fingerprint(Catalog()) == "CA06-978F-5285"


def test_names_find_the_units_that_they_found():
    assert {name: FINDER.find(name).unit.name for name in NAMES["alone"]} == NAMES["alone"]


def test_names_find_the_units_that_they_found_beside_megamek(finder):
    names = NAMES["alone"] | NAMES["with_megamek"]
    found = {name: finder.find(name) for name in names}
    assert {name: each.unit.name for name, each in found.items()} == names
    assert "shelf" not in {each.source for each in found.values()}


def test_every_real_units_fingerprint(megamek):
    """The file has each fingerprint's first group, in the order of the units' sources."""
    codes = (RELEASED / "fingerprints.txt").read_text("utf-8").split()
    units = sorted(converted(megamek)[0], key=lambda each: f"{each.source}|")
    changed = [
        each.unit.name
        for each, code in zip(units, codes, strict=True)
        if not unit_fingerprint(each.unit).startswith(code)
    ]
    assert changed == []


def test_approvals_of_classic_units_hold_with_their_prices_and_checksum(finder):
    referee = Referee(event=read_event(RELEASED / "event.toml"), finder=finder)
    (verdict,) = referee.check_file(RELEASED / "list.txt")
    assert (verdict.legal, verdict.total, verdict.checksum) == (True, 201, "BA35-79CF")


def test_a_saved_unit_keeps_its_card_and_its_cost_without_a_warning(run):
    result = run("show", RELEASED / "buggy.toml", "--json")
    (unit,) = result.json["units"]
    assert (unit["cost"], unit["weapons"][0]["bands"], result.stderr) == (1, [[1, 15, 1]], "")
