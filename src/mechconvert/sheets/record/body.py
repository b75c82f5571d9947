"""Damage boxes laid out as the unit's own body: a mech with a head, a vehicle from above."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import log
from operator import attrgetter, getitem
from typing import NamedTuple

from mechconvert.sheets.record.damage import location_boxes
from mechconvert.sheets.record.marks import BOX, PITCH, Mark, Strip, icon, moved
from mechconvert.units.terms import Kind, Location, Trait
from mechconvert.units.unit import Unit

_INSET = 1.3
_BORDER = 0.4
_ARROW = 3.4
_HEAD = 11.0
_HAND = 8.5
_FOOT = 5.5
# The arm, torso and leg on the left of the page, then those on its right.
_SIDES = (
    (Location.LEFT_ARM, Location.LEFT_TORSO, Location.LEFT_LEG),
    (Location.RIGHT_ARM, Location.RIGHT_TORSO, Location.RIGHT_LEG),
)
_UNDER_CENTRE = (Location.FRONT_PLATE, Location.CENTER_LEG)


class _Parts(NamedTuple):
    """A number for each kind of part: its boxes, or how many stand across it."""

    arm: int
    side: int
    leg: int
    centre: int


# Rows to columns, in a body that looks like one.
_BEST_SHAPE = (3.0, 2.5, 2.0, 1.1)


class _Build(NamedTuple):
    """Half of a body. `leg_x` is from its middle to a leg's outer edge."""

    columns: _Parts
    half_width: float
    chest: float
    leg_x: float
    height: float


def body(unit: Unit, width: float, most: float) -> Strip:
    """The drawing, centred in `width`: in its best shape up to the height `most`, or its lowest."""
    if unit.kind is Kind.VEHICLE:
        drawn = _vehicle(unit)
    else:
        totals = {location: boxes.total for location, boxes in unit.locations.items()}
        pairs = (max(totals[left], totals[right]) for left, right in zip(*_SIDES, strict=True))
        boxes = _Parts._make((*pairs, totals[Location.CENTER_TORSO]))
        under = tuple(totals[it] + 1 for it in _UNDER_CENTRE if it in totals)
        build = _build(boxes, under, width - 3, most)
        drawn = Strip(build.height, list(_mech(unit, build)))
    return Strip(drawn.height, moved(drawn.marks, width / 2 - 0.5))


def _span(boxes: int) -> float:
    return (boxes - 1) * PITCH + BOX + 2 * _INSET


def _tall(boxes: int, columns: int) -> float:
    return _span(-(-boxes // columns))


def _build(boxes: _Parts, under: tuple[int, ...], width: float, most: float) -> _Build:
    # No body is squashed lower than the heat track beside it.
    tallest = max(most, 88)
    fitting = [it for it in _builds(boxes, under) if 2 * it.half_width <= width >= 2 * it.leg_x]
    low_enough = (build for build in fitting if build.height <= tallest)
    return next(low_enough, None) or min(fitting, key=attrgetter("height"))


@lru_cache(maxsize=256)
def _builds(boxes: _Parts, under: tuple[int, ...]) -> list[_Build]:
    """Every way to stack the boxes, the best shaped first."""
    across = (range(1, 4), range(1, 4), range(1, 7), range(2, 8))
    # For each part, its choices of columns and how odd each looks.
    odd = [
        {columns: log(count / columns**2 / best) ** 2 for columns in choices}
        for count, choices, best in zip(boxes, across, _BEST_SHAPE, strict=True)
    ]
    in_order = sorted(product(*across), key=lambda columns: sum(map(getitem, odd, columns)))
    return [_measured(boxes, under, _Parts._make(columns)) for columns in in_order]


def _measured(boxes: _Parts, under: tuple[int, ...], columns: _Parts) -> _Build:
    arm, side, leg, centre = map(_tall, boxes, columns)
    shoulder = _span(columns.centre) / 2 + _ARROW + _span(columns.side)
    # Legs stand close together, but reach under the side torso that their arrow points at.
    hip = _span(columns.centre) / 2 + _ARROW + _span(1) * 0.7
    leg_x = max(hip, _span(columns.leg) + 1.5 + _span(columns.centre) / 2 * bool(under))
    # An arm may hang beside a leg, unless the leg is wide enough to be under it.
    chest = max(side, centre, (arm + _HAND - _ARROW) * (leg_x > shoulder + _ARROW - 1))
    middle = sum(_ARROW + _tall(count, columns.centre) for count in under)
    height = _HEAD + max(chest + max(_ARROW + leg + _FOOT, middle), arm + _HAND)
    return _Build(columns, shoulder + _ARROW + _span(columns.arm), chest, leg_x, height)


def _cell(
    unit: Unit, at: Location, columns: int, centre: float, y: float, least: float = 0
) -> Mark:
    inset = _INSET - _BORDER
    boxes = location_boxes(unit, at, columns, inset, inset)
    if at in _UNDER_CENTRE:  # Its place alone does not say which part it is.
        down, across = divmod(len(boxes), columns)
        boxes.append(icon(f"at-{at}", inset + across * PITCH, inset + down * PITCH + BOX / 2, BOX))
    width, tall = _span(columns), _tall(len(boxes), columns)
    return Mark("cell", centre - width / 2, y, width, max(tall, least), "part", inside=tuple(boxes))


def _mech(unit: Unit, build: _Build) -> Iterator[Mark]:
    columns, y = build.columns, _HEAD + build.chest
    centre = _cell(unit, Location.CENTER_TORSO, columns.centre, 0, _HEAD, build.chest)
    yield icon("body-head", -_HEAD, _HEAD / 2 + 0.3, _HEAD, "accent")
    yield centre
    for way, locations in zip((-1, 1), _SIDES, strict=True):
        yield from _side(unit, build, way, locations)
    for location in (it for it in _UNDER_CENTRE if it in unit.locations):
        yield icon("arrow-up", -_ARROW / 2, y + _ARROW / 2, _ARROW, "accent")
        yield (cell := _cell(unit, location, columns.centre, 0, y + _ARROW))
        y = cell.y + cell.height


def _side(unit: Unit, build: _Build, way: int, at: tuple[Location, ...]) -> Iterator[Mark]:
    """An arm, a side torso and a leg. `way` is -1 on the left and 1 on the right."""
    columns, waist = build.columns, _HEAD + build.chest
    inner = _span(columns.centre) / 2
    outer = inner + _ARROW + _span(columns.side)
    arm_x, side_x = build.half_width - _span(columns.arm) / 2, outer - _span(columns.side) / 2
    leg_x = build.leg_x - _span(columns.leg) / 2
    yield (arm := _cell(unit, at[0], columns.arm, way * arm_x, _HEAD))
    yield _cell(unit, at[1], columns.side, way * side_x, _HEAD, build.chest)
    yield (leg := _cell(unit, at[2], columns.leg, way * leg_x, waist + _ARROW))
    inwards = "arrow-right" if way < 0 else "arrow-left"
    for x in (inner + _ARROW / 2, outer + _ARROW / 2):
        yield icon(inwards, way * x - _ARROW / 2, _HEAD + _span(1) / 2, _ARROW, "accent")
    hip = way * (max(inner + _ARROW, build.leg_x - leg.width) + min(outer, build.leg_x)) / 2
    yield icon("arrow-up", hip - _ARROW / 2, waist + _ARROW / 2, _ARROW, "accent")
    # The side die's face for this side.
    yield icon("face-left" if way < 0 else "face-right", way * outer - 3.5, 6, 7, "die-side")
    wrist = arm.y + arm.height
    if Trait.QUADRUPED in unit.traits:
        yield _foot(way * arm_x, wrist)
    else:
        yield icon("body-hand", way * arm_x - _HAND / 2, wrist + _HAND / 2, _HAND, "accent")
    yield _foot(way * leg_x, leg.y + leg.height)


def _foot(centre: float, top: float) -> Mark:
    return icon("body-foot", centre - 1.5 * _FOOT, top + _FOOT / 2, _FOOT, "accent")


def _vehicle(unit: Unit) -> Strip:
    """The front at the top, and the sides as its tracks."""
    totals = {location: boxes.total for location, boxes in unit.locations.items()}
    across = min(max(3, (max(totals[Location.FRONT], totals[Location.REAR]) + 1) // 2), 8)
    sides = max(totals[Location.LEFT], totals[Location.RIGHT])
    thick = min(-(-sides // 5), 5)
    ends = _tall(totals[Location.FRONT], across), _tall(totals[Location.REAR], across)
    height = max(sum(ends) + 17, _tall(sides, thick))
    x, between = (_span(across) + _span(thick)) / 2 + 1.5, (ends[0] + height - ends[1]) / 2 + 1
    marks = [
        _cell(unit, Location.FRONT, across, 0, 1),
        _cell(unit, Location.REAR, across, 0, 1 + height - ends[1]),
        icon("at-turret", -7, between, 14, "accent"),
    ]
    for way, location in ((-1, Location.LEFT), (1, Location.RIGHT)):
        marks.append(_cell(unit, location, thick, way * x, 1, height))
        marks.append(icon(f"at-{location}", way * (x + _span(thick) / 2 + 6) - 4.5, between, 9))
    return Strip(height + 2, marks)
