"""The band under a sheet's name: portrait, movement and crew."""

from collections.abc import Iterator

from mechconvert.core.text import excerpt
from mechconvert.sheets.fitting import line_size
from mechconvert.sheets.page import WIDTH, PrintOptions, Style
from mechconvert.sheets.portraits import portrait
from mechconvert.sheets.record import crew, movement
from mechconvert.sheets.record.marks import (
    Mark,
    Section,
    Strip,
    icon,
    line,
    moved,
    panel,
    rows_of,
    text,
)
from mechconvert.sheets.record.sheet import RecordSheet
from mechconvert.units.terms import Trait
from mechconvert.units.unit import TRAIT_FIGURES

_GAP = 3.0
_TRAIT = 7.0
_NAME = 11.0
# From this height the portrait takes half of the width, and the crew goes under the movement.
LARGE_FROM = 56.0


def top_band(sheet: RecordSheet, least: float, options: PrintOptions) -> Section:
    """The portrait and the panels, as tall as the tallest and at least `least`."""
    # The traits that have figures have their own place on the sheet.
    traits = [trait for trait in sheet.unit.traits if trait not in TRAIT_FIGURES.values()]
    draw = _large if least >= LARGE_FROM else _small
    return Section("", [draw(sheet, traits, least, options)])


def _small(sheet: RecordSheet, traits: list[Trait], least: float, options: PrintOptions) -> Strip:
    width = WIDTH - movement.WIDTH - crew.WIDTH - 2 * _GAP
    panels = crew.crew_panels(sheet, crew.WIDTH, least, options)
    rows = list(rows_of(traits, int(width / _TRAIT)))
    below = len(rows) * _TRAIT
    moving = movement.least_height(sheet.unit, options.lang)
    height = max(least, _stacked(panels), moving, below + 18)
    marks = [
        _portrait(sheet, 0, width, height - below),
        movement.movement_panel(sheet.unit, width + _GAP, height, options),
        *_crew(panels, crew.WIDTH, 0, height),
    ]
    for at, row in enumerate(rows):
        x, middle = (width - len(row) * _TRAIT + 1) / 2, height - below + at * _TRAIT + 4
        marks += (icon(it, x + n * _TRAIT, middle, 6, "accent") for n, it in enumerate(row))
    return Strip(height, marks)


def _large(sheet: RecordSheet, traits: list[Trait], least: float, options: PrintOptions) -> Strip:
    width, is_junior = WIDTH - movement.WIDTH - _GAP, options.style is Style.JUNIOR
    moving = movement.least_height(sheet.unit, options.lang)
    room = least - moving - _GAP
    panels = crew.crew_panels(sheet, movement.WIDTH, room, options, named=not is_junior)
    height = max(least, moving + _GAP + _stacked(panels))
    moving = min(height - _GAP - _stacked(panels), (3 if is_junior else 1.9) * moving)
    above = height - _NAME * is_junior
    columns = list(rows_of(traits, int(above / _TRAIT)))
    aside = len(columns) * _TRAIT
    marks = [
        _portrait(sheet, aside, width - aside, above),
        movement.movement_panel(sheet.unit, width + _GAP, moving, options),
        *_crew(panels, movement.WIDTH, moving + _GAP, height),
        *(_name_space(sheet, width, height) if is_junior else ()),
    ]
    for at, column in enumerate(columns):
        marks += (icon(it, at * _TRAIT, n * _TRAIT + 3, 6, "accent") for n, it in enumerate(column))
    return Strip(height, marks)


def _stacked(panels: list[tuple[str, Strip]]) -> float:
    return sum(strip.height + _GAP for _, strip in panels) - _GAP


def _crew(panels: list[tuple[str, Strip]], width: float, y: float, end: float) -> Iterator[Mark]:
    spare = (end - y - _stacked(panels)) / len(panels)
    for title, strip in panels:
        inside = moved(strip.marks, y=spare / 2)
        yield panel(title, "crew", WIDTH - width, y, width, strip.height + spare, inside)
        y += strip.height + spare + _GAP


def _name_space(sheet: RecordSheet, width: float, foot: float) -> Iterator[Mark]:
    """Room for a child's own large letters."""
    name = excerpt(sheet.pilot.name)
    yield icon("pilot" if name else "pencil", 2, foot - 4.4, 8, "accent")
    yield line(11, foot - 0.6, width - 14, "heavy")
    if name:
        points = line_size(name, width - 14, 22, bold=True)
        yield text(name, 4 + width / 2, foot - 5.2, points, "bold centred")


def _portrait(sheet: RecordSheet, x: float, room: float, height: float) -> Mark:
    shape = sheet.picture.shape if sheet.picture else 1
    width = min(room, height * shape)
    tall, url = width / shape, (sheet.picture or portrait(sheet.unit)).url
    return Mark("picture", x + (room - width) / 2, (height - tall) / 2, width, tall, text=url)
