"""MegaMek's .blk files: vehicles, and which reader the other types of unit need."""

import re
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from mechconvert.classic import infantry, numbers
from mechconvert.classic.blocks import Blocks
from mechconvert.classic.design import Body, Design, Item, Motive, Part, Remark, Title
from mechconvert.classic.equipment import identify
from mechconvert.classic.tables import vehicles
from mechconvert.core.messages import has_message, message
from mechconvert.core.names import slug
from mechconvert.core.problems import InputError, Place, Problem, UnsupportedError, problem
from mechconvert.core.text import excerpt

_BODIES = {
    "tank": Body.VEHICLE,
    "supporttank": Body.VEHICLE,
    "largesupporttank": Body.VEHICLE,
    "naval": Body.VEHICLE,
    "vtol": Body.VTOL,
    "supportvtol": Body.VTOL,
}
_INFANTRY = {
    "battlearmor": infantry.battle_armour,
    "infantry": infantry.platoon,
    "protomek": infantry.protomech,
    "protomech": infantry.protomech,
}
_MOTIVES = {**{motive.value: motive for motive in Motive}, "maglev": Motive.RAIL}
_PARTS = {
    "front": Part.FRONT,
    "left": Part.LEFT,
    "right": Part.RIGHT,
    "rear": Part.REAR,
    "front left": Part.LEFT,
    "front right": Part.RIGHT,
    "rear left": Part.REAR_LEFT,
    "rear right": Part.REAR_RIGHT,
    "turret": Part.TURRET,
    "rear turret": Part.TURRET,
    "front turret": Part.SECOND_TURRET,
    "rotor": Part.ROTOR,
}
# <armor> is an unlabelled list, with right before left.
_FOUR_SIDES = (Part.FRONT, Part.RIGHT, Part.LEFT, Part.REAR)
_SIX_SIDES = (Part.FRONT, Part.RIGHT, Part.LEFT, Part.REAR_RIGHT, Part.REAR_LEFT, Part.REAR)
_TURRETS = (Part.TURRET, Part.SECOND_TURRET)
_CARRIES = re.compile(
    r"(?i)\s*(troopspace|\w*(cargo|infantry|vehicle|armor)bay)\s*:\s*0*\.?0*[1-9]"
)


def title_of(text: str) -> Title | None:
    """The name in a file."""
    return _title(Blocks(text, ""))


def _title(file: Blocks) -> Title | None:
    return Title(file.text("name"), file.text("model")) if file.text("name") else None


def parse_blk(text: str, source: str) -> Design:
    """The unit in a file. A type that is not converted is refused by name."""
    file = Blocks(text, source)
    title, unit_type = _title(file), file.text("unittype")
    if title is None or not unit_type:
        raise InputError(problem("classic.not-blk", Place(source)))
    kind = unit_type.lower()
    if kind not in _BODIES and kind not in _INFANTRY:
        raise UnsupportedError(_refusal(title, unit_type, source))
    if file.is_cut_short:
        raise InputError(problem("classic.cut-short", Place(source)))
    if file.unit_count > 1:
        raise InputError(problem("classic.several-units", Place(source)))
    if kind in _INFANTRY:
        return _INFANTRY[kind](file, title)
    return _vehicle(file, title, _BODIES[kind])


def _vehicle(file: Blocks, title: Title, body: Body) -> Design:
    tons = file.figures("tonnage", numbers.vehicle_tons)[0]
    equipment = tuple(_equipment(file))
    jets = sum(item.pieces for item in equipment if item.name == "Jump Jet")
    armour = _armour(file, body, tons)
    return Design(
        title=title,
        body=body,
        tons=tons,
        walk_mp=file.figures("cruisemp", numbers.movement_points)[0],
        jump_mp=min(jets, numbers.MOST_MP),
        armour=armour,
        equipment=equipment,
        motive=_MOTIVES.get(file.text("motion_type").lower()),
        remarks=tuple(_unarmoured(file, body, armour)),
    )


def _unarmoured(file: Blocks, body: Body, armour: dict[Part, int]) -> Iterator[Remark]:
    """The list has no labels, so a figure that is missing moves each later one up a place."""
    used = {_part(tag) for tag, lines in file.equipment().items() if lines}
    used |= {Part.ROTOR} if body is Body.VTOL else set()
    if used - {Part.BODY, *armour}:
        yield Remark("<armor>", message("classic.unread.short-armour", found=len(armour)))


def _part(tag: str) -> Part:
    return _PARTS.get(tag.removesuffix("equipment").strip(), Part.BODY)


def _refusal(title: Title, unit_type: str, source: str) -> Problem:
    key = f"classic.type.{slug(unit_type[:40])}"
    what = message(key if has_message(key) else "classic.other-type")
    on_foot = slug(unit_type) == "gunemplacement"
    fix = message("classic.use-catalog-infantry" if on_foot else "classic.only-ground")
    return problem(
        "classic.no-rule",
        Place(source),
        name=str(title),
        what=what,
        type=excerpt(unit_type),
        fix=fix,
    )


def _armour(file: Blocks, body: Body, tons: Fraction) -> dict[Part, int]:
    points = file.figures("armor", numbers.armour_points)
    heaviest = vehicles().heaviest.get(file.text("motion_type").lower(), tons)
    unit_type = file.text("unittype").lower()
    is_huge = unit_type == "largesupporttank" or (unit_type == "tank" and tons > heaviest)
    parts: tuple[Part, ...]
    if body is Body.VTOL:
        parts = (*_FOUR_SIDES, Part.ROTOR, Part.TURRET)
    elif len(points) > 6 or (len(points) == 6 and is_huge):
        parts = (*_SIX_SIDES, *_TURRETS)
    else:
        parts = (*_FOUR_SIDES, *_TURRETS)
    if not len(_FOUR_SIDES) <= len(points) <= len(parts):
        place = file.place("armor")
        raise InputError(problem("classic.armour-list", place, found=len(points), most=len(parts)))
    return dict(zip(parts, points, strict=False))


def _equipment(file: Blocks) -> Iterator[Item]:
    found = [
        (gear, _part(tag))
        for tag, lines in file.equipment().items()
        for gear in filter(None, map(identify, lines))
    ]
    if len(found) > numbers.MOST_ITEMS:
        raise InputError(problem("classic.too-many", Place(file.source), most=numbers.MOST_ITEMS))
    yield from (gear.at(part, count) for (gear, part), count in Counter(found).items())
    armour = vehicles().armour.get(file.text("armor_type"), "")
    cargo = "Cargo" if any(map(_CARRIES.match, file.lines("transporters"))) else ""
    named = {gear.name for gear, _ in found}
    for gear in map(identify, (armour, cargo, file.text("motion_type"))):
        if gear and gear.known and gear.name not in named:
            yield gear.at(Part.BODY)
