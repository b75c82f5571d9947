"""The folder that an event's check leaves: replies, the organiser's reports, the public page."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from mechconvert.army import EventCheck, Status, reply_text, report_csv
from mechconvert.army.events.reports import general_problems, inside_entries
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

    context = _public(check) | {"check": check, "general": general_problems(check), "short": short}
    return event_page("report", check.event, context, options)


def result_files(
    check: EventCheck, options: PrintOptions | None = None
) -> Iterator[tuple[str, str]]:
    """The safe name of each report and reply in the folder of results, with its text."""
    options, names = options or PrintOptions(), FileNames("replies")
    yield "report.csv", report_csv(check, options.lang)
    yield "report.html", report_page(check, options).html()
    yield "status.html", status_page(check, options).html()
    for each in check.entrants:
        yield names.take(each.name, ".txt").as_posix(), reply_text(check, each, options.lang)


def save_results(
    check: EventCheck, folder: AnyPath, options: PrintOptions | None = None
) -> list[Problem]:
    """Write report.html, report.csv, status.html, and a file for each player in `replies`.

    An earlier reply to someone who is no longer a player is set aside, and a file that is not
    as we wrote it is kept: the notes say which.
    """
    files = dict(result_files(check, options))
    with written_folder(Path(folder)) as written:
        written.set_aside_stale(".txt", dict.fromkeys(files, ""))
        for name, text in files.items():
            written.write(name, text)
    return written.notes
