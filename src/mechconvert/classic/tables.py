"""Classic BattleTech's tables in `catalog/classic`, whose files explain each field."""

from collections.abc import Mapping
from functools import cache

from attrs import frozen

from mechconvert.core.game_numbers import game_numbers


@frozen
class _Mechs:
    structure: Mapping[int, tuple[int, int, int, int, int]]


@frozen
class Vehicles:
    """The weight limit of each kind of vehicle, and the armours by their number in a file."""

    heaviest: Mapping[str, int]
    armour: Mapping[str, str]


@frozen
class KnownItem:
    """An item's critical slots, its Clan version's if they differ, and its other spellings."""

    slots: int = 0
    clan_slots: int | None = None
    also: tuple[str, ...] = ()


@frozen
class KnownEquipment:
    """Every item by name, and the patterns of what is not equipment."""

    construction: tuple[str, ...]
    items: Mapping[str, KnownItem]


@frozen
class InfantryEquipment:
    """The patterns that tell what troops carry, and the platoons that are refused."""

    construction: tuple[str, ...]
    armour: Mapping[str, str]
    refused: Mapping[str, tuple[str, ...]]
    patterns: Mapping[str, str]


def infantry_equipment() -> InfantryEquipment:
    """The table of what troops carry."""
    return game_numbers("classic/infantry", InfantryEquipment)


@cache
def internal_structure() -> Mapping[int, tuple[int, int, int, int, int]]:
    """A mech's head, centre torso, side torso, arm and leg, by its tons."""
    return game_numbers("classic/mechs", _Mechs).structure


def vehicles() -> Vehicles:
    """The table of vehicles."""
    return game_numbers("classic/vehicles", Vehicles)


@cache
def known_equipment() -> KnownEquipment:
    """The table of equipment."""
    return game_numbers("classic/equipment", KnownEquipment)
