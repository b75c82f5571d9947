"""`mechconvert event check` and `mechconvert event print`, which both take all the entries."""

import sys
from pathlib import Path

import click
from attrs import evolve

from mechconvert.army.entrants import Entrant, EventCheck, Status
from mechconvert.army.entries import check_entries
from mechconvert.army.entry_files import mark_as_ours
from mechconvert.army.event_file import read_event
from mechconvert.cli.commands import command, option
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.language import language, words
from mechconvert.cli.options import catalog_option, json_option, paper_option, templates_option
from mechconvert.cli.printing import print_options, save
from mechconvert.cli.terminal import (
    EXIT_FAILED,
    progress,
    remark,
    report,
    show,
    show_json,
    show_table,
)
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.files import FileNames, is_folder
from mechconvert.core.messages import message
from mechconvert.core.problems import MechconvertError, OutputError, Place, Severity, problem
from mechconvert.sheets.document import ENDINGS, save_document

# Laying pages out takes memory, and a list is about eight of them.
_MOST_LISTS_IN_A_FILE = 40

event_argument = click.argument("event_file", metavar="EVENT", type=click.Path(readable=False))
entries_argument = click.argument("entries", metavar="ENTRIES", type=click.Path(readable=False))


def checked(event_file: str, entries: str, finder: UnitFinder, *outputs: Path) -> EventCheck:
    """The check of an event's entries, among which our own files do not count."""
    for output in outputs:
        if is_folder(entries) and output.resolve() == Path(entries).resolve():
            raise OutputError(problem("event.among-entries", Place(str(output))))
    event = read_event(event_file, finder.catalog)
    approved = [each.file for each in event.approved if each.file]
    return check_entries(event, entries, finder, skip=[event_file, *outputs, *approved])


@command("check", "army_help.check")
@event_argument
@entries_argument
@option("-o", "--output", default="results", type=Path, metavar="FOLDER", help="army_help.results")
@paper_option
@templates_option
@from_option
@catalog_option
@json_option
def check(
    event_file: str,
    entries: str,
    output: Path,
    paper: str,
    templates: Path | None,
    megamek: str | None,
    catalog_folder: Path | None,
    as_json: bool,
) -> None:
    from mechconvert.sheets.pack import save_results

    result = checked(event_file, entries, unit_finder(catalog_folder, megamek), output)
    save_results(result, output, print_options(paper, templates))
    if as_json:
        show_json(result.as_json(language()))
    else:
        _show(result)
    remark(message("event.results", folder=output))
    if not result.passed:
        sys.exit(EXIT_FAILED)


def _show(result: EventCheck) -> None:
    rows = [(entrant.name, row) for entrant in result.entrants for row in entrant.rows]
    header = [words(f"army.label.{key}") for key in ("player", "title", "status", "total")]
    show_table(
        header,
        (
            (
                name,
                row.role,
                row.status.label,
                f"{row.verdict.total}/{row.verdict.cap}" if row.verdict and row.verdict.cap else "",
            )
            for name, row in rows
        ),
        right=(3,),
    )
    errors = [each for _, row in rows if row.verdict for each in row.verdict.errors]
    if errors or result.problems:
        show()
        report([*errors, *result.problems], err=False)
    show()
    show(result.summary, bold=True)


@command("print", "army_help.print")
@event_argument
@entries_argument
@option("-o", "--output", default="packs", type=Path, metavar="FOLDER|FILE", help="army_help.packs")
@option("--player", "players", multiple=True, metavar="NAME", help="army_help.only-player")
@paper_option
@templates_option
@from_option
@catalog_option
def print_packs(
    event_file: str,
    entries: str,
    output: Path,
    players: tuple[str, ...],
    paper: str,
    templates: Path | None,
    megamek: str | None,
    catalog_folder: Path | None,
) -> None:
    from mechconvert.sheets.pack import force_pack

    result = checked(event_file, entries, unit_finder(catalog_folder, megamek), output)
    entrants = [result.entrant(name) for name in players] or list(result.entrants)
    options = print_options(paper, templates)
    report(() if players else result.problems)
    failed = not players and not result.passed
    packs = []
    for entrant in entrants:
        failed |= _report_left_out(entrant)
        try:
            if entrant.legal_lists:
                packs.append(
                    (entrant.name, force_pack(entrant.legal_lists, options, event=result.event))
                )
        except MechconvertError as error:
            report(error.problems)
            failed = True
    if not packs:
        report([problem("event.nothing-to-print")])
    elif output.suffix.lower() in ENDINGS:
        if sum(len(each.legal_lists) for each in entrants) > _MOST_LISTS_IN_A_FILE:
            place = Place(str(output))
            raise OutputError(problem("event.too-long", place, most=_MOST_LISTS_IN_A_FILE))
        first, *others = (pack for _, pack in packs)
        save(evolve(first, followed_by=tuple(others)), output)
    else:
        mark_as_ours(output, language())
        names = FileNames(output)
        with progress(len(packs), message("event.printing")) as done:
            for name, pack in packs:
                save_document(pack, names.take(name, ".pdf"))
                done(1)
        remark(message("event.printed", count=len(packs), folder=output))
    if failed or not packs:
        sys.exit(EXIT_FAILED)


def _report_left_out(entrant: Entrant) -> bool:
    left_out = [row for row in entrant.rows if row.status is not Status.LEGAL]
    report(
        problem(
            "event.not-printed",
            Place(entrant.name),
            Severity.WARNING,
            role=row.role,
            status=row.status.label,
        )
        for row in left_out
    )
    return bool(left_out)
