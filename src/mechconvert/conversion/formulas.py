"""The numbers in the rulebook's conversion (§1.2)."""

from collections.abc import Mapping
from functools import cache

from attrs import frozen

from mechconvert.core.game_numbers import game_numbers
from mechconvert.units.terms import WeightClass


@frozen
class Formulas:
    """`catalog/conversion/formulas.toml`, which explains each field."""

    cm_per_mp: float
    tons_per_move_heat: float
    extra_jump_heat: int
    cm_per_walking_die: float
    cm_per_running_die: float
    heat_per_dissipation: float
    boxes_per_point: float
    boxes_per_turret_point: float
    tons_per_vehicle_structure: float
    least_structure: int
    wing_jump_cm: int
    wing_dissipation: int
    guns_per_array: int
    size: Mapping[WeightClass, int]


@cache
def formulas() -> Formulas:
    """The rulebook's numbers."""
    return game_numbers("conversion/formulas", Formulas)
