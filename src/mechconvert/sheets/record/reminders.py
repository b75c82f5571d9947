"""The foot of a sheet: a line for each keyword and trait, and its stamp."""

from mechconvert.core.text import one_line
from mechconvert.sheets.fonts import wrap
from mechconvert.sheets.page import WIDTH, PrintOptions, Style
from mechconvert.sheets.record.marks import Mark, Section, Strip, icon, moved, rows_of, text
from mechconvert.sheets.record.sheet import RecordSheet
from mechconvert.units.editions import keywords_in
from mechconvert.units.terms import Keyword, Trait

_COLUMN = WIDTH / 2
_LINE = 4.4


def reminders(sheet: RecordSheet, options: PrintOptions) -> Section:
    """Two short reminders share a line; a long one has its own. A junior sheet has none."""
    unit = sheet.unit
    rules: list[Keyword | Trait] = [it for it in unit.special_rules if isinstance(it, Trait)]
    rules += (it for row in unit.weapons for it in keywords_in(row.weapon, options.edition))
    lines = [_one(it, options) for it in dict.fromkeys(rules) if options.style is Style.FULL]
    short = [marks for marks in lines if marks[-1].right < _COLUMN - 1.5]
    strips = [
        Strip(_LINE, [mark for at, marks in enumerate(pair) for mark in moved(marks, at * _COLUMN)])
        for pair in rows_of(short, 2)
    ]
    strips += (Strip(_LINE, marks) for marks in lines if marks not in short)
    for words in wrap(one_line(sheet.stamp), WIDTH, 7) if sheet.stamp else ():
        strips.append(Strip(3.2, [text(words, WIDTH, 1.7, 7, "quiet ending varies")]))
    return Section("", strips)


def _one(rule: Keyword | Trait, options: PrintOptions) -> list[Mark]:
    name = text(rule.label.text(options.lang), 5, _LINE / 2, 8, "bold")
    reminder = rule.reminder_in(options.edition).text(options.lang)
    words = text(reminder, name.right + 1.2, _LINE / 2, 8)
    return [icon(rule, 0, _LINE / 2, 4), name, words]
