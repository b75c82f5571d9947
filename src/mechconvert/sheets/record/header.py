"""A sheet's name, weight and cost."""

from collections.abc import Iterator

from mechconvert.core.messages import number, say
from mechconvert.core.text import one_line
from mechconvert.sheets.fitting import line_size
from mechconvert.sheets.fonts import text_width, wrap
from mechconvert.sheets.page import WIDTH, PrintOptions
from mechconvert.sheets.record.marks import Mark, Section, Strip, icon, line, text
from mechconvert.sheets.record.sheet import RecordSheet
from mechconvert.units.terms import Trait
from mechconvert.units.unit import Unit


def header(sheet: RecordSheet, options: PrintOptions, *, again: bool = False) -> Section:
    """The top of a sheet, or of its next page."""
    figures = _figures(sheet.unit, options.lang)
    room = min(mark.x for mark in figures) - 4
    name = one_line(sheet.unit.name)
    points = line_size(name, room, 21, 12, bold=True)
    marks = figures if again else [Mark("bookmark", 0, 0, 0, 0, text=name), *figures]
    y = 0.0
    for words in wrap(name, room, points, bold=True):
        height = max(points * 0.39, 5.2)
        marks.append(text(words, 0, y + height / 2, points, "bold"))
        y += height
    y = max(y, 8.2)
    x = 0.0
    subtitle = list(_subtitle(sheet, options, again))
    # What differs between copies of one unit comes last, so that it moves nothing else.
    subtitle += ((it, one_line(words.text(options.lang))) for it, words in sheet.marks)
    for at, (name_of_icon, words) in enumerate(subtitle):
        style = "accent varies" if at >= len(subtitle) - len(sheet.marks) else "accent"
        words = wrap(words, room - 6, 9, bold=True)[0]
        if x and x + 5 + text_width(words, 9, bold=True) > room:
            x, y = 0, y + 4.4
        if name_of_icon:
            marks.append(icon(name_of_icon, x, y + 2, 4, style))
            x += 4.8
        marks.append(text(words, x, y + 2, 9, f"bold {style}" if name_of_icon else "quiet"))
        x = marks[-1].right + 4
    return Section("", [Strip(y + 5, [*marks, line(0, y + 4.6, WIDTH, "heavy")])])


def _subtitle(sheet: RecordSheet, options: PrintOptions, again: bool) -> Iterator[tuple[str, str]]:
    unit, lang = sheet.unit, options.lang
    if unit.weight_class is None:
        kind = unit.kind.label.text(lang)
    else:
        noun = say("record.vtol", lang) if Trait.ROTOR in unit.traits else unit.kind.label
        kind = say("record.class", lang, kind=noun, weight=unit.weight_class.label)
    yield "", f"{kind[:1].upper()}{kind[1:]} · {options.edition.label.text(lang)}"
    if again:
        yield "", say("record.continued", lang)
    if unit.house_rule:
        yield "ours", say("record.house-unit", lang)
    if any(row.card.is_house for row in unit.weapons):
        yield "ours", say("record.house-card", lang)


def _figures(unit: Unit, lang: str) -> list[Mark]:
    cost = "estimate" if unit.cost_estimated else "cost-a-base" if unit.is_infantry else "cost"
    shown = [("cost", f"{'≈' * unit.cost_estimated}{unit.cost}", say(f"record.{cost}", lang))]
    if unit.tons:
        shown.append(("tons", number(unit.tons, lang, "g"), say("record.tons", lang)))
    marks, end = [], WIDTH
    for name, figure, caption in shown:
        start = end - max(text_width(figure, 19, bold=True), text_width(caption, 7))
        marks += [
            icon(name, start - 9.5, 5.6, 8.4, "accent"),
            text(figure, start, 4.2, 19, "bold"),
            text(caption, start, 9.6, 7, "quiet"),
        ]
        end = start - 15
    return marks
