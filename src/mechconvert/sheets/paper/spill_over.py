"""The numbered lines that damage follows out of a full location."""

import math
from collections.abc import Iterator, Mapping
from itertools import permutations

from attrs import frozen

from mechconvert.paper.chassis import Location, chassis
from mechconvert.paper.dice import faces_text
from mechconvert.sheets.paper.layout import BODY_WIDTH, Frame, Point


@frozen
class SpillLine:
    """A line between two locations, with the die faces that follow it written `at` a point."""

    start: Point
    end: Point
    faces: str
    at: Point
    one_way: bool

    @property
    def angle(self) -> float:
        """Where it points, in degrees clockwise from the right."""
        return round(
            math.degrees(math.atan2(self.end[1] - self.start[1], self.end[0] - self.start[0]))
        )


def spill_lines(frames: Mapping[str, Frame]) -> Iterator[SpillLine]:
    """A line where damage spills both ways, on the same faces; an arrow where it goes only one."""
    tracks, order = chassis().spill_over, list(Location)
    for source, target in permutations(Location, 2):
        if target not in tracks[source]:
            continue
        faces = faces_text(tracks[source].index(target), len(tracks[source]))
        if source not in tracks[target]:
            yield _arrow(frames[source], frames[target], faces)
        elif order.index(source) < order.index(target):
            yield _line(frames[source], frames[target], faces)


def _line(one: Frame, other: Frame, faces: str) -> SpillLine:
    (x1, y1), (x2, y2) = _end(one, other), _end(other, one)
    return SpillLine((x1, y1), (x2, y2), faces, ((x1 + x2) / 2, (y1 + y2) / 2), one_way=False)


def _end(frame: Frame, towards: Frame) -> Point:
    """Where a level or upright line leaves a frame for another."""
    if frame.x == towards.x:
        # Between torso and legs it runs off centre, clear of the title.
        x = frame.x + frame.width * (
            0.72 if frame.width == BODY_WIDTH else 0.55 if frame.x == 0 else 0.45
        )
        return x, frame.bottom if frame.y < towards.y else frame.y
    y = max(frame.y, towards.y) + min(frame.height, towards.height) / 2
    return frame.right if frame.x < towards.x else frame.x, y


def _arrow(mount: Frame, body: Frame, faces: str) -> SpillLine:
    """It starts well back from the mount's corner, so that its number is clear of the crossing."""
    inwards, down = (1 if mount.x < body.x else -1), (1 if mount.y < body.y else -1)
    x, y = mount.right if inwards > 0 else mount.x, mount.bottom if down > 0 else mount.y
    tip = (body.x if inwards > 0 else body.right) + 2.4 * inwards
    start = x - 8 * inwards, y + 1.3 * down
    end = tip, (body.y if down > 0 else body.bottom) - 0.6 * down
    return SpillLine(start, end, faces, start, one_way=True)
