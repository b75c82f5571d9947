"""The numbers of catalog/army.toml, which explains each one."""

from collections.abc import Mapping

from attrs import frozen

from mechconvert.core.game_numbers import game_numbers
from mechconvert.units.terms import Kind, Trait


@frozen
class SideRules:
    """What a scenario asks of one side."""

    cap_percent: int = 100
    kinds: tuple[Kind, ...] = tuple(Kind)
    models: int | None = None
    dearest: int | None = None
    vip_traits: tuple[Trait, ...] = ()

    def cap(self, agreed: int) -> int:
        """The side's own cap."""
        return agreed * self.cap_percent // 100

    def allows(self, kind: Kind, price: int) -> bool:
        """Whether the side may have a model of some kind and price."""
        return kind in self.kinds and price <= (self.dearest or price)


@frozen
class Distances:
    """Distances on the table, in centimetres."""

    apart: int
    ambush: int
    hidden_ambush: int
    objective: int
    squad: int
    platoon: int
    platoon_in_scenery: int


@frozen
class SensibleForce:
    """What `build` aims at. None of it is a rule of the game."""

    dearest_share: float
    least_share: float
    mech_share: float
    infantry_share: float
    platoon: tuple[int, ...]
    near_percent: int
    simple_weapons: int
    simple_rules: int
    simple_models: int
    uneven_percent: int


@frozen
class Scoring:
    """The points of a tournament. They are our house rule."""

    win: int
    draw: int
    loss: int
    bye: int


@frozen
class ArmyNumbers:
    """The whole file. `scenarios` goes by scenario, then by side."""

    scenarios: Mapping[str, Mapping[str, SideRules]]
    distances: Distances
    build: SensibleForce
    scoring: Scoring
    printed_dice: Mapping[str, int]


def army_numbers() -> ArmyNumbers:
    """The numbers, read once."""
    return game_numbers("army", ArmyNumbers)
