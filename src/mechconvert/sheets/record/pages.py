"""Sheets onto pages. Boxes never shrink: spacing tightens, then a sheet takes another page."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from mechconvert.core.messages import say
from mechconvert.core.steps import Steps, finish
from mechconvert.sheets.document import Document
from mechconvert.sheets.page import WIDTH, PrintOptions, Style
from mechconvert.sheets.record.damage import damage
from mechconvert.sheets.record.foot import FOOT, foot
from mechconvert.sheets.record.header import header
from mechconvert.sheets.record.heat import heat_track
from mechconvert.sheets.record.junior import junior_body, junior_weapons
from mechconvert.sheets.record.marks import Mark, Section, Strip, icon, line, moved, panel
from mechconvert.sheets.record.measuring import strip_page
from mechconvert.sheets.record.reminders import reminders
from mechconvert.sheets.record.sheet import RecordSheet
from mechconvert.sheets.record.top import LARGE_FROM, top_band
from mechconvert.sheets.record.weapons import weapons

Page = Sequence[Mark]

_CUT = 7.0
# Inside a panel, above its first strip and below its last.
_PANEL_TOP, _PANEL_BOTTOM = 2.0, 1.4


class _Spacing(NamedTuple):
    """The least heights of the top band and a weapon's row, and the most of a junior's body."""

    top_band: float
    weapon_row: float
    gap: float
    body: float = 0


# The tightest first. The sheets on a page take the roomiest that they fit in.
_SPACINGS = {
    Style.FULL: (
        _Spacing(0, 10.6, 3),
        _Spacing(38, 12.5, 4),
        _Spacing(46, 13.5, 4.2),
        _Spacing(LARGE_FROM, 13.5, 4.2),
        _Spacing(68, 14.5, 4.2),
        _Spacing(76, 16, 4.5),
        _Spacing(80, 19.2, 4.5),
        _Spacing(90, 20, 5),
        _Spacing(98, 24, 6),
        _Spacing(104, 32, 8),
    ),
    Style.JUNIOR: (
        _Spacing(0, 11.4, 3),
        _Spacing(48, 11.4, 3),
        _Spacing(LARGE_FROM, 11.4, 3),
        _Spacing(64, 12.5, 3.6),
        _Spacing(72, 14, 4),
        _Spacing(80, 15, 4),
        _Spacing(88, 16, 4),
        _Spacing(84, 19.2, 4, 92),
        _Spacing(96, 21, 4.5, 92),
        _Spacing(108, 24, 5, 92),
        _Spacing(112, 30, 7, 100),
    ),
}
# A junior sheet does not give up its large portrait just to share a page.
_SHARED = {Style.FULL: 0, Style.JUNIOR: 2}

# A sheet's share of each page, at one of its style's spacings.
_Layouts = Callable[[int], list[Strip]]


def record_document(
    sheets: Sequence[RecordSheet], options: PrintOptions | None = None, *, strip: bool = True
) -> Document:
    """Record sheets, ready to save as PDF or HTML.

    Junior sheets end with the measuring strip that they need, unless `strip` is false.
    """
    options = options or PrintOptions()
    title = sheets[0].unit.name if len(sheets) == 1 else say("record.title", options.lang)
    pages = record_pages(sheets, options)
    if strip and options.style is Style.JUNIOR:
        pages.append(strip_page(options))
    return Document("record/sheets.html.j2", {"title": title, "pages": pages}, options)


def record_pages(sheets: Iterable[RecordSheet], options: PrintOptions) -> list[Page]:
    """The marks on each page. A small unit joins the first small ones that leave it room."""
    return finish(paging([*sheets], options))


def paging(sheets: Sequence[RecordSheet], options: PrintOptions) -> Steps[list[Page]]:
    """`record_pages`, a sheet and then a page at a time."""
    room = options.height - FOOT
    groups: list[list[_Layouts]] = []
    # How much is left of each page of small units.
    left: dict[int, float] = {}
    for done, sheet in enumerate(sheets):
        yield done / len(sheets) / 2
        layouts = _layouts(sheet, room, options)
        parts = [] if sheet.unit.has_heat else layouts(_SHARED[options.style])
        if len(parts) == 1:
            needed = _CUT + parts[0].height
            at = next((at for at, free in left.items() if needed <= free), len(groups))
            left[at] = left.get(at, room + _CUT) - needed
            if at < len(groups):
                groups[at].append(layouts)
                continue
        groups.append([layouts])
    pages: list[Page] = []
    for done, group in enumerate(groups):
        yield (1 + done / len(groups)) / 2
        pages += ([*part.marks, *foot(options)] for part in _roomiest(group, room, options.style))
    return pages


def _roomiest(group: Sequence[_Layouts], room: float, style: Style) -> list[Strip]:
    """One sheet or several small ones, as roomy as they can be on the fewest pages."""

    def is_too_roomy(spacing: int) -> bool:
        if any(len(layouts(spacing)) > len(layouts(0)) for layouts in group):
            return True
        return sum(layouts(spacing)[0].height + _CUT for layouts in group) > room + _CUT

    spacing = bisect_left(range(len(_SPACINGS[style])), True, lo=1, key=is_too_roomy) - 1
    first, *others = (layouts(spacing) for layouts in group)
    if not others:
        return first
    y, marks = first[0].height, list(first[0].marks)
    for (part,) in others:
        marks += [*_cut_line(y + _CUT / 2), *moved(part.marks, y=y + _CUT)]
        y += _CUT + part.height
    return [Strip(y, marks)]


def _layouts(sheet: RecordSheet, room: float, options: PrintOptions) -> _Layouts:
    unit, is_junior = sheet.unit, options.style is Style.JUNIOR
    head, again = header(sheet, options), header(sheet, options, again=True).strips[0]
    boxes = [] if is_junior else [heat_track(unit, options), damage(sheet, options)]
    last = reminders(sheet, options)

    @cache
    def laid_out(at: int) -> list[Strip]:
        spacing = _SPACINGS[options.style][at]
        sections = [
            head,
            top_band(sheet, spacing.top_band, options),
            (junior_weapons if is_junior else weapons)(unit, spacing.weapon_row, options),
            *(boxes or junior_body(sheet, spacing.body, options)),
            last,
        ]
        return list(_flow(sections, spacing.gap, room, again))

    return laid_out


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
    return Strip(y, [panel(section.title, section.style, 0, 0, WIDTH, y, inside), *on_border])


def _cut_line(y: float) -> list[Mark]:
    return [icon("scissors", 0, y, 3.6, "faint"), line(4.6, y, WIDTH - 4.6, "cut")]
