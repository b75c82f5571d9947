"""The figures that hold for every unit: the dice, the special rules and the standard values."""

from collections.abc import Mapping
from functools import cache, lru_cache

from attrs import frozen

from mechconvert.core.edition import DEFAULT_EDITION, Edition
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
    changed: Mapping[Edition, Mapping[Die, tuple[int, ...]]]


@cache
def rulebook() -> Rulebook:
    """The figures that hold for every unit."""
    return game_numbers("rulebook", Rulebook)


@cache
def standard() -> Standard:
    """The standard values."""
    return rulebook().standard


def faces(die: Die, edition: Edition = DEFAULT_EDITION) -> tuple[int, ...]:
    """The six numbers on a die. The location, side and critical dice have `symbols`."""
    dice = game_numbers("dice", _Dice)
    return dice.changed.get(edition, {}).get(die) or dice.numbers[die]


def symbols(die: Die) -> tuple[str, ...]:
    """The six symbols on the location, side or critical die; nothing for a die of numbers."""
    return game_numbers("dice", _Dice).symbols.get(die, ())


def special_rule(rule: Keyword | Trait, edition: Edition = DEFAULT_EDITION) -> SpecialRule:
    """Where a keyword or a trait is written, and who resolves it."""
    if edition is Edition.Y2024 or rule is Keyword.REAR:
        return rule.entry
    # The later edition wrote down every rule that the first lacks, and gave some an effect.
    section = rule.entry.section or ("5.4" if isinstance(rule, Keyword) else "5.5")
    gained_effect = rule in (Keyword.STABILISED, Trait.CAN_OPENER)
    return SpecialRule(section, rule.entry.on_table and not gained_effect)


@lru_cache(maxsize=512)
def weight_class(tons: float) -> WeightClass:
    """The class of a mech or a vehicle (§4.8)."""
    fitting = (name for name, most in rulebook().heaviest.items() if tons <= most)
    return next(fitting, WeightClass.SUPER_HEAVY)
