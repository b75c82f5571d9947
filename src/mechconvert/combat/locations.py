"""Where a hit lands on a mech, and where the excess goes (§1.3, §2.2, §2.3.8)."""

from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from mechconvert.units import Die, Location, Unit, symbols

# A roll of the location die and the side die: ("arm", "left").
Pair = tuple[str, str]
PAIR_DICE = (Die.LOCATION, Die.SIDE)

ARMS = (Location.LEFT_ARM, Location.RIGHT_ARM)
LEGS = (Location.LEFT_LEG, Location.RIGHT_LEG, Location.CENTER_LEG)
TORSOS = (Location.CENTER_TORSO, Location.LEFT_TORSO, Location.RIGHT_TORSO, Location.FRONT_PLATE)
# A unit is destroyed with any of these.
VITAL = (Location.CENTER_TORSO, Location.FRONT, Location.LEFT, Location.RIGHT, Location.REAR)

# The arrows on a record sheet.
_INWARDS = {
    Location.LEFT_ARM: Location.LEFT_TORSO,
    Location.LEFT_LEG: Location.LEFT_TORSO,
    Location.RIGHT_ARM: Location.RIGHT_TORSO,
    Location.RIGHT_LEG: Location.RIGHT_TORSO,
    Location.CENTER_LEG: Location.FRONT_PLATE,
    Location.LEFT_TORSO: Location.CENTER_TORSO,
    Location.RIGHT_TORSO: Location.CENTER_TORSO,
    Location.FRONT_PLATE: Location.CENTER_TORSO,
}


def inwards(unit: Unit, location: Location) -> Location | None:
    """The location that takes what this one cannot."""
    inner = _INWARDS.get(location)
    return inner if inner is None or inner in unit.locations else inwards(unit, inner)


class HitTable(NamedTuple):
    """What the location dice mean on one mech, seen from one side."""

    front_plate: bool
    center_leg: bool
    from_behind: bool
    # The most that a torso's armour stops from behind. Without it, the damage doubles instead.
    rear_armour: int | None = None

    @property
    def doubles(self) -> bool:
        """Whether a hit on a torso counts twice."""
        return self.from_behind and self.rear_armour is None

    def armour_limit(self, location: Location) -> int | None:
        """The most of one hit that a location's armour stops, if it cannot stop it all."""
        return self.rear_armour if self.from_behind and location in TORSOS else None

    def location(self, pair: Pair) -> Location:
        """The location that a roll hits."""
        part, side = pair
        if side != "centre":
            return Location(f"{side}_{part}")
        if part == "torso" and self.front_plate:
            return Location.FRONT_PLATE
        return Location.CENTER_LEG if part == "leg" and self.center_leg else Location.CENTER_TORSO

    def is_wanted(self, pair: Pair) -> bool:
        """An attacker hopes for the centre torso; from behind, for any torso."""
        location = self.location(pair)
        return location in TORSOS if self.from_behind else location is Location.CENTER_TORSO

    def die_to_reroll(self, pair: Pair) -> int:
        """Which of the two dice is likelier to mend a roll: its index in the pair."""
        return max((1, 0), key=lambda at: self.mend_chance(pair, at))

    def mend_chance(self, pair: Pair, at: int) -> Fraction:
        """The chance that rolling one of the dice again gives a wanted location."""
        again = [replaced(pair, at, symbol) for symbol in symbols(PAIR_DICE[at])]
        return Fraction(sum(map(self.is_wanted, again)), len(again))


def replaced(pair: Pair, at: int, symbol: str) -> Pair:
    """A roll with one of its dice changed."""
    return (pair[0], symbol) if at else (symbol, pair[1])


@cache
def wanted_chances(table: HitTable) -> tuple[Fraction, Fraction]:
    """The chance of a wanted location on a roll, and on the re-roll of one that missed."""
    pairs = list(product(symbols(Die.LOCATION), symbols(Die.SIDE)))
    misses = [pair for pair in pairs if not table.is_wanted(pair)]
    mended = sum(
        (table.mend_chance(pair, table.die_to_reroll(pair)) for pair in misses), Fraction()
    )
    return 1 - Fraction(len(misses), len(pairs)), mended / len(misses)
