"""The numbered lines that damage follows out of a full location."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from attrs import frozen

from mechconvert.paper.chassis import Location, chassis
from mechconvert.paper.dice import faces_text
from mechconvert.sheets.paper.layout import BODY_WIDTH, Frame, Point


@frozen
class SpillLine:
    """A line between two locations. Its labels are the die faces that follow it."""

    start: Point
    end: Point
    labels: Mapping[Point, str]
    diagonal: bool


def spill_lines(frames: Mapping[str, Frame]) -> Iterator[SpillLine]:
    """A line for each pair of locations that spill over into each other."""
    for one, other in combinations(Location, 2):
        if other in chassis().spill_over[one]:
            yield _line(frames, one, other)


def _line(frames: Mapping[str, Frame], one: Location, other: Location) -> SpillLine:
    """A diagonal takes different faces each way, so each end has those that leave by it."""
    (x1, y1), (x2, y2) = _end(frames[one], frames[other]), _end(frames[other], frames[one])
    diagonal = x1 != x2 and y1 != y2
    there, back = _faces(one, other), _faces(other, one)
    shares = {0.5: there} if there == back and not diagonal else {0.07: there, 0.93: back}
    labels = {(x1 + (x2 - x1) * at, y1 + (y2 - y1) * at): faces for at, faces in shares.items()}
    return SpillLine((x1, y1), (x2, y2), labels, diagonal)


def _faces(source: Location, target: Location) -> str:
    targets = chassis().spill_over[source]
    return faces_text(targets.index(target), len(targets))


def _end(frame: Frame, towards: Frame) -> Point:
    """Where a line leaves a frame for another."""
    rightwards, downwards = frame.x < towards.x, frame.y < towards.y
    x, y = frame.right if rightwards else frame.x, frame.bottom if downwards else frame.y
    if towards.y < frame.bottom and frame.y < towards.bottom:
        return x, max(frame.y, towards.y) + min(frame.height, towards.height) / 2
    if frame.x == towards.x:
        # Between torso and legs it runs off centre, clear of where the diagonals cross.
        return frame.x + frame.width * (0.86 if frame.width == BODY_WIDTH else 0.5), y
    # Just inside the rounded corner.
    return x + (-0.6 if rightwards else 0.6), y + (-0.6 if downwards else 0.6)
