"""Counting a mech's equipment from its critical slots."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import cycle, islice
from typing import NamedTuple

from mechconvert.classic.design import Item, Part
from mechconvert.classic.equipment import Gear, identify

_TORSO_OF = {
    Part.LEFT_ARM: Part.LEFT_TORSO,
    Part.RIGHT_ARM: Part.RIGHT_TORSO,
    Part.LEFT_LEG: Part.LEFT_TORSO,
    Part.RIGHT_LEG: Part.RIGHT_TORSO,
}


class Slots(NamedTuple):
    """The slots that each gear fills in one location, and the items written past its last one."""

    filled: tuple[tuple[Gear, int], ...]
    past: tuple[str, ...]


def read_slots(text: str, size: int, super_heavy: bool) -> Slots | None:
    """The lines under a location's heading, if any. A super-heavy's slots hold twice as much."""
    lines = [line for line in map(str.strip, text.split("\n")) if line and line[0] != "#"]
    inside = "|".join(lines[:size]).split("|") if super_heavy else lines[:size]
    filled: dict[Gear, int] = {}
    for gear in filter(None, map(identify, inside)):
        filled[gear] = filled.get(gear, 0) + 1
    past = [gear.name for gear in map(identify, lines[size : size + 24]) if gear and gear.known]
    return Slots(tuple(filled.items()), tuple(past)) if lines else None


# Most heads and legs, and many arms, are the same on thousands of mechs.
remembered_slots = lru_cache(maxsize=4096)(read_slots)


def items_in(slots: Mapping[Part, Slots], *, super_heavy: bool) -> list[Item]:
    """The items that fill the slots."""
    filled: dict[Gear, dict[Part, int]] = {}
    for part, its in slots.items():
        for gear, count in its.filled:
            filled.setdefault(gear, {})[part] = count
    items: list[Item] = []
    for gear, places in filled.items():
        items += _items(gear, super_heavy, *places.items())
    return items


@lru_cache(maxsize=8192)
def _items(gear: Gear, super_heavy: bool, *places: tuple[Part, int]) -> tuple[Item, ...]:
    """The items of one gear, from the slots that it fills in each place."""
    size = (gear.slots + 1) // 2 if super_heavy else gear.slots
    if size > 1:
        return tuple(_whole_items(gear, size, dict(places)))
    return tuple(gear.at(part, count if size else 1) for part, count in places)


def _whole_items(gear: Gear, size: int, places: Mapping[Part, int]) -> Iterator[Item]:
    """A weapon too large for its location carries on in the next, and fires with the torso."""
    spare: dict[Part, int] = {}
    for part, slots in places.items():
        pieces, rest = divmod(slots, size)
        if pieces:
            yield gear.at(part, pieces)
        # A prototype may take a slot more than the plain weapon whose size we know.
        if rest > (pieces if gear.spelt else 0):
            home = _TORSO_OF[part] if _TORSO_OF.get(part) in places else part
            spare[home] = spare.get(home, 0) + rest
    if spare:
        # Rounded up: too few slots is a slip in the file, and no reason to lose a gun.
        split = -(-sum(spare.values()) // (size + bool(gear.spelt)))
        fullest = sorted(spare, key=spare.__getitem__, reverse=True)
        yield from map(gear.at, islice(cycle(fullest), split))
