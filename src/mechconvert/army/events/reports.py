"""What an event's check is told as: a reply for each player, and the organiser's spreadsheet."""

import os
from collections.abc import Iterator
from pathlib import Path

from attrs import evolve

from mechconvert.army.events.entrants import Entrant, EventCheck, Row, Status
from mechconvert.army.events.entry_files import is_pasted
from mechconvert.army.formats.spreadsheets import csv_text
from mechconvert.core.messages import ENGLISH, Message, message, say
from mechconvert.core.problems import Place, Problem, Severity
from mechconvert.core.reading.files import is_folder
from mechconvert.core.text import printable

_COLUMNS = ("player", "scenario", "side", "status", "total", "cap", "checksum", "file", "units")


def inside_entries(place: Place, check: EventCheck) -> Place:
    """A place without the organiser's own folders in front of it."""
    folder = check.folder or (
        check.source if is_folder(check.source) else Path(check.source).parent
    )
    return evolve(place, source=os.path.relpath(place.source, folder)) if place.source else place


def general_problems(check: EventCheck) -> list[Problem]:
    """The problems that are no player's, each placed `inside_entries`."""
    return [evolve(it, place=it.place and inside_entries(it.place, check)) for it in check.problems]


def _problem_line(each: Problem, lang: str) -> str:
    return f"{say(f'cli.severity.{each.severity}', lang)}: {each.text(lang)}"


def reply_text(check: EventCheck, entrant: Entrant, lang: str = ENGLISH) -> str:
    """The message to send one player. It holds nothing of anyone else's lists."""
    lines = (
        line.text(lang) if isinstance(line, Message) else line
        for line in _reply(check, entrant, lang)
    )
    return "\n".join(map(printable, lines)) + "\n"


def _reply(check: EventCheck, entrant: Entrant, lang: str) -> Iterator[Message | str]:
    event = check.event.name or message("event.unnamed")
    yield message("event.reply.hello", player=entrant.name)
    yield ""
    if not any(row.verdict for row in entrant.rows):
        yield message("event.reply.nothing", event=event)
        return
    yield message(f"event.reply.{_opening(entrant)}", event=event, name=entrant.name)
    yield message("editions.follows", edition=check.event.edition)
    for row in entrant.rows:
        verdict, heading = row.verdict, row.role.text(lang)
        if not row.is_no_list:
            status = message("event.reply.waiting") if row.waits_for else row.status.label
            heading += f": {status.text(lang)}"
        is_alone = len(entrant.rows) == 1 and not row.scenario
        yield from ("",) if is_alone else ("", heading, "-" * len(heading))
        if verdict is None:
            yield message("event.reply.missing" if row.scenario else "event.reply.missing-open")
            continue
        place = inside_entries(verdict.army_list.place, check)
        if not is_pasted(place.source):
            yield message("event.reply.file", place=place.text(lang))
        yield from (f"  {member.label.text(lang)}" for member in verdict.members)
        own = tuple(each for each in verdict.problems if each.code != "duplicate")
        if row.waits_for:
            yield message("event.reply.points", total=verdict.total, cap=verdict.cap)
        elif not row.is_no_list:
            yield evolve(verdict, problems=own).summary
        for each in filter(_is_worth_telling, verdict.own_problems):
            short = each.place and inside_entries(each.place, check)
            # What only the organiser can mend is no error of the player's.
            if each.severity is Severity.ERROR and (row.waits_for or each.code == "not-a-list"):
                yield _problem_line(evolve(each, place=short, severity=Severity.NOTE), lang)
            else:
                yield _problem_line(evolve(each, place=short), lang)
        if any(each.code == "no-side" for each in verdict.errors):  # A .mul can have no such line.
            yield message("event.reply.or-tell")
        if row.status is Status.LEGAL:
            yield message("event.reply.checksum", checksum=verdict.checksum)


def _opening(entrant: Entrant) -> str:
    """Which sentence sums up how a player stands."""
    unsettled = [row for row in entrant.rows if row.status is not Status.LEGAL]
    if unsettled and all(row.waits_for for row in unsettled):
        return "waits-for-approval" if entrant.registered else "waits-for-name"
    if not entrant.ready:
        return "not-ready"
    if entrant.strays:
        return "ready-and-more"
    return "ready-but" if any(each.warnings for each in entrant.legal_lists) else "ready"


def _is_worth_telling(each: Problem) -> bool:
    """A player knows that their "Hi Sam," was not counted."""
    return each.severity is not Severity.NOTE or each.code != "not-counted"


def report_csv(check: EventCheck, lang: str = ENGLISH) -> str:
    """A row for each list sent or missing, for the organiser's eyes only."""
    rows: list[list[object]] = [[say(f"army.label.{key}", lang) for key in (*_COLUMNS, "problems")]]
    for entrant in check.entrants:
        rows += ([entrant.name, *_cells(check, row, lang)] for row in entrant.rows)
    for each in general_problems(check):
        place = each.place.text(lang) if each.place else ""
        severity = say(f"cli.severity.{each.severity}", lang)
        rows.append(["", "", "", severity, "", "", "", place, "", each.message.text(lang)])
    return csv_text(rows, say("army.csv-separator", lang))


def _cells(check: EventCheck, row: Row, lang: str) -> list[object]:
    terms = (row.scenario, row.side, row.status)
    cells: list[object] = [term.label.text(lang) if term else "" for term in terms]
    if (verdict := row.verdict) is None:
        return cells + [""] * 6
    return [
        *cells,
        verdict.total,
        verdict.cap or "",
        verdict.checksum if row.status is Status.LEGAL else "",
        inside_entries(verdict.army_list.place, check).text(lang),
        " | ".join(member.label.text(lang) for member in verdict.members),
        " | ".join(_problem_line(each, lang) for each in verdict.own_problems),
    ]
