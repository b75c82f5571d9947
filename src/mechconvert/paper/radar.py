"""The radar: four rings by eight sectors, always centred on the 'mech, which faces up."""

from functools import cache
from typing import NamedTuple

from mechconvert.core.labels import Labelled

CLOSE, SHORT, MEDIUM, LONG = RINGS = range(4)
SECTORS = range(1, 9)


class Range(Labelled, words="paper.range.{}"):
    """A ring of the radar, by name. As a weapon's range it is a maximum."""

    CLOSE = "close"
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"

    @property
    def ring(self) -> int:
        """0 for close, up to 3 for long."""
        return RANGES.index(self)


RANGES = tuple(Range)


class Side(Labelled, words="paper.side.{}"):
    """The side of the 'mech that an enemy is on."""

    LEFT = "left"
    FRONT = "front"
    RIGHT = "right"
    REAR = "rear"


_SIDES = tuple(Side)


class Space(NamedTuple):
    """A ring, from 0 (close) to 3 (long), and a sector, from 1 to 8 clockwise."""

    ring: int
    sector: int

    @property
    def side(self) -> Side:
        """Sectors 1-2 are left, 3-4 front, 5-6 right and 7-8 rear."""
        return _SIDES[(self.sector - 1) // 2]

    def clockwise(self, steps: int) -> "Space":
        """The space some sectors round the same ring; a negative number goes anticlockwise."""
        return Space(self.ring, (self.sector - 1 + steps) % 8 + 1)

    def closer(self) -> "Space":
        """One ring in, if there is one."""
        return Space(max(self.ring - 1, CLOSE), self.sector)

    def further(self) -> "Space":
        """One ring out, if there is one."""
        return Space(min(self.ring + 1, LONG), self.sector)

    def rearwards(self) -> "Space":
        """One sector round the nearer flank, towards the rear."""
        return self.clockwise(-1 if self._on_left_half else 1)

    def frontwards(self) -> "Space":
        """One sector round the nearer flank, towards the front."""
        return self.clockwise(1 if self._on_left_half else -1)

    def touches(self, other: "Space") -> bool:
        """Whether two spaces are the same, or share an edge."""
        return other in (self.closer(), self.further(), self.clockwise(1), self.clockwise(-1), self)

    @property
    def _on_left_half(self) -> bool:
        return self.sector in (8, 1, 2, 3)


SPACES = tuple(Space(ring, sector) for ring in RINGS for sector in SECTORS)


def after_walking_forwards(space: Space) -> Space:
    """Where an enemy is once the 'mech has walked forwards: along the solid arrows."""
    if space.side is Side.REAR:
        return space.further()
    if space.side is Side.FRONT and space.ring > CLOSE:
        return space.closer()
    return space.rearwards()


def after_walking_backwards(space: Space) -> Space:
    """Where an enemy is once the 'mech has walked backwards."""
    if space.side is Side.FRONT:
        return space.further()
    if space.side is Side.REAR and space.ring > CLOSE:
        return space.closer()
    return space.frontwards()


@cache
def after_enemy_move(space: Space, reach: int) -> Space:
    """Where an enemy goes after trying an attack that reaches as far as the ring `reach`."""
    if space.ring > reach:
        return space.closer()
    return space if space.side is Side.REAR else space.rearwards()
