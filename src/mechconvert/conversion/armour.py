"""Converting armour and structure into boxes (§1.2)."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from mechconvert.classic.design import Body, Design, Part
from mechconvert.conversion.formulas import formulas
from mechconvert.conversion.steps import RULING, Step, divided, exactly, nearest
from mechconvert.core.messages import Message, message
from mechconvert.units.rulebook import weight_class
from mechconvert.units.terms import Location, WeightClass

# Each location's classic parts: those with structure, then the rear armour.
_MECH = {
    Location.CENTER_TORSO: ((Part.HEAD, Part.CENTER_TORSO), (Part.CENTER_TORSO_REAR,)),
    Location.LEFT_TORSO: ((Part.LEFT_TORSO,), (Part.LEFT_TORSO_REAR,)),
    Location.RIGHT_TORSO: ((Part.RIGHT_TORSO,), (Part.RIGHT_TORSO_REAR,)),
    Location.LEFT_ARM: ((Part.LEFT_ARM,), ()),
    Location.RIGHT_ARM: ((Part.RIGHT_ARM,), ()),
    Location.LEFT_LEG: ((Part.LEFT_LEG,), ()),
    Location.RIGHT_LEG: ((Part.RIGHT_LEG,), ()),
    Location.CENTER_LEG: ((Part.CENTER_LEG,), ()),
}
_VEHICLE = {
    Location.FRONT: (Part.FRONT,),
    Location.LEFT: (Part.LEFT, Part.REAR_LEFT),
    Location.RIGHT: (Part.RIGHT, Part.REAR_RIGHT),
    Location.REAR: (Part.REAR,),
}


def armour_steps(design: Design) -> Iterator[Step]:
    """Each location's structure, then its armour."""
    return _mech(design) if design.body.is_mech else _vehicle(design)


def _mech(design: Design) -> Iterator[Step]:
    weight = weight_class(float(design.tons))
    sizes = {Location.CENTER_TORSO: formulas().size[weight]}
    structure_of, armour_of = design.structure.__getitem__, design.armour.__getitem__
    for location, (parts, rear) in _MECH.items():
        if location is Location.CENTER_LEG and design.body is not Body.TRIPOD:
            continue
        structure, armour = tuple(map(structure_of, parts)), tuple(map(armour_of, parts + rear))
        steps = _mech_location(location, structure, armour, sizes.get(location, 0))
        yield from steps
        if location is Location.LEFT_TORSO:
            side_torso = steps
    if weight is WeightClass.SUPER_HEAVY:
        same = message("conversion.as-side-torso")
        yield from (
            Step(s.figure, same, s.result, RULING, Location.FRONT_PLATE) for s in side_torso
        )


# Thousands of mechs share a few hundred layouts of armour, and exact fractions are slow.
@lru_cache(maxsize=8192)
def _mech_location(
    location: Location, structure: tuple[int, ...], armour: tuple[int, ...], size: int
) -> tuple[Step, Step]:
    inside = _structure(location, *_boxes(structure, size))
    exact, words = _boxes((*structure, *armour), size)
    total = nearest(exact)
    words = message("conversion.less-structure", sum=words, total=total, structure=inside.result)
    return inside, Step("armour", words, max(0, total - inside.result), location=location)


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
