"""Choosing among units."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from attrs import frozen

from mechconvert.core.names import fold
from mechconvert.units.terms import Kind, Trait, WeightClass
from mechconvert.units.unit import Unit

# The app searches MegaMek's thousands of names again at every key.
_fold = lru_cache(maxsize=8192)(fold)

ORDERS: Mapping[str, Callable[[Unit], str | float]] = {
    "name": lambda unit: _fold(unit.name),
    "cost": lambda unit: unit.cost,
    "tons": lambda unit: unit.tons,
    "move": lambda unit: unit.move_cm,
    "boxes": lambda unit: unit.boxes,
}


@frozen(kw_only=True)
class Search:
    """What a unit must be: any of the kinds and classes given, with all of the traits."""

    name: str = ""
    kinds: tuple[Kind, ...] = ()
    weight_classes: tuple[WeightClass, ...] = ()
    traits: tuple[Trait, ...] = ()
    min_cost: int | None = None
    max_cost: int | None = None
    min_tons: float | None = None
    max_tons: float | None = None
    jumps: bool = False

    def fits(self, unit: Unit) -> bool:
        """Whether a unit is wanted."""
        names = _fold(" ".join((unit.name, *unit.other_names)))
        words = _fold(self.name).split()
        return (
            (
                all(word in names for word in words)
                or names.replace(" ", "").startswith("".join(words))
            )
            and (not self.kinds or unit.kind in self.kinds)
            and (not self.weight_classes or unit.weight_class in self.weight_classes)
            and all(trait in unit.traits for trait in self.traits)
            and (self.min_cost is None or unit.cost >= self.min_cost)
            and (self.max_cost is None or unit.cost <= self.max_cost)
            and (self.min_tons is None or unit.tons >= self.min_tons)
            and (self.max_tons is None or unit.tons <= self.max_tons)
            and (not self.jumps or unit.jump_cm > 0)
        )

    def among(self, units: Iterable[Unit], order: str = "name") -> list[Unit]:
        """The wanted units, sorted by name, cost, tons, move or boxes."""
        return sorted(filter(self.fits, units), key=ORDERS[order])
