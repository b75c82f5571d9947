"""The damage panel: each location's boxes where it is on the unit, with arrows for the excess."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mechconvert.core.messages import say
from mechconvert.sheets.fonts import icons, wrap
from mechconvert.sheets.page import WIDTH, PrintOptions
from mechconvert.sheets.record.marks import (
    BOX,
    PADDING,
    PITCH,
    Mark,
    Section,
    Strip,
    box,
    icon,
    moved,
    rows_of,
    text,
)
from mechconvert.sheets.record.sheet import RecordSheet
from mechconvert.units.editions import edition_rules
from mechconvert.units.terms import Kind, Location, Trait
from mechconvert.units.unit import Boxes, Unit

_INSET = 1.2
_BORDER = 0.2
_LABEL = 6.8
_ARROW = 3.6
_LIST_LABEL = 26.0
_LIST_COLUMNS = 18
# A drawing taller than this gives way to a plain list, which can run over the page.
TALLEST = 180.0

_Stacks = Sequence[Sequence[Location]]
_MECH: _Stacks = (
    (Location.LEFT_ARM, Location.LEFT_LEG),
    (Location.LEFT_TORSO,),
    (Location.CENTER_TORSO, Location.FRONT_PLATE, Location.CENTER_LEG),
    (Location.RIGHT_TORSO,),
    (Location.RIGHT_ARM, Location.RIGHT_LEG),
)
_VEHICLE: _Stacks = ((Location.LEFT,), (Location.FRONT, Location.REAR), (Location.RIGHT,))
# Boxes across each stack. The first of the shortest is used.
_MECH_WIDTHS = ((4, 3, 4, 3, 4), (5, 2, 4, 2, 5), (3, 3, 6, 3, 3), (4, 2, 6, 2, 4))
_VEHICLE_WIDTHS = ((6, 8, 6), (5, 10, 5), (4, 12, 4), (7, 6, 7))


class _Part(NamedTuple):
    icon: str
    name: str
    styles: list[str]
    location: Location = Location.UNLOCATED


def damage(sheet: RecordSheet, options: PrintOptions) -> Section:
    """The shield, if any, and every location."""
    unit, lang = sheet.unit, options.lang
    strips = shield(unit, lang)
    if unit.is_infantry:
        strips += _bases(unit, sheet.bases)
    elif (drawing := _drawing(unit, lang)).height <= TALLEST:
        strips.append(drawing)
    else:
        strips += (strip for at in unit.locations for strip in _listed(_part(unit, at, lang)))
    headings = [*_from_behind(options), *_key(lang)] if unit.kind is Kind.MECH else [*_key(lang)]
    return Section(say("record.damage", lang), strips, headings, "damaged")


def shield(unit: Unit, lang: str) -> list[Strip]:
    """A shield's boxes, in rows."""
    name = Trait.SHIELD.label.text(lang)
    return list(_listed(_Part(Trait.SHIELD, name, [""] * unit.shield_boxes)))


def location_boxes(unit: Unit, location: Location, columns: int, x: float, y: float) -> list[Mark]:
    """A location's boxes in the order that they fill. A skull marks one that ends the unit."""
    styles = _styles(unit.locations[location])
    boxes = [
        box(x + at % columns * PITCH, y + at // columns * PITCH, style)
        for at, style in enumerate(styles)
    ]
    if location is Location.CENTER_TORSO or unit.kind is Kind.VEHICLE:
        boxes[-1] = boxes[-1]._replace(style="structure badge", text=icons()["destroyed"])
    return boxes


def _from_behind(options: PrintOptions) -> Iterator[Mark]:
    stops = edition_rules(options.edition).rear_armour
    rule = "doubled" if stops is None else "pierced"
    yield text(say(f"record.behind.{rule}", options.lang, stops=stops), 34, 0, 7, "quiet")


def _key(lang: str) -> Iterator[Mark]:
    end = WIDTH - 4.0
    for name, style in (("structure", "structure"), ("armour", "")):
        words = text(say(f"record.{name}", lang), end, 0, 7, "quiet ending")
        yield words
        yield Mark("swatch", words.x - 4, -1.4, 2.8, 2.8, style)
        end = words.x - 5.9


def _styles(boxes: Boxes) -> list[str]:
    """In the order that they fill."""
    return [""] * boxes.armour + ["structure"] * boxes.structure


def _part(unit: Unit, location: Location, lang: str) -> _Part:
    is_limb = location in _MECH[0] or location in _MECH[-1]
    is_paw = is_limb and Trait.QUADRUPED in unit.traits
    name = say(f"record.quadruped.{location}", lang) if is_paw else location.label.text(lang)
    return _Part(f"at-{location}", name, _styles(unit.locations[location]), location)


def _drawing(unit: Unit, lang: str) -> Strip:
    is_mech = unit.kind is Kind.MECH
    stacks = [
        [_part(unit, location, lang) for location in stack if location in unit.locations]
        for stack in (_MECH if is_mech else _VEHICLE)
    ]
    gap = _ARROW if is_mech else 1.4

    def stack_height(stack: list[_Part], columns: int) -> float:
        between = gap if stack is stacks[len(stacks) // 2] else 1.4
        return sum(_cell_height(part, columns) + between for part in stack) - between

    def heights(widths: Sequence[int]) -> list[float]:
        return sorted(map(stack_height, stacks, widths), reverse=True)

    widths = min(_MECH_WIDTHS if is_mech else _VEHICLE_WIDTHS, key=heights)
    height = heights(widths)[0]
    x = (WIDTH - 0.6 - sum(map(_cell_width, widths)) - gap * (len(stacks) - 1)) / 2
    cells: list[tuple[int, _Part, Mark]] = []
    for at, (stack, columns) in enumerate(zip(stacks, widths, strict=True)):
        across = at - len(stacks) // 2
        y, spare = 0.8, (height - stack_height(stack, columns)) / len(stack)
        for part in stack:
            cell = _cell(unit, part, x, y, columns, _cell_height(part, columns) + spare)
            cells.append((across, part, cell))
            y += cell.height + (1.4 if across else gap)
        x += _cell_width(columns) + gap
    marks = [cell for _, _, cell in cells]
    if is_mech:
        centre = next(cell for _, part, cell in cells if part.location is Location.CENTER_TORSO)
        marks += (_arrow(cell, across, centre) for across, _, cell in cells if cell is not centre)
    return Strip(height + 1.6, marks)


def _cell_width(columns: int) -> float:
    return (columns - 1) * PITCH + BOX + 2 * _INSET


def _cell_height(part: _Part, columns: int) -> float:
    return _LABEL + (-(-len(part.styles) // columns) - 1) * PITCH + BOX + _INSET


def _cell(unit: Unit, part: _Part, x: float, y: float, columns: int, height: float) -> Mark:
    width = _cell_width(columns)
    inside = _label(part, _INSET, _LABEL / 2, width - _INSET - 0.4)
    inside += location_boxes(unit, part.location, columns, _INSET, _LABEL)
    return Mark("cell", x, y, width, height, inside=tuple(moved(inside, -_BORDER, -_BORDER)))


def _label(part: _Part, x: float, middle: float, end: float) -> list[Mark]:
    lines = wrap(part.name, end - x - 6, 7.5)
    top = middle - 1.3 * (len(lines) - 1)
    words = (text(it, x + 6, top + 2.6 * at, 7.5) for at, it in enumerate(lines))
    return [icon(part.icon, x, middle, 5.4), *words]


def _arrow(cell: Mark, across: int, centre: Mark) -> Mark:
    """Towards the centre torso, from a cell that is `across` stacks to its right."""
    if not across:
        x = cell.x + (cell.width - _ARROW) / 2
        return icon("arrow-up", x, cell.y - _ARROW / 2, _ARROW, "accent")
    # A side torso also runs alongside a front plate and a centre leg, which it must not point at.
    level = centre if abs(across) == 1 else cell
    x, name = (cell.right, "arrow-right") if across < 0 else (cell.x - _ARROW, "arrow-left")
    return icon(name, x, level.y + level.height / 2, _ARROW, "accent")


def _listed(part: _Part) -> Iterator[Strip]:
    for row, styles in enumerate(rows_of(part.styles, _LIST_COLUMNS)):
        label = [] if row else _label(part, PADDING + _INSET, 0.8 + BOX / 2, _LIST_LABEL)
        boxes = (box(_LIST_LABEL + at * PITCH, 0.8, style) for at, style in enumerate(styles))
        yield Strip(PITCH + 0.4, [*label, *boxes])


def _bases(unit: Unit, count: int) -> Iterator[Strip]:
    """Guns have boxes, a set for each base; soldiers are simply taken off the table."""
    if Location.BODY not in unit.locations:
        return
    styles = _styles(unit.locations[Location.BODY])
    drawing = "at-center_torso" if unit.silhouette == "protomech" else "at-body"
    width = 7 + len(styles) * PITCH + 3
    if width > WIDTH / 2:
        for number in range(1, count + 1):
            yield from _listed(_Part(drawing, str(number) * (count > 1), styles))
        return
    for bases in rows_of(range(count), int((WIDTH - PADDING) / width)):
        marks = []
        for x in (PADDING + at * width for at in range(len(bases))):
            marks.append(icon(drawing, x, 0.8 + BOX / 2, 6.2))
            marks += (box(x + 7 + at * PITCH, 0.8, style) for at, style in enumerate(styles))
        yield Strip(PITCH + 1, marks)
