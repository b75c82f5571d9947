"""Converting armour and structure into boxes (§1.2)."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from operator import itemgetter
from typing import Any

from mechconvert.classic.design import Body, Design, Part
from mechconvert.conversion.formulas import formulas
from mechconvert.conversion.steps import RULING, Step, divided, exactly, nearest
from mechconvert.core.messages import Message, message
from mechconvert.units.rulebook import weight_class
from mechconvert.units.terms import Location, WeightClass

_Points = int | tuple[int, ...]


def _parts(*parts: Part, rear: Part | None = None) -> "tuple[itemgetter[Any], itemgetter[Any]]":
    """What picks a location's points of structure, and what picks its points of armour."""
    return itemgetter(*parts), itemgetter(*parts, *([rear] if rear else []))


_MECH = {
    Location.CENTER_TORSO: _parts(Part.HEAD, Part.CENTER_TORSO, rear=Part.CENTER_TORSO_REAR),
    Location.LEFT_TORSO: _parts(Part.LEFT_TORSO, rear=Part.LEFT_TORSO_REAR),
    Location.RIGHT_TORSO: _parts(Part.RIGHT_TORSO, rear=Part.RIGHT_TORSO_REAR),
    Location.LEFT_ARM: _parts(Part.LEFT_ARM),
    Location.RIGHT_ARM: _parts(Part.RIGHT_ARM),
    Location.LEFT_LEG: _parts(Part.LEFT_LEG),
    Location.RIGHT_LEG: _parts(Part.RIGHT_LEG),
    Location.CENTER_LEG: _parts(Part.CENTER_LEG),
}
_VEHICLE = {
    Location.FRONT: (Part.FRONT,),
    Location.LEFT: (Part.LEFT, Part.REAR_LEFT),
    Location.RIGHT: (Part.RIGHT, Part.REAR_RIGHT),
    Location.REAR: (Part.REAR,),
}


def armour_steps(design: Design) -> Iterable[Step]:
    """Each location's structure, then its armour."""
    return _mech(design) if design.body.is_mech else _vehicle(design)


def _mech(design: Design) -> list[Step]:
    weight, inside, armour = weight_class(float(design.tons)), design.structure, design.armour
    steps: list[Step] = []
    for location, (parts, armoured) in _MECH.items():
        if location is Location.CENTER_LEG and design.body is not Body.TRIPOD:
            continue
        size = formulas().size[weight] if location is Location.CENTER_TORSO else 0
        steps += _mech_location(location, parts(inside), armoured(armour), size)
    if weight is WeightClass.SUPER_HEAVY:
        same = message("conversion.as-side-torso")
        side_torso = [step for step in steps if step.location is Location.LEFT_TORSO]
        steps += (Step(s.figure, same, s.result, RULING, Location.FRONT_PLATE) for s in side_torso)
    return steps


# Thousands of mechs share a few hundred layouts of armour, and exact fractions are slow.
@lru_cache(maxsize=8192)
def _mech_location(
    location: Location, structure: _Points, armour: _Points, size: int
) -> tuple[Step, Step]:
    within, outside = ((it,) if isinstance(it, int) else it for it in (structure, armour))
    inside = _structure(location, *_boxes(within, size))
    exact, words = _boxes((*within, *outside), size)
    total = nearest(exact)
    words = message("conversion.less-structure", sum=words, total=total, structure=inside.result)
    return inside, Step("armour", words, max(0, total - inside.result), location=location)


@lru_cache(maxsize=8192)
def _boxes(points: tuple[int, ...], size: int) -> tuple[Fraction, Message]:
    by = exactly(formulas().boxes_per_point)
    exact = sum(points) * by + size
    added = f"({' + '.join(map(str, points))})" if len(points) > 1 else points[0]
    key = "conversion.times-plus" if size else "conversion.times"
    return exact, message(key, value=added, by=by, size=size, exact=exact)


def _structure(location: Location, exact: Fraction, words: Message) -> Step:
    least = formulas().least_structure
    if nearest(exact) >= least:
        return Step("structure", words, nearest(exact), location=location)
    words = message("conversion.at-least", sum=words, least=least)
    return Step("structure", words, least, RULING, location)


def _vehicle(design: Design) -> Iterator[Step]:
    turret = sum(design.armour.get(part, 0) for part in (Part.TURRET, Part.SECOND_TURRET))
    by, turret_by = exactly(formulas().boxes_per_point), exactly(formulas().boxes_per_turret_point)
    structure = divided(design.tons, formulas().tons_per_vehicle_structure)
    for location, parts in _VEHICLE.items():
        yield _structure(location, *structure)
        points = [design.armour[part] for part in parts if part in design.armour]
        exact = Fraction(sum(points), len(points)) * by + turret * turret_by
        facing = f"({points[0]} + {points[1]}) ÷ 2" if len(points) > 1 else points[0]
        key = "conversion.with-turret" if turret else "conversion.times"
        words = message(key, value=facing, by=by, turret=turret, turret_by=turret_by, exact=exact)
        yield Step("armour", words, nearest(exact), location=location)
