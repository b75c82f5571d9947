"""The force pack: a roster and a briefing, a sheet for each model, a legend and the dice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import asdict, evolve

from mechconvert.army import Event, Verdict
from mechconvert.army.numbers import army_numbers
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, Problem, Severity, problem
from mechconvert.core.text import excerpt
from mechconvert.sheets.document import Document
from mechconvert.sheets.pack.briefing import Briefing, briefing
from mechconvert.sheets.pack.dice import dice
from mechconvert.sheets.page import PrintOptions
from mechconvert.sheets.record import RecordSheet
from mechconvert.sheets.record.legend import icons_on
from mechconvert.sheets.record.pages import Page, record_pages

MOST_SHEETS = 200
_MOST_PROBLEMS = 12


class _Force(NamedTuple):
    verdict: Verdict
    name: str
    checksum: str
    problems: list[Problem]
    briefing: Briefing
    pages: Sequence[Page]


def force_pack(
    forces: Sequence[Verdict], options: PrintOptions | None = None, *, event: Event | None = None
) -> Document:
    """One player's pack: each force's roster and sheets, then one legend and the dice."""
    options = options or PrintOptions()
    options = evolve(options, edition=event.edition) if event else options
    printed = []
    for verdict in forces:
        stated = verdict.army_list
        stamp = " · ".join(filter(None, (excerpt(stated.player, 30), verdict.checksum)))
        sheets = list(_numbered(list(_sheets(verdict, stamp))))
        if len(sheets) > MOST_SHEETS:
            raise InputError(problem("pack.too-many-sheets", stated.place, most=MOST_SHEETS))
        shown = [
            each
            for each in verdict.own_problems
            if each.severity is not Severity.NOTE and each.code != "no-cap"
        ]
        if more := len(shown[_MOST_PROBLEMS:]):
            shown[_MOST_PROBLEMS:] = [problem("core.more-faults", count=more)]
        name = " · ".join(filter(None, (stated.player, stated.title)))
        pages = record_pages(sheets, options)
        printed.append(_Force(verdict, name, verdict.checksum, shown, briefing(verdict), pages))
    context = {
        "forces": printed,
        "event": event.name if event else None,
        "legend": icons_on((page for it in printed for page in it.pages), options.edition),
        "dice": dice(options.edition),
        "distances": asdict(army_numbers().distances),
    }
    return Document("pack/pack.html.j2", context, options)


def _sheets(force: Verdict, stamp: str) -> Iterator[RecordSheet]:
    """A sheet for each mech and vehicle, and for each platoon of infantry."""
    for member in force.members:
        unit = member.unit
        if member.price != unit.cost:  # The sheet shows what was paid in this event.
            unit = evolve(unit, cost=member.price, cost_estimated=False)
        sheet = RecordSheet(unit, pilot=member.pilot, marks=member.marks, stamp=stamp)
        if unit.is_infantry:
            yield evolve(sheet, bases=member.count)
        else:
            yield from [sheet] * member.count


def _numbered(sheets: list[RecordSheet]) -> Iterator[RecordSheet]:
    """Sheets of one name get a number each, so that players can tell them apart."""
    copies, seen = Counter(sheet.unit.name for sheet in sheets), Counter[str]()
    for sheet in sheets:
        name = sheet.unit.name
        seen[name] += 1
        mark = ("star", message("pack.copy", number=seen[name], count=copies[name]))
        yield evolve(sheet, marks=(mark, *sheet.marks)) if copies[name] > 1 else sheet
