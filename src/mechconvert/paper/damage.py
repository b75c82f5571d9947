"""The 'mech's damage circles: filling them, wrapping round and spilling over."""

from collections.abc import Iterator
from typing import NamedTuple

from mechconvert.paper.chassis import BODY, Location, chassis
from mechconvert.paper.dice import Die, picked
from mechconvert.paper.loadout import Loadout

BODY_CIRCLES = 4
WEAPON_CIRCLES = 6


class Circle(NamedTuple):
    """A damage circle, numbered from 1 at the top of its location."""

    location: Location
    number: int


Damage = frozenset[Circle]

SLOWED = Circle(Location.TORSO, 3)
DESTROYED = Circle(Location.TORSO, 4)

_CIRCLES = {
    location: tuple(
        Circle(location, number + 1)
        for number in range(BODY_CIRCLES if location in BODY else WEAPON_CIRCLES)
    )
    for location in Location
}


def circles(loadout: Loadout, location: Location) -> tuple[Circle, ...]:
    """A location's circles, from the top. An empty mount has none."""
    return _CIRCLES[location] if location in BODY or location in loadout.weapons else ()


def unfilled(loadout: Loadout, damage: Damage) -> int:
    """How many circles are still blank: the score of a win."""
    return sum(len(circles(loadout, location)) for location in Location) - len(damage)


def allocate(
    loadout: Loadout, damage: Damage, location: Location, points: int, die: Die
) -> Iterator[tuple[Location, list[Circle]]]:
    """The circles that a hit fills in, in each location that its damage passes through."""
    while points and DESTROYED not in damage:
        blank = [circle for circle in circles(loadout, location) if circle not in damage]
        if blank and location not in BODY:
            start = die()
            blank.sort(key=lambda circle: (circle.number - start) % WEAPON_CIRCLES)
        filled = blank[:points]
        yield location, filled
        damage = damage.union(filled)
        points -= len(filled)
        if points and DESTROYED not in damage:
            location = picked(chassis().spill_over[location], die())


def repairable(damage: Damage) -> list[Circle]:
    """The circles that a repair may erase. The torso's are a count, so only its last one."""
    return [
        circle
        for location in Location
        for circle in _CIRCLES[location]
        if circle in damage
        and not (location is Location.TORSO and Circle(location, circle.number + 1) in damage)
    ]
