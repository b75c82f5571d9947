"""`mechconvert event print`."""

import sys
from pathlib import Path

from attrs import evolve

from mechconvert.army.events.entrants import Entrant, Status
from mechconvert.cli.commands import command, option
from mechconvert.cli.event_entries import checked, entries_argument, event_argument
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.options import catalog_option, paper_option, templates_option
from mechconvert.cli.printing import print_options, save
from mechconvert.cli.terminal import (
    EXIT_FAILED,
    progress,
    remark,
    report,
)
from mechconvert.core.messages import message
from mechconvert.core.problems import MechconvertError, OutputError, Place, Severity, problem
from mechconvert.core.reading.files import is_folder
from mechconvert.sheets.document import ENDINGS, Document
from mechconvert.sheets.pack import force_pack
from mechconvert.sheets.pack.event_packs import pack_paths, save_pdfs, set_aside_old_packs

# Laying pages out takes memory, and a list is about eight of them.
_MOST_LISTS_IN_A_FILE = 40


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
    result = checked(event_file, entries, unit_finder(catalog_folder, megamek), output)
    entrants = [result.entrant(name) for name in players] or list(result.entrants)
    options = print_options(paper, templates)
    report(() if players else result.problems)
    failed = not players and not result.passed
    packs: dict[str, Document] = {}
    for entrant in entrants:
        failed |= _report_left_out(entrant)
        try:
            if entrant.legal_lists:
                packs[entrant.name] = force_pack(entrant.legal_lists, options, event=result.event)
        except MechconvertError as error:
            report(error.problems)
            failed = True
    in_one_file = output.suffix.lower() in ENDINGS
    if not in_one_file and (packs or is_folder(output)):
        report(set_aside_old_packs(result, output))
    if not packs:
        report([problem("event.nothing-to-print")])
    elif in_one_file:
        if sum(len(each.legal_lists) for each in entrants) > _MOST_LISTS_IN_A_FILE:
            place = Place(str(output))
            raise OutputError(problem("event.too-long", place, most=_MOST_LISTS_IN_A_FILE))
        first, *others = packs.values()
        save(evolve(first, followed_by=tuple(others)), output)
    else:
        paths = pack_paths(result, output)
        with progress(len(packs), message("event.printing")) as done:
            save_pdfs({paths[name]: pack for name, pack in packs.items()}, done)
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
