"""Sheets onto pages. Boxes never shrink: spacing tightens, then a sheet takes another page."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mechconvert.core.messages import say
from mechconvert.sheets.document import Document
from mechconvert.sheets.page import WIDTH, PrintOptions
from mechconvert.sheets.record.damage import damage
from mechconvert.sheets.record.header import header
from mechconvert.sheets.record.heat import heat_track
from mechconvert.sheets.record.marks import Mark, Section, Strip, icon, line, moved, panel, text
from mechconvert.sheets.record.reminders import reminders
from mechconvert.sheets.record.sheet import RecordSheet
from mechconvert.sheets.record.top import top_band
from mechconvert.sheets.record.weapons import weapons

Page = Sequence[Mark]

_FOOT = 5.0
_CUT = 7.0
# Inside a panel, above its first strip and below its last.
_PANEL_TOP, _PANEL_BOTTOM = 2.0, 1.2


class _Spacing(NamedTuple):
    top_band: float
    weapon_row: float
    gap: float


# A mech has the page to itself, and takes the roomiest of these that fits.
_SPACINGS = (
    _Spacing(55, 18, 7.5),
    _Spacing(48, 16, 6.5),
    _Spacing(43, 14, 5.5),
    _Spacing(38, 12.5, 4.2),
)
_TIGHT = _Spacing(0, 10.6, 3.0)


def record_document(sheets: Sequence[RecordSheet], options: PrintOptions | None = None) -> Document:
    """Record sheets, ready to save as PDF or HTML."""
    options = options or PrintOptions()
    title = sheets[0].unit.name if len(sheets) == 1 else say("record.title", options.lang)
    context = {"title": title, "pages": record_pages(sheets, options)}
    return Document("record/sheets.html.j2", context, options)


def record_pages(sheets: Iterable[RecordSheet], options: PrintOptions) -> list[Page]:
    """The marks on each page. A small unit joins the first small ones that leave it room."""
    room = options.height - _FOOT
    pages: list[list[Mark]] = []
    # How far down each page of small units is filled.
    filled: dict[int, float] = {}
    for sheet in sheets:
        parts = _parts(sheet, room, options.lang)
        is_small = len(parts) == 1 and not sheet.unit.has_heat
        needed = _CUT + parts[0].height
        shared = next((at for at, y in filled.items() if is_small and y + needed <= room), None)
        if shared is not None:
            y, filled[shared] = filled[shared], filled[shared] + needed
            pages[shared] += [*_cut_line(y + _CUT / 2), *moved(parts[0].marks, y=y + _CUT)]
            continue
        if is_small:
            filled[len(pages)] = parts[0].height
        pages += ([*part.marks, *_foot(room, options.lang)] for part in parts)
    return list(pages)


def _parts(sheet: RecordSheet, room: float, lang: str) -> list[Strip]:
    """A sheet's share of each page, as roomy as it can be on the fewest pages."""
    tight = _laid_out(sheet, _TIGHT, room, lang)
    roomier = (_laid_out(sheet, it, room, lang) for it in _SPACINGS if sheet.unit.has_heat)
    return next((parts for parts in roomier if len(parts) <= len(tight)), tight)


def _laid_out(sheet: RecordSheet, spacing: _Spacing, room: float, lang: str) -> list[Strip]:
    sections = [
        header(sheet, lang),
        top_band(sheet, spacing.top_band, lang),
        weapons(sheet.unit, spacing.weapon_row, lang),
        heat_track(sheet.unit, lang),
        damage(sheet, lang),
        reminders(sheet, lang),
    ]
    return list(_flow(sections, spacing.gap, room, header(sheet, lang, again=True).strips[0]))


def _flow(sections: Iterable[Section], gap: float, room: float, again: Strip) -> Iterator[Strip]:
    marks: list[Mark] = []
    y = -gap
    for section in sections:
        frame = _PANEL_TOP + _PANEL_BOTTOM if section.title else 0
        left = list(section.strips)
        while left:
            count = _how_many(left, room - y - gap - frame)
            # A panel is split only if it is too tall for a fresh page as well.
            fits_next = _how_many(left, room - again.height - gap - frame) == len(left)
            if count < len(left) and (fits_next or not count) and y > again.height:
                yield Strip(y, marks)
                marks, y = list(again.marks), again.height
                continue
            drawn = _framed(section, left[: count or 1])
            marks += moved(drawn.marks, y=y + gap)
            y, left = y + gap + drawn.height, left[count or 1 :]
    yield Strip(y, marks)


def _how_many(strips: Sequence[Strip], room: float) -> int:
    for count, strip in enumerate(strips):
        room -= strip.height
        if room < 0:
            return count
    return len(strips)


def _framed(section: Section, strips: Sequence[Strip]) -> Strip:
    inside, y = [], _PANEL_TOP if section.title else 0.0
    for strip in strips:
        inside += moved(strip.marks, y=y)
        y += strip.height
    if not section.title:
        return Strip(y, inside)
    y += _PANEL_BOTTOM
    on_border = (mark._replace(style=f"{mark.style} heading") for mark in section.headings)
    return Strip(y, [panel(section.title, 0, 0, WIDTH, y, inside), *on_border])


def _cut_line(y: float) -> list[Mark]:
    return [icon("scissors", 0, y, 3.6, "faint"), line(4.6, y, WIDTH - 4.6, "cut")]


def _foot(y: float, lang: str) -> list[Mark]:
    return [
        Mark("ruler", 0, y + 2.2, 50, 1.4),
        text(say("printing.true-size", lang), 52, y + 2.9, 6.5, "quiet"),
        text(say("record.credit", lang), WIDTH, y + 2.9, 6.5, "quiet ending"),
    ]
