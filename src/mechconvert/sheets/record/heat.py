"""The heat track, and what the mech sheds each turn."""

from mechconvert.core.messages import say
from mechconvert.sheets.page import WIDTH
from mechconvert.sheets.record.marks import BOX, PADDING, PITCH, Section, Strip, box, icon, text
from mechconvert.units.unit import Unit

_END = PADDING + 17 * PITCH
_FLAME = 4.4


def heat_track(unit: Unit, lang: str) -> Section:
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
            marks.append(box(x, y, "zone" if zone else "", str(number)))
            x += PITCH
    height = max(y + PITCH, 2 * PITCH) + 0.4
    centre = (_END + WIDTH) / 2
    figure = text(f"−{unit.dissipation}", centre - 3.5, height / 2 - 2, 20, "bold accent")
    marks += [
        icon("dissipation", centre - 13.5, height / 2 - 2, 9, "accent"),
        figure,
        text(say("record.dissipation", lang), centre, height / 2 + 5, 7, "quiet centred"),
    ]
    return Section(say("record.heat", lang), [Strip(height, marks)])
