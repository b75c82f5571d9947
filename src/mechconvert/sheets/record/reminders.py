"""The foot of a sheet: a line for each keyword and trait, and its stamp."""

from mechconvert.core.text import one_line
from mechconvert.sheets.fonts import wrap
from mechconvert.sheets.page import WIDTH
from mechconvert.sheets.record.marks import Mark, Section, Strip, fitting, icon, rows_of, text
from mechconvert.sheets.record.sheet import RecordSheet
from mechconvert.units.terms import Keyword, Trait

_COLUMN = WIDTH / 2
_LINE = 4.4


def reminders(sheet: RecordSheet, lang: str) -> Section:
    """Two reminders to a line."""
    strips = [
        Strip(_LINE, [m for at, rule in enumerate(pair) for m in _one(rule, at * _COLUMN, lang)])
        for pair in rows_of(sheet.unit.special_rules, 2)
    ]
    for words in wrap(one_line(sheet.stamp), WIDTH, 7) if sheet.stamp else ():
        strips.append(Strip(3.2, [text(words, WIDTH, 1.7, 7, "quiet ending")]))
    return Section("", strips)


def _one(rule: Keyword | Trait, x: float, lang: str) -> list[Mark]:
    name = text(rule.label.text(lang), x + 5, _LINE / 2, 8, "bold")
    words = rule.reminder.text(lang)
    points = fitting(words, x + _COLUMN - name.right - 2.4, 8, 6, bold=False)
    return [icon(rule, x, _LINE / 2, 4), name, text(words, name.right + 1.2, _LINE / 2, points)]
