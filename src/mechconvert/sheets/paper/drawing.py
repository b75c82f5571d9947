"""The geometry of the radar, the arc dials and the spill-over lines."""

import math
from collections.abc import Iterator, Mapping

from attrs import frozen

from mechconvert.paper.chassis import Location, chassis
from mechconvert.paper.dice import faces_text
from mechconvert.paper.radar import (
    RINGS,
    SPACES,
    Space,
    after_walking_backwards,
    after_walking_forwards,
)
from mechconvert.sheets.paper.layout import BODY_WIDTH, Frame

Point = tuple[float, float]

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


@frozen
class SpillLine:
    """A line between two locations, with the die faces that follow it either way."""

    start: Point
    end: Point
    faces: str
    labels: tuple[Point, ...]
    diagonal: bool


def spill_lines(frames: Mapping[str, Frame]) -> Iterator[SpillLine]:
    """A line for each pair of locations in the spill-over table, which is symmetric."""
    order = list(Location)
    for source, targets in chassis().spill_over.items():
        for number, target in enumerate(targets):
            if order.index(source) < order.index(target):
                yield _line(frames[source], frames[target], faces_text(number, len(targets)))


def _line(one: Frame, other: Frame, faces: str) -> SpillLine:
    left, right = sorted((one, other), key=lambda frame: frame.x)
    beside, diagonal = other.y < one.bottom and one.y < other.bottom, False
    if beside:
        y = max(one.y, other.y) + min(one.height, other.height) / 2
        start, end = (left.right, y), (right.x, y)
    elif one.x == other.x:
        # Between torso and legs it runs off centre, clear of where the diagonals cross.
        x = one.x + one.width * (0.86 if one.width == BODY_WIDTH else 0.5)
        start, end = (x, one.bottom), (x, other.y)
    else:
        diagonal, inset = True, 0.6 if one is left else -0.6
        start = ((one.right if one is left else one.x) - inset, one.bottom - 0.6)
        end = ((other.x if one is left else other.right) + inset, other.y + 0.6)
    labels = tuple(
        (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
        for share in ((0.07, 0.93) if diagonal else (0.5,))
    )
    return SpillLine(start, end, faces, labels, diagonal)
