"""A target's boxes as a row of numbers, for landing many thousands of hits quickly.

`UnitState.damaged` is the rule; a test holds the two to the same result.
"""

from collections.abc import Callable
from typing import NamedTuple

from mechconvert.combat.effects import shield_in_the_way
from mechconvert.combat.locations import VITAL, inwards
from mechconvert.combat.rules import illegal
from mechconvert.combat.situation import Target
from mechconvert.units import Location

# Each location's armour and structure, side by side, and then the three figures below.
Boxes = tuple[int, ...]
_SHIELD, _CLINGER, _WRECKED = -3, -2, -1


class Hit(NamedTuple):
    """How a share of damage lands: where, how many `times` over, and what armour can stop."""

    slot: int
    times: int
    armour_limit: int | None
    wrecks: bool
    rerolled: bool


class Sheet:
    """Where each location of a mech or a vehicle is in its `Boxes`, and what they `start` at."""

    def __init__(self, target: Target) -> None:
        state, clinger = target.state, target.clinger
        if state is None or state.unit.is_infantry:
            raise illegal("combat.no-boxes")
        unit = state.unit
        self.facing = Location(target.facing)
        self.slot = {location: 2 * at for at, location in enumerate(unit.locations)}
        self.standing = [at for at in Location if at in self.slot and not state.has_lost(at)]
        self._vital = [self.slot[at] + 1 for at in VITAL if at in self.slot]
        inner = {slot: inwards(unit, at) for at, slot in self.slot.items()}
        self._inner = {slot: self.slot[at] for slot, at in inner.items() if at}
        self._clung_to = self.slot[clinger.location] if clinger else None
        clinging = 0
        if clinger:
            wounds = clinger.state.structure_lost.get(Location.BODY, 0)
            clinging = clinger.state.bases * clinger.state.boxes_per_base - wounds
        left = (boxes for at in self.slot for boxes in (state.armour(at), state.structure(at)))
        self.start: Boxes = (*left, shield_in_the_way(target), clinging, int(state.wrecked))

    def past_shield(self, boxes: list[int], points: int) -> int:
        """Let the shield take what it can, and give the rest."""
        taken = min(boxes[_SHIELD], points)
        boxes[_SHIELD] -= taken
        return points - taken

    def land(self, boxes: list[int], hit: Hit, share: int) -> None:
        """Take a share of damage off the boxes."""
        slot, times, limit, wrecks, _ = hit
        points = share * times
        if slot == self._clung_to and boxes[_CLINGER] and boxes[slot + 1]:
            boxes[_CLINGER] = max(boxes[_CLINGER] - points, 0)
            return
        if wrecks:
            boxes[_WRECKED] = 1
        while True:
            stopped = boxes[slot] if limit is None else min(boxes[slot], limit)
            if points <= stopped:
                boxes[slot] -= points
                return
            points -= stopped + boxes[slot + 1]
            if points < 0:
                boxes[slot] -= stopped
                boxes[slot + 1] = -points
                return
            boxes[slot] = boxes[slot + 1] = 0
            if slot not in self._inner:
                return
            slot, limit = self._inner[slot], None

    def loses(self, location: Location) -> Callable[[Boxes], bool]:
        """A test of whether a location is destroyed."""
        structure = self.slot[location] + 1
        return lambda boxes: not boxes[structure]

    def is_destroyed(self, boxes: Boxes) -> bool:
        """Whether the unit is."""
        return bool(boxes[_WRECKED]) or not all(boxes[at] for at in self._vital)
