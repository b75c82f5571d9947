"""MegaMek's .blk files: vehicles, and the many unit types that are not converted."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import TypeVar

from mechconvert.classic import numbers
from mechconvert.classic.design import Body, Design, Item, Part, Title
from mechconvert.classic.equipment import identify
from mechconvert.classic.tables import vehicles
from mechconvert.core.messages import has_message, message
from mechconvert.core.names import slug
from mechconvert.core.problems import InputError, Place, Problem, UnsupportedError, problem
from mechconvert.core.text import excerpt

T = TypeVar("T")

_TAG = re.compile(r"^[ \t]*<(/?)([^<>\n]{1,60})>[ \t\r]*$", re.MULTILINE)
_BODIES = {
    "tank": Body.VEHICLE,
    "supporttank": Body.VEHICLE,
    "largesupporttank": Body.VEHICLE,
    "naval": Body.VEHICLE,
    "vtol": Body.VTOL,
    "supportvtol": Body.VTOL,
}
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


class _File:
    """Each tag's first block. A block ends at the next tag, so an unclosed one does no harm."""

    def __init__(self, text: str, source: str) -> None:
        self.source, self._text = source, text
        self._spans: dict[str, tuple[int, int]] = {}
        tags = list(_TAG.finditer(text))
        ends = [*(tag.start() for tag in tags[1:]), len(text)]
        for tag, end in zip(tags, ends, strict=False):
            if not tag[1]:
                self._spans.setdefault(" ".join(tag[2].lower().split()), (tag.end(), end))
        self.tags = self._spans.keys()
        self.is_cut_short = bool(tags) and not tags[-1][1]

    def lines(self, tag: str) -> list[str]:
        start, end = self._spans.get(tag, (0, 0))
        lines = map(str.strip, self._text[start:end].split("\n"))
        return [line for line in lines if line and not line.startswith("#")]

    def text(self, tag: str) -> str:
        return next(iter(self.lines(tag)), "")

    def place(self, tag: str) -> Place:
        return Place(self.source, self._text.count("\n", 0, self._spans[tag][0]) + 1, f"<{tag}>")

    def figures(self, tag: str, read: Callable[[str], T]) -> list[T]:
        if not self.lines(tag):
            raise InputError(problem("classic.missing-line", Place(self.source), key=f"<{tag}>"))
        try:
            return [read(line) for line in self.lines(tag)]
        except numbers.BadNumberError as error:
            raise error.at(self.place(tag)) from None


def title_of(text: str) -> Title | None:
    """The name in a file."""
    return _title(_File(text, ""))


def _title(file: _File) -> Title | None:
    return Title(file.text("name"), file.text("model")) if file.text("name") else None


def parse_blk(text: str, source: str) -> Design:
    """The vehicle in a file. Any other type of unit is refused by name."""
    file = _File(text, source)
    title, unit_type = _title(file), file.text("unittype")
    if title is None or not unit_type:
        raise InputError(problem("classic.not-blk", Place(source)))
    body = _BODIES.get(unit_type.lower())
    if body is None:
        raise UnsupportedError(_refusal(title, unit_type, source))
    if file.is_cut_short:
        raise InputError(problem("classic.cut-short", Place(source)))
    tons = file.figures("tonnage", numbers.vehicle_tons)[0]
    equipment = tuple(_equipment(file))
    jets = sum(item.pieces for item in equipment if item.name == "Jump Jet")
    return Design(
        title=title,
        body=body,
        tons=tons,
        walk_mp=file.figures("cruisemp", numbers.movement_points)[0],
        jump_mp=min(jets, numbers.MOST_MP),
        armour=_armour(file, body, tons),
        equipment=equipment,
    )


def _refusal(title: Title, unit_type: str, source: str) -> Problem:
    key = f"classic.type.{slug(unit_type[:40])}"
    what = message(key if has_message(key) else "classic.other-type")
    on_foot = slug(unit_type) in ("infantry", "battlearmor", "gunemplacement")
    fix = message("classic.use-catalog-infantry" if on_foot else "classic.only-ground")
    return problem(
        "classic.no-rule",
        Place(source),
        name=str(title),
        what=what,
        type=excerpt(unit_type),
        fix=fix,
    )


def _armour(file: _File, body: Body, tons: Fraction) -> dict[Part, int]:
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


def _equipment(file: _File) -> Iterator[Item]:
    blocks = {tag: file.lines(tag) for tag in file.tags if tag.endswith("equipment")}
    found = [
        (gear, _PARTS.get(tag.removesuffix("equipment").strip(), Part.BODY))
        for tag, lines in blocks.items()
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
