"""The band under a sheet's name: portrait, movement and crew, side by side."""

from collections.abc import Iterator

from mechconvert.sheets.page import WIDTH
from mechconvert.sheets.record import crew, movement
from mechconvert.sheets.record.marks import Mark, Section, Strip, icon, moved, panel, rows_of
from mechconvert.sheets.record.sheet import RecordSheet
from mechconvert.units.terms import Kind, Location, Trait, WeightClass
from mechconvert.units.unit import TRAIT_FIGURES, Unit

_GAP = 3.0
_PORTRAIT = WIDTH - movement.WIDTH - crew.WIDTH - 2 * _GAP
_TRAIT = 6.0


def silhouette(unit: Unit) -> str:
    """The portrait that suits a unit's kind and weight."""
    if unit.silhouette:
        return unit.silhouette
    if unit.is_infantry:
        return "gun" if unit.locations else "bike" if unit.motorised else "infantry"
    if unit.kind is Kind.VEHICLE:
        weight = unit.weight_class
        heaviest = WeightClass.ASSAULT if weight is WeightClass.SUPER_HEAVY else weight
        return "vtol" if Trait.ROTOR in unit.traits else f"vehicle-{heaviest}"
    if Trait.QUADRUPED in unit.traits:
        return "quadruped"
    return "tripod" if Location.CENTER_LEG in unit.locations else f"mech-{unit.weight_class}"


def top_band(sheet: RecordSheet, least: float, lang: str) -> Section:
    """The three columns, as tall as the tallest and at least `least`."""
    panels = crew.crew_panels(sheet, least, lang)
    stacked = sum(strip.height + _GAP for _, strip in panels) - _GAP
    # The traits that have figures have their own place on the sheet.
    traits = [trait for trait in sheet.unit.traits if trait not in TRAIT_FIGURES.values()]
    trait_rows = list(rows_of(traits, int(_PORTRAIT / (_TRAIT + 1))))
    traits_height = len(trait_rows) * (_TRAIT + 1)
    height = max(least, stacked, movement.least_height(sheet.unit, lang), traits_height + 18)
    marks = [
        *_portrait(sheet, height - traits_height),
        movement.movement_panel(sheet.unit, _PORTRAIT + _GAP, height, lang),
    ]
    for at, row in enumerate(trait_rows):
        x = (_PORTRAIT - len(row) * (_TRAIT + 1) + 1) / 2
        middle = height - traits_height + (at + 1) * (_TRAIT + 1) - _TRAIT / 2
        marks += (
            icon(it, x + n * (_TRAIT + 1), middle, _TRAIT, "accent") for n, it in enumerate(row)
        )
    y, spare = 0.0, (height - stacked) / len(panels)
    for title, strip in panels:
        inside = moved(strip.marks, y=spare / 2)
        marks.append(panel(title, WIDTH - crew.WIDTH, y, crew.WIDTH, strip.height + spare, inside))
        y += strip.height + spare + _GAP
    return Section("", [Strip(height, marks)])


def _portrait(sheet: RecordSheet, height: float) -> Iterator[Mark]:
    if sheet.picture is None:
        size = min(_PORTRAIT, height)
        yield icon(f"unit-{silhouette(sheet.unit)}", (_PORTRAIT - size) / 2, height / 2, size)
        return
    width = min(_PORTRAIT, height * sheet.picture.shape)
    tall = width / sheet.picture.shape
    x, y = (_PORTRAIT - width) / 2, (height - tall) / 2
    yield Mark("picture", x, y, width, tall, text=sheet.picture.url)
