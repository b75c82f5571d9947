"""Rosters and legends of any length, dealt onto pages so that each page has its own foot.

Heights are generous estimates from pack/style.css. Were one too small, its page would flow on
overleaf, and nothing would be lost.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from mechconvert.army import Verdict
from mechconvert.army.forces import Member
from mechconvert.core.messages import Message, message
from mechconvert.core.problems import Problem
from mechconvert.sheets.fonts import MM_PER_POINT, wrap
from mechconvert.sheets.pack.briefing import Briefing
from mechconvert.sheets.page import WIDTH, PrintOptions
from mechconvert.sheets.record.legend import Entry

T = TypeVar("T")

_FOOT = 8.0
_TABLE_HEAD = 8.5
_ROW = 2.6
_PANEL = 12.8
_LOOK_UP = 118.0


class RosterPage(NamedTuple):
    """Some of a roster's lines, and which of the blocks that follow them are on this page."""

    members: list[Member]
    blocks: list[str]


class LegendRow(NamedTuple):
    """Icons that need no rule go four to a row, and those with one two to a row."""

    across: int
    entries: Sequence[Entry]


def roster_pages(
    verdict: Verdict,
    name: str,
    problems: Sequence[Problem],
    brief: Briefing,
    event: str | None,
    options: PrintOptions,
) -> list[RosterPage]:
    """A force's roster and briefing."""

    def tall(texts: Iterable[Message | Problem], width: float, gap: float) -> float:
        return sum(_height(each.text(options.lang), width) + gap for each in texts)

    kicker = _height(f"MechGame · {event or ''}".upper(), 125, 8, bold=True)
    head = max(22, kicker + _height(name, 146, 20, bold=True) + 7) + 2
    beside_plan = 11 + tall((*brief.set_up, *brief.victory), 114, 0.8)
    solo = 6 + tall(brief.solo, 181, 0.8) if brief.solo else 0
    reminders = tall((words for _, words in brief.reminders), 180, 1.2)
    blocks = {
        "total": 9.0,
        "problems": tall(problems, 186, 1.2),
        "briefing": _PANEL + max(40, beside_plan) + solo,
        "reminders": reminders and _PANEL + reminders,
        "result": 0 if event is None else _PANEL + 12,
    }
    lines: list[tuple[Member | str, float]] = [
        *((member, _row_height(member, options.lang)) for member in verdict.members),
        *((block, height) for block, height in blocks.items() if height),
    ]
    return [
        RosterPage(
            [each for each in page if isinstance(each, Member)],
            [each for each in page if isinstance(each, str)],
        )
        for page in _dealt(lines, options.height - _FOOT - _TABLE_HEAD, head)
    ]


def legend_pages(legend: Iterable[Entry], options: PrintOptions) -> list[list[LegendRow]]:
    """The legend's rows. The first page has the look-up table above them."""
    rows: list[tuple[LegendRow, float]] = []
    by_rule = sorted(legend, key=lambda entry: entry[2] is not None)
    for across, group in groupby(by_rule, lambda entry: 2 if entry[2] else 4):
        entries, width = list(group), WIDTH / across - 10
        for start in range(0, len(entries), across):
            row = entries[start : start + across]
            texts = (". ".join(it.text(options.lang) for it in each[1:] if it) for each in row)
            height = max(_height(text, width, 8.5) for text in texts) + 1.7
            rows.append((LegendRow(across, row), height))
    return _dealt(rows, options.height - _FOOT - 14, _LOOK_UP)


def _row_height(member: Member, lang: str) -> float:
    unit, rank = member.unit, member.pilot.rank
    marks = [words for _, words in member.marks]
    marks += [rank.label] if rank else []
    marks += [] if member.official else [message("army.mark.custom")]
    # Two wide letters stand for each mark's icon.
    role = " ".join([*(f"MM {each.text(lang)}" for each in marks), member.pilot.name])
    size = message("pack.bases", count=member.count) if unit.is_infantry else f"{unit.tons} t"
    kind = f"{unit.kind.label.text(lang)}, {size if isinstance(size, str) else size.text(lang)}"
    return _ROW + max(_height(unit.name, 55, bold=True), _height(kind, 34), _height(role, 57))


def _height(text: str, width: float, points: float = 9.5, *, bold: bool = False) -> float:
    return len(wrap(text, width, points, bold=bold)) * 1.2 * points * MM_PER_POINT


def _dealt(things: Iterable[tuple[T, float]], room: float, used: float) -> list[list[T]]:
    pages: list[list[T]] = [[]]
    for thing, height in things:
        if used + height > room:
            pages.append([])
            used = 0
        pages[-1].append(thing)
        used += height
    return pages
