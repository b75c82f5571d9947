"""The force pack: a roster and a briefing, a sheet for each model, rules, dice and standees."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from attrs import asdict, evolve

from mechconvert.army import Event, Verdict
from mechconvert.army.numbers import army_numbers
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, Problem, Severity, problem
from mechconvert.core.steps import Steps, finish, stage
from mechconvert.core.text import excerpt
from mechconvert.sheets.document import Document
from mechconvert.sheets.pack.briefing import Briefing, briefing
from mechconvert.sheets.pack.dice import dice
from mechconvert.sheets.pack.paging import RosterPage, legend_pages, roster_pages
from mechconvert.sheets.page import PrintOptions, Style
from mechconvert.sheets.parts import Part
from mechconvert.sheets.picture import Picture
from mechconvert.sheets.record import RecordSheet, measuring_strip
from mechconvert.sheets.record.legend import icons_on
from mechconvert.sheets.record.pages import Page, paging, record_pages
from mechconvert.sheets.rules import rules_document
from mechconvert.sheets.standees import standees
from mechconvert.units.unit import Unit

MOST_SHEETS = 200
_MOST_PROBLEMS = 12


class _Force(NamedTuple):
    verdict: Verdict
    name: str
    checksum: str
    problems: list[Problem]
    briefing: Briefing
    roster: list[RosterPage]
    pages: Sequence[Page]
    sheets: list[RecordSheet]
    stamp: str


def force_pack(
    forces: Sequence[Verdict],
    options: PrintOptions | None = None,
    *,
    event: Event | None = None,
    parts: Collection[Part] | None = None,
    loose: Sequence[RecordSheet] = (),
) -> Document:
    """Each force's roster and sheets, the `loose` sheets, the rules and dice once, and standees.

    Without `parts` it has them all, but that the players of an `event` bring their own models,
    unless they play in the junior style. An event's edition comes before that of the options.
    """
    return finish(packing(forces, options or PrintOptions(), event=event, parts=parts, loose=loose))


def packing(
    forces: Sequence[Verdict],
    options: PrintOptions,
    *,
    event: Event | None,
    parts: Collection[Part] | None,
    loose: Sequence[RecordSheet] = (),
    pictures: Mapping[Unit, Picture] | None = None,
) -> Steps[Document]:
    """`force_pack`, a sheet at a time. A unit's own picture takes the place of its portrait."""
    options = evolve(options, edition=event.edition) if event else options
    if parts is None:
        has_models = event and options.style is Style.FULL
        parts = set(Part) - {Part.STANDEES} if has_models else set(Part)
    name = event.name if event else None
    printed = []
    for at, verdict in enumerate(forces):
        printed.append(
            (yield from stage(_force(verdict, name, options, pictures or {}), at, len(forces)))
        )
    loose_pages = record_pages(loose, options)
    every_page = [*(page for force in printed for page in force.pages), *loose_pages]
    legend = icons_on(every_page, options.edition)
    context = {
        "parts": sorted(map(Part, parts)),
        "forces": printed,
        "loose_pages": loose_pages,
        "event": name,
        "legend": legend,
        "legend_pages": legend_pages(legend, options),
        "dice": dice(options.edition),
        "distances": asdict(army_numbers().distances),
    }
    following = [
        *(_rules(options) if Part.RULES in parts else ()),
        *(_standees(printed, loose, options) if Part.STANDEES in parts else ()),
    ]
    return Document("pack/pack.html.j2", context, options, tuple(following))


def _force(
    verdict: Verdict, event: str | None, options: PrintOptions, pictures: Mapping[Unit, Picture]
) -> Steps[_Force]:
    stated = verdict.army_list
    stamp = " · ".join(filter(None, (excerpt(stated.player, 30), verdict.checksum)))
    sheets = list(_numbered(list(_sheets(verdict, stamp, pictures))))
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
    brief = briefing(verdict, options.edition)
    roster = roster_pages(verdict, name, shown, brief, event, options)
    pages = yield from paging(sheets, options)
    return _Force(verdict, name, verdict.checksum, shown, brief, roster, pages, sheets, stamp)


def _rules(options: PrintOptions) -> Iterator[Document]:
    """A child's page of pictures comes with the two that the grown-up reads."""
    if options.style is Style.JUNIOR:
        yield rules_document(options)
    yield rules_document(evolve(options, style=Style.FULL))


def _standees(
    forces: Sequence[_Force], loose: Sequence[RecordSheet], options: PrintOptions
) -> Iterator[Document]:
    for force in forces:
        yield standees(force.sheets, options, stamp=force.stamp)
    if loose:
        yield standees(loose, options)
    yield measuring_strip(options)


def _sheets(force: Verdict, stamp: str, pictures: Mapping[Unit, Picture]) -> Iterator[RecordSheet]:
    """A sheet for each mech and vehicle, and for each platoon of infantry."""
    for member in force.members:
        unit = member.unit
        if member.price != unit.cost:  # The sheet shows what was paid in this event.
            unit = evolve(unit, cost=member.price, cost_estimated=False)
        sheet = RecordSheet(
            unit, member.pilot, pictures.get(member.unit), marks=member.marks, stamp=stamp
        )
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
