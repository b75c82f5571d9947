"""The heat track, and what the mech sheds each turn."""

from collections.abc import Iterator

from mechconvert.core.messages import say
from mechconvert.sheets.page import WIDTH, PrintOptions, Style
from mechconvert.sheets.record.marks import (
    BOX,
    PADDING,
    PITCH,
    Mark,
    Section,
    Strip,
    box,
    dots,
    icon,
    rows_of,
    text,
)
from mechconvert.units.unit import Unit

_ACROSS = 5
COLUMN_WIDTH = 2 * PADDING + _ACROSS * PITCH + 0.3
_MOST_DOTS = 30
_END = PADDING + 17 * PITCH
_FLAME = 4.4
_MARK = 3.2


def heat_track(unit: Unit, options: PrintOptions) -> Section:
    """Numbered boxes: the solid ones, then each zone behind one more flame."""
    if not unit.has_heat:
        return Section("", [])
    marks, x, y, number = [], PADDING, 0.6, 0
    for zone, boxes in enumerate(unit.heat_track):
        lead = 2.6 * (x > PADDING) + zone * _FLAME + 0.8
        if zone and x + lead + min(boxes, 3) * PITCH > _END:
            x, y, lead = PADDING, y + PITCH, zone * _FLAME + 0.8
        if zone:
            x += lead
            marks.append(
                icon("face-heat", x - zone * _FLAME - 0.8, y + BOX / 2, _FLAME, "hot", zone)
            )
        for _ in range(boxes):
            if x + BOX > _END:
                x, y = PADDING, y + PITCH
            number += 1
            marks.append(box(x, y, _zone(zone), str(number)))
            x += PITCH
    height = max(y + PITCH, 2 * PITCH) + 0.4
    marks += _dissipation(unit, (_END + WIDTH) / 2 - 0.6, height / 2, options)
    ours = list(_flames_are_ours(options)) if any(unit.heat_track[1:]) else []
    return Section(say("record.heat", options.lang), [Strip(height, marks)], ours, "heating")


def heat_column(unit: Unit, options: PrintOptions) -> Strip:
    """The same track as a thermometer, which fills from the bottom up."""
    marks: list[Mark] = []
    y = 0.0
    for zone, boxes in enumerate(unit.heat_track):
        for row in rows_of(range(boxes), 3 if zone else _ACROSS):
            y -= PITCH
            marks += (box(PADDING + at * PITCH, y, _zone(zone)) for at in range(len(row)))
            if zone:
                marks.append(icon("face-heat", PADDING + 3 * PITCH, y + BOX / 2, 5.8, "hot", zone))
            if zone == 1:
                marks.append(icon("ours", PADDING + 3 * PITCH + 7, y + BOX / 2, _MARK, "accent"))
    marks = [mark._replace(y=mark.y - y) for mark in marks]
    marks += _dissipation(unit, COLUMN_WIDTH / 2 - 0.5, 8 - y, options)
    return Strip(16 - y, marks)


def _flames_are_ours(options: PrintOptions) -> Iterator[Mark]:
    """The author's zones have no sign and no effect."""
    yield icon("ours", 34, 0, _MARK, "accent")
    if options.style is Style.FULL:
        yield text(say("record.flames", options.lang), 38, 0, 7, "quiet")


def _zone(zone: int) -> str:
    return f"zone zone-{zone}" if zone else ""


def _dissipation(unit: Unit, centre: float, middle: float, options: PrintOptions) -> Iterator[Mark]:
    yield icon("dissipation", centre - 13.5, middle - 2.6, 9, "accent")
    yield text(f"−{unit.dissipation}", centre - 3.5, middle - 2.6, 20, "bold accent")
    if options.style is Style.FULL:
        yield text(say("record.dissipation", options.lang), centre, middle + 5, 7, "quiet centred")
    elif unit.dissipation <= _MOST_DOTS:
        tens = list(rows_of(range(unit.dissipation), 10))
        for at, ten in enumerate(tens):
            yield dots(len(ten), centre + 12.4 * (at - len(tens) / 2), middle + 4.8, 4.5, "accent")
