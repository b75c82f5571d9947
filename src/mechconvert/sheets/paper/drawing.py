"""The geometry of the radar and the arc dials."""

import math
from collections.abc import Iterator

from attrs import frozen

from mechconvert.paper.radar import (
    RINGS,
    SECTORS,
    SPACES,
    Space,
    after_walking_backwards,
    after_walking_forwards,
)
from mechconvert.sheets.paper.layout import Frame, Point

# An 8 mm cube needs 18.1 mm to fit in a wedge of 45 degrees.
_CLOSE_RADIUS = 19.4


@frozen
class Arrow:
    """An arrowhead on the line between two spaces; `angle` is clockwise from up."""

    at: Point
    angle: float
    solid: bool


@frozen
class Dial:
    """A circle cut into the radar's eight sectors."""

    centre: Point
    radius: float

    def point(self, radius: float, sector: float) -> Point:
        """A point in the middle of a sector, or on its edge if `sector` ends in .5."""
        angle = math.radians(_bearing(sector))
        x, y = self.centre
        return round(x + radius * math.sin(angle), 2), round(y - radius * math.cos(angle), 2)

    def wedge(self, sector: int) -> str:
        """A whole sector as an SVG path."""
        (x1, y1), (x2, y2) = (self.point(self.radius, sector + half) for half in (-0.5, 0.5))
        x, y = self.centre
        return f"M{x} {y}L{x1} {y1}A{self.radius} {self.radius} 0 0 1 {x2} {y2}Z"


@frozen
class Radar(Dial):
    """The dial with its four rings."""

    @classmethod
    def within(cls, frame: Frame) -> "Radar":
        """The largest radar that fits a frame."""
        radius = min(frame.width, frame.height) / 2
        return cls((frame.width / 2, round(radius, 2)), round(radius - 0.3, 2))

    @property
    def radii(self) -> list[float]:
        """The outer radius of each ring."""
        depth = (self.radius - _CLOSE_RADIUS) / RINGS[-1]
        return [round(_CLOSE_RADIUS + ring * depth, 2) for ring in RINGS]

    def middle(self, ring: int) -> float:
        """How far out a cube sits in a ring."""
        return (self.radii[ring - 1] + self.radii[ring]) / 2 if ring else _CLOSE_RADIUS * 0.68

    def outline(self, space: Space) -> str:
        """One space as an SVG path."""
        inner, outer = [0, *self.radii][space.ring : space.ring + 2]
        (x1, y1), (x2, y2), (x3, y3), (x4, y4) = (
            self.point(radius, space.sector + half)
            for radius, half in ((outer, -0.5), (outer, 0.5), (inner, 0.5), (inner, -0.5))
        )
        far, near = f"A{outer} {outer} 0 0 1 {x2} {y2}", f"A{inner} {inner} 0 0 0 {x4} {y4}"
        return f"M{x1} {y1}{far}L{x3} {y3}{near}Z"

    def spokes(self) -> list[tuple[Point, bool]]:
        """Where each spoke ends, and whether it parts the front, the sides and the rear."""
        return [(self.point(self.radius, sector + 0.5), sector % 2 == 0) for sector in SECTORS]

    def arrows(self) -> Iterator[Arrow]:
        """A solid arrow for each step forwards; a hollow one where backwards is not its reverse."""
        for space in SPACES:
            if (ahead := after_walking_forwards(space)) != space:
                yield self._arrow(space, ahead, solid=True)
            behind = after_walking_backwards(space)
            if behind != space and after_walking_forwards(behind) != space:
                yield self._arrow(space, behind, solid=False)

    def _arrow(self, start: Space, end: Space, *, solid: bool) -> Arrow:
        if start.sector == end.sector:
            at = self.point(self.radii[min(start.ring, end.ring)], start.sector)
            return Arrow(at, _bearing(start.sector) + 180 * (end.ring < start.ring), solid)
        way = 1 if start.clockwise(1) == end else -1
        edge = start.sector + way / 2
        return Arrow(self.point(self.middle(start.ring), edge), _bearing(edge) + 90 * way, solid)


def _bearing(sector: float) -> float:
    return (sector - 3.5) * 45
