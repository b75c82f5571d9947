"""Counting a mech's equipment from its critical slots."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice

from mechconvert.classic.design import Item, Part
from mechconvert.classic.equipment import Gear, identify

_TORSO_OF = {
    Part.LEFT_ARM: Part.LEFT_TORSO,
    Part.RIGHT_ARM: Part.RIGHT_TORSO,
    Part.LEFT_LEG: Part.LEFT_TORSO,
    Part.RIGHT_LEG: Part.RIGHT_TORSO,
}


def items_in(slots: Mapping[Part, Sequence[str]], *, super_heavy: bool) -> list[Item]:
    """The items that fill the slots. A super-heavy's slots hold twice as much."""
    filled: dict[Gear, dict[Part, int]] = {}
    for part, lines in slots.items():
        if super_heavy:
            lines = [spelling for line in lines for spelling in line.split("|")]
        for gear in filter(None, map(identify, lines)):
            places = filled.setdefault(gear, {})
            places[part] = places.get(part, 0) + 1
    items: list[Item] = []
    for gear, places in filled.items():
        size = (gear.slots + 1) // 2 if super_heavy else gear.slots
        if size > 1:
            items += _whole_items(gear, size, places)
        else:
            items += (gear.at(part, count if size else 1) for part, count in places.items())
    return items


def _whole_items(gear: Gear, size: int, places: Mapping[Part, int]) -> Iterator[Item]:
    """A weapon too large for its location carries on in the next, and fires with the torso."""
    spare: dict[Part, int] = {}
    for part, slots in places.items():
        pieces, rest = divmod(slots, size)
        if pieces:
            yield gear.at(part, pieces)
        if rest:
            home = _TORSO_OF[part] if _TORSO_OF.get(part) in places else part
            spare[home] = spare.get(home, 0) + rest
    # Rounded up: too few slots is a slip in the file, and no reason to lose a gun.
    split = -(-sum(spare.values()) // size)
    fullest = sorted(spare, key=spare.__getitem__, reverse=True)
    yield from map(gear.at, islice(cycle(fullest), split))
