"""Our drawn parts, and laying them one over another.

A part is a `<symbol>` in `templates/portraits/`, drawn from back to front in circles and in paths
of absolute M, L, Q and Z. Its `data-` attributes are the points where other parts attach.
"""

import math
import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from defusedxml.ElementTree import parse

from mechconvert.core.data import TEMPLATES

# x is the real part and y, which grows downwards, the imaginary one.
Point = complex


class Shape(NamedTuple):
    """A path, or with a `radius` a circle. `pen` is body, trim, line, ink or glint."""

    pen: str
    commands: tuple[str, ...]
    points: tuple[Point, ...]
    radius: float = 0


Drawing = list[Shape]


class _Part(NamedTuple):
    shapes: tuple[Shape, ...]
    anchors: Mapping[str, Point]


def part(name: str, at: Point = 0, size: float = 1, turn: float = 0) -> Drawing:
    """A part, scaled, turned clockwise by some degrees, and moved."""
    return placed(list(_parts()[name].shapes), at, size, turn)


def anchors(name: str) -> Mapping[str, Point]:
    """Where other parts attach to this one."""
    return _parts()[name].anchors


@cache
def family(name: str) -> tuple[str, ...]:
    """The parts that can stand in for one another, such as every head."""
    return tuple(each for each in _parts() if each.startswith(f"{name}-"))


def placed(drawing: Drawing, at: Point = 0, size: float = 1, turn: float = 0) -> Drawing:
    """A drawing scaled, turned clockwise and moved. Its lines keep their width."""
    by = size * heading(turn)
    return [
        Shape(pen, commands, tuple(at + point * by for point in points), radius * size)
        for pen, commands, points, radius in drawing
    ]


def stretched(drawing: Drawing, wide: float, tall: float = 1) -> Drawing:
    """A drawing made wider or taller, or mirrored by a negative width. Circles stay round."""
    mean = math.sqrt(abs(wide * tall))
    return [
        Shape(pen, commands, tuple(Point(p.real * wide, p.imag * tall) for p in points), r * mean)
        for pen, commands, points, r in drawing
    ]


def mirrored(drawing: Drawing) -> Drawing:
    """The same on the other side."""
    return stretched(drawing, -1)


def heading(degrees: float) -> Point:
    """One step in a direction, clockwise from the right."""
    return Point(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))


@cache
def _parts() -> dict[str, _Part]:
    return {
        symbol.attrib["id"]: _Part(
            tuple(_shape(each.attrib) for each in symbol),
            {
                key.removeprefix("data-"): _points(value)[0]
                for key, value in symbol.items()
                if key.startswith("data-")
            },
        )
        for path in sorted((TEMPLATES / "portraits").glob("*.svg"))
        for symbol in parse(path).findall("{*}symbol")
    }


def _shape(drawn: Mapping[str, str]) -> Shape:
    pen = drawn.get("class", "body")
    if "r" in drawn:
        return Shape(pen, (), _points(f"{drawn['cx']} {drawn['cy']}"), float(drawn["r"]))
    return Shape(pen, tuple(re.findall("[A-Za-z]", drawn["d"])), _points(drawn["d"]))


def _points(text: str) -> tuple[Point, ...]:
    numbers = [float(each) for each in re.findall(r"-?[\d.]+", text)]
    return tuple(map(Point, numbers[::2], numbers[1::2]))
