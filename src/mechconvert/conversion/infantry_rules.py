"""The numbers of our house rule for infantry: `catalog/conversion/infantry.toml` explains each."""

from collections.abc import Mapping
from functools import cache

from attrs import frozen

from mechconvert.classic.design import Motive
from mechconvert.core.game_numbers import game_numbers
from mechconvert.units.terms import Keyword, Trait

Bands = tuple[tuple[int, int, int], ...]


@frozen
class SmallArm:
    """The card that a family of troops' weapons takes."""

    card: str
    lacks: tuple[Keyword, ...] = ()
    bands: Bands = ()
    larger: str = ""
    small_tubes: int = 0
    one_shot_tubes: int = 0
    platoon_bands: Bands = ()


@frozen
class _Suits:
    defence: tuple[int, ...]
    booster_mp: tuple[int, ...]
    heaviest_can_opener: int
    unused_jump_mp: int
    most_weapons: int


@frozen
class _Platoon:
    mp: int
    jump_cm: int = 0
    runs: bool = False
    traits: tuple[Trait, ...] = ()
    silhouette: str = "infantry"


@frozen
class _FieldGuns:
    move_cm: int
    boxes: int
    cards: Mapping[str, str]


@frozen
class _ProtoMechs:
    least_boxes: int
    points_per_ton: int
    cards: Mapping[str, str]
    launchers: Mapping[str, tuple[int, ...]]


@frozen
class _Cost:
    least: int
    base: float
    firepower_per_point: int
    defence_die: float
    jump: float
    trait: float
    paid_traits: tuple[Trait, ...]
    box: float
    free_boxes: int
    artillery_pips: int


@frozen
class HouseRule:
    """The whole table."""

    least_move_cm: int
    soldiers_per_base: int
    traits: Mapping[str, Trait]
    weapons: Mapping[str, SmallArm]
    suits: _Suits
    platoons: Mapping[Motive, _Platoon]
    field_guns: _FieldGuns
    protomechs: _ProtoMechs
    cost: _Cost


@cache
def rules() -> HouseRule:
    """The house rule's numbers."""
    return game_numbers("conversion/infantry", HouseRule)
