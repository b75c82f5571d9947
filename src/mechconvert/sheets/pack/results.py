"""The folder that an event's check leaves: replies, the organiser's reports, the public page."""

from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from mechconvert.army import EventCheck, Status, reply_text, report_csv
from mechconvert.army.events.reports import inside_entries
from mechconvert.army.events.written_files import written_folder
from mechconvert.core.problems import Place, Problem
from mechconvert.core.reading.files import AnyPath
from mechconvert.core.writing import FileNames
from mechconvert.sheets.document import Document
from mechconvert.sheets.event import event_page
from mechconvert.sheets.page import PrintOptions


class _Line(NamedTuple):
    name: str
    statuses: list[Status]


def status_page(check: EventCheck, options: PrintOptions | None = None) -> Document:
    """The page that may be published. Its template is handed no list, so it can leak none."""
    return event_page("status", check.event, _public(check), options)


def _public(check: EventCheck) -> dict[str, object]:
    players = [each for each in check.entrants if each.registered]
    return {
        "slots": check.event.slots,
        "lines": [_Line(each.name, [owed.status for owed in each.standings]) for each in players],
        "ready": sum(each.ready for each in players),
    }


def report_page(check: EventCheck, options: PrintOptions | None = None) -> Document:
    """The organiser's page, with every list and every problem."""

    def short(place: Place) -> Place:
        return inside_entries(place, check)

    general = [evolve(each, place=each.place and short(each.place)) for each in check.problems]
    context = _public(check) | {"check": check, "general": general, "short": short}
    return event_page("report", check.event, context, options)


def result_files(check: EventCheck, options: PrintOptions | None = None) -> dict[str, str]:
    """The text of each report and reply, by its safe name in the folder of results."""
    options, names = options or PrintOptions(), FileNames("replies")
    return {
        "report.csv": report_csv(check, options.lang),
        "report.html": report_page(check, options).html(),
        "status.html": status_page(check, options).html(),
    } | {
        names.take(each.name, ".txt").as_posix(): reply_text(check, each, options.lang)
        for each in check.entrants
    }


def save_results(
    check: EventCheck, folder: AnyPath, options: PrintOptions | None = None
) -> list[Problem]:
    """Write report.html, report.csv, status.html, and a file for each player in `replies`.

    An earlier reply to someone who is no longer a player is set aside, and a file that is not
    as we wrote it is kept: the notes say which.
    """
    files = result_files(check, options)
    with written_folder(Path(folder)) as written:
        written.set_aside_stale(".txt", dict.fromkeys(files, ""))
        for name, text in files.items():
            written.write(name, text)
    return written.notes
