"""The figures that hold for every unit: the dice, the special rules and the standard values."""

from functools import cache
from typing import NamedTuple

from mechconvert.core.data import figures
from mechconvert.units.terms import Die, Keyword, Trait, WeightClass


class Standard(NamedTuple):
    """What a unit has where its own sheet prints no other figure."""

    jump_defence: int
    rotor_defence: int
    ams_dice: int
    ams_heat: int
    stealth_heat: int
    shield_boxes: int
    narrow_defence: int
    heat_track: list[int]
    super_heavy_heat_track: list[int]


class SpecialRule(NamedTuple):
    """Where a keyword or a trait is written, and whether players resolve it on the table."""

    section: str | None = None
    on_table: bool = False


@cache
def standard() -> Standard:
    """The standard values."""
    return Standard(**figures("rulebook")["standard"])


def faces(die: Die) -> tuple[int, ...]:
    """The six numbers on a die. The location, side and critical dice have `symbols`."""
    return tuple(figures("dice")["numbers"][die])


def symbols(die: Die) -> tuple[str, ...]:
    """The six symbols on the location, side or critical die; nothing for a die of numbers."""
    return tuple(figures("dice")["symbols"].get(die, ()))


def special_rule(rule: Keyword | Trait) -> SpecialRule:
    """A keyword's or a trait's entry in the catalog."""
    return SpecialRule(**figures("keywords" if isinstance(rule, Keyword) else "traits")[rule])


def weight_class(tons: float) -> WeightClass:
    """The class of a mech or a vehicle (§4.8)."""
    heaviest = figures("rulebook")["heaviest"]
    fitting = (WeightClass(name) for name, most in heaviest.items() if tons <= most)
    return next(fitting, WeightClass.SUPER_HEAVY)
