import statistics
from pathlib import Path

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from mechconvert.conversion import estimate_cost
from mechconvert.conversion.cost import tariff
from mechconvert.units import Boxes, Catalog, Location, WeaponRow
from scripts import fit_cost
from tests.designs import blk, converted, found, mtf

CATALOG = Catalog()
UNITS = st.sampled_from([unit for unit in CATALOG.units if not unit.is_infantry])


def test_the_saved_prices_are_the_scripts():
    assert fit_cost.fit(fit_cost.examples()) == pytest.approx(tariff().prices, abs=0.002)


def test_the_leave_one_out_error_meets_its_target():
    errors = fit_cost.left_out_errors(fit_cost.examples())
    assert len(errors) == 81
    assert statistics.median(errors) <= 0.1115


@settings(max_examples=500)
@given(UNITS, st.sampled_from(list(CATALOG.weapons.values())), st.integers(1, 9))
def test_more_of_anything_never_costs_less(unit, card, more):
    at, boxes = next(iter(unit.locations.items()))
    better = [
        evolve(unit, weapons=(*unit.weapons, WeaponRow(card, {Location.UNLOCATED: more}))),
        evolve(unit, locations={**unit.locations, at: Boxes(boxes.structure, boxes.armour + more)}),
        evolve(unit, move_cm=unit.move_cm + more),
        evolve(unit, jump_cm=unit.jump_cm + more),
        evolve(unit, dissipation=unit.dissipation + more),
    ]
    assert min(map(estimate_cost, better)) >= estimate_cost(unit)


def test_no_real_armed_unit_costs_under_4_and_the_cheap_ones_still_differ(shared):
    units = [each.unit for each in converted(shared / "classic" / "megamek-2025.zip")[0]]
    assert sorted({unit.cost for unit in units if unit.weapons})[:3] == [4, 5, 6]


def test_the_least_of_vehicles_costs_4_once_it_is_armed():
    least = {"armor": [0, 0, 0, 0], "tonnage": "1.0", "cruiseMP": 0}
    assert found(blk(**least), ".blk").unit.cost == 1
    assert found(blk(**least, Front_Equipment="Machine Gun"), ".blk").unit.cost == 4


@pytest.mark.parametrize("command", ["show", "convert"])
def test_an_edited_file_gets_its_new_estimate_and_keeps_its_cost(run, command):
    path = Path(__file__).with_name("edited.toml")
    result = run(command, path, "--json")
    (unit,) = result.json["units"]
    assert (unit["cost"], unit["warnings"][0]["code"]) == (75, "stale-estimate")
    assert f"the estimate is now {estimate_cost(CATALOG.read_unit(path))}" in result.stderr


def test_a_file_as_saved_or_with_a_cost_of_its_own_gets_no_warning():
    saved = found(mtf(left_arm=["ISHeavyPPC"] * 4)).as_toml()
    faster = saved.replace("move_cm = 13", "move_cm = 30")
    own = faster.replace("cost_estimated = true", "")
    assert [len(found(text, ".toml").warnings) for text in (saved, faster, own)] == [0, 1, 0]
