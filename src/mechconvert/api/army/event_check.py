"""Checking all of a tournament's entries."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from attrs import frozen

from mechconvert.api.blocks import Block, Line, Problems, Table
from mechconvert.api.folders import zipped
from mechconvert.api.long_work import WHOLE, Piece, Progress, counted
from mechconvert.api.results import Ending, Result
from mechconvert.api.sources import Source, finder_for, name_of
from mechconvert.army.events.decisions import decisions_name, parse_decisions
from mechconvert.army.events.entrants import EventCheck
from mechconvert.army.events.entry_check import by_player
from mechconvert.army.events.event_file import notes_name, read_event
from mechconvert.army.events.reports import general_problems, reply_text, report_csv
from mechconvert.army.events.rounds_file import rounds_name
from mechconvert.army.events.sent_files import SentFiles, check_sent_files
from mechconvert.army.forces import Verdict
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import ENGLISH, message
from mechconvert.core.problems import OutputError, Place, Problem, problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.core.steps import Steps, finish
from mechconvert.sheets.document import Document
from mechconvert.sheets.pack.results import report_page, result_files, status_page
from mechconvert.sheets.page import PrintOptions


@frozen(kw_only=True)
class EventCheckRequest:
    """An event's file, and its `entries`: one spreadsheet, or the name of a folder.

    `uploads` fill that folder, as "entries/Ana/convoy.txt" does "entries" and "Ana.txt" does ".",
    and hold the approved units' files and the file of decisions. `output` is where results will be
    saved: it is no entry.
    """

    event: Source
    entries: Source
    uploads: tuple[Upload, ...] = ()
    output: str | None = None
    piece: Piece = WHOLE


@frozen
class EventReport(Result):
    """How every player stands. A piece's report speaks only of that piece's files."""

    sent: SentFiles

    @classmethod
    def joined(cls, pieces: Sequence["EventReport"]) -> "EventReport":
        """The pieces' results, in order, as the whole's."""
        return cls(SentFiles.joined([each.sent for each in pieces]))

    @cached_property
    def check(self) -> EventCheck:
        """The lists, by player."""
        return by_player(self.sent)

    def files(self, options: PrintOptions | None = None) -> dict[str, str]:
        """report.csv, report.html, status.html and each reply, by its safe name."""
        return dict(result_files(self.check, options))

    def reply(self, player: str, lang: str = ENGLISH) -> str:
        """The message to send one player. It holds nothing of anyone else's lists."""
        return reply_text(self.check, self.check.entrant(player), lang)

    def csv_text(self, lang: str = ENGLISH) -> str:
        """A row for each list sent or missing, for the organiser's eyes only."""
        return report_csv(self.check, lang)

    def report_page(self, options: PrintOptions | None = None) -> Document:
        """The organiser's page, with every list and every problem."""
        return report_page(self.check, options)

    def status_page(self, options: PrintOptions | None = None) -> Document:
        """The page that may be published."""
        return status_page(self.check, options)

    @property
    def general_problems(self) -> list[Problem]:
        """The problems that are no player's, with their files named from the entries' folder."""
        return general_problems(self.check)

    @property
    def ending(self) -> Ending:
        return Ending.DONE if self.check.passed else Ending.FAILED

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return self.check.as_json(lang)

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        check = self.check
        rows = [(entrant.name, row) for entrant in check.entrants for row in entrant.rows]
        yield Table(
            [message(f"army.label.{key}") for key in ("player", "title", "status", "total")],
            [(name, row.role, row.status.label, _points(row.verdict)) for name, row in rows],
            right=(3,),
        )
        verdicts = [row.verdict for _, row in rows if row.verdict]
        errors = [each for it in verdicts for each in it.errors]
        # A warning may mean that a legal list was not read as its player meant it.
        warnings = [each for it in verdicts for each in it.warnings if each not in check.problems]
        if problems := [*errors, *warnings, *check.problems]:
            yield from (Line(), Problems(problems))
        yield from (Line(), Line(check.summary, bold=True))


def _points(verdict: Verdict | None) -> str:
    return f"{verdict.total}/{verdict.cap}" if verdict and verdict.cap else ""


def check_event(
    request: EventCheckRequest, finder: UnitFinder | None = None, progress: Progress | None = None
) -> EventReport:
    """Check every entry. The event's own files do not count as entries."""
    return finish(checking_event(request, finder, progress))


def checking_event(
    request: EventCheckRequest, finder: UnitFinder | None = None, progress: Progress | None = None
) -> Steps[EventReport]:
    """`check_event`, a file's reading or a list's checking at a time."""
    finder = finder_for(finder, (*request.uploads, request.entries))
    files, entries, skip = finder.files, name_of(request.entries), [name_of(request.event)]
    settled = decisions_name(name_of(request.event))
    skip += (rounds_name(name_of(request.event)), notes_name(name_of(request.event)), settled)
    if (output := request.output) is not None:
        if files.is_folder(entries) and files.real_path(output) == files.real_path(entries):
            raise OutputError(problem("event.among-entries", Place(output)))
        skip.append(output)
    event = read_event(request.event, finder.catalog, files)
    skip += (each.file for each in event.approved if each.file)

    def chosen(steps: Sequence[object]) -> Iterator[object]:
        return counted([steps[at] for at in request.piece.steps(len(steps))], progress)

    text = files.upload(settled).text() if files.is_file(settled) else ""
    decisions = parse_decisions(text, settled)
    sent = yield from check_sent_files(event, entries, finder, skip, chosen, decisions)
    return EventReport(sent)


def results_as_zip(report: EventReport, options: PrintOptions | None = None) -> Steps[bytes]:
    """A report's `files` in a zip, written one at a time."""
    files: list[Upload] = []
    for name, text in result_files(report.check, options):
        files.append(Upload(name, text.encode()))
        yield len(files) / (len(report.check.entrants) + 4)
    return zipped(files)
