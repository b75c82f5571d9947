"""The figures that hold for every unit: the dice, the special rules and the standard values."""

from collections.abc import Mapping

from attrs import frozen

from mechconvert.core.game_numbers import game_numbers
from mechconvert.units.terms import Die, Keyword, SpecialRule, Trait, WeightClass


@frozen
class Standard:
    """What a unit has where its own sheet prints no other figure."""

    jump_defence: int
    rotor_defence: int
    ams_dice: int
    ams_heat: int
    stealth_heat: int
    shield_boxes: int
    narrow_defence: int
    heat_track: tuple[int, ...]
    super_heavy_heat_track: tuple[int, ...]


@frozen
class Experience:
    """The battles survived that earn a rank, and its pilot actions a turn."""

    battles: int
    actions: int


@frozen
class Rulebook:
    """`catalog/rulebook.toml`."""

    silhouettes: tuple[str, ...]
    heaviest: Mapping[WeightClass, int]
    ranks: Mapping[str, Experience]
    standard: Standard


@frozen
class _Dice:
    numbers: Mapping[Die, tuple[int, ...]]
    symbols: Mapping[Die, tuple[str, ...]]


def rulebook() -> Rulebook:
    """The figures that hold for every unit."""
    return game_numbers("rulebook", Rulebook)


def standard() -> Standard:
    """The standard values."""
    return rulebook().standard


def faces(die: Die) -> tuple[int, ...]:
    """The six numbers on a die. The location, side and critical dice have `symbols`."""
    return game_numbers("dice", _Dice).numbers[die]


def symbols(die: Die) -> tuple[str, ...]:
    """The six symbols on the location, side or critical die; nothing for a die of numbers."""
    return game_numbers("dice", _Dice).symbols.get(die, ())


def special_rule(rule: Keyword | Trait) -> SpecialRule:
    """Where a keyword or a trait is written, and who resolves it."""
    return rule.entry


def weight_class(tons: float) -> WeightClass:
    """The class of a mech or a vehicle (§4.8)."""
    fitting = (name for name, most in rulebook().heaviest.items() if tons <= most)
    return next(fitting, WeightClass.SUPER_HEAVY)
