import statistics

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from mechconvert.conversion import estimate_cost
from mechconvert.conversion.cost import tariff
from mechconvert.units import Boxes, Catalog, Location, WeaponRow
from scripts import fit_cost

CATALOG = Catalog()
UNITS = st.sampled_from([unit for unit in CATALOG.units if not unit.is_infantry])


def test_the_saved_prices_are_the_scripts():
    assert fit_cost.fit(fit_cost.examples()) == pytest.approx(tariff().prices, abs=0.002)


def test_the_leave_one_out_error_meets_its_target():
    errors = fit_cost.left_out_errors(fit_cost.examples())
    assert len(errors) == 81
    assert statistics.median(errors) <= 0.12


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
