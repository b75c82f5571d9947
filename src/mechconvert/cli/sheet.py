"""`mechconvert sheet`."""

from pathlib import Path
from typing import Any

import click
from attrs import evolve

from mechconvert.army.formats.reading import is_list_file
from mechconvert.classic.formats import ending_of
from mechconvert.cli.batch import finish, run_batch, whole_names
from mechconvert.cli.commands import command, option
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.language import words
from mechconvert.cli.options import catalog_option, paper_option, templates_option
from mechconvert.cli.pack import force_packs
from mechconvert.cli.printing import print_options
from mechconvert.cli.refereeing import battle_options
from mechconvert.cli.sheet_output import SheetOutput
from mechconvert.cli.terminal import EXIT_UNREADABLE, remark, report
from mechconvert.cli.values import Term, Whole
from mechconvert.conversion.batch import Batch, Failure
from mechconvert.conversion.finder import Found
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, Place, Problem, Severity, problem
from mechconvert.sheets.document import ENDINGS
from mechconvert.sheets.picture import read_picture
from mechconvert.sheets.record import RecordSheet
from mechconvert.sheets.record.sheet import MOST_BASES
from mechconvert.units.pilots import Pilot, Rank
from mechconvert.units.unit import MOST_COST

_MOST_WITH_NOTES = 20


@command("sheet", "sheet.command")
@click.argument("sources", nargs=-1, required=True, metavar="UNIT|LIST...")
@option("-o", "--output", metavar="FILE|FOLDER", help="sheet.output")
@paper_option
@option("--name", metavar="NAME", help="sheet.unit-name")
@option("--pilot", metavar="NAME", help="sheet.pilot-name")
@option("--rank", type=Term(Rank), help="sheet.pilot-rank")
@option("--picture", metavar="FILE", help="sheet.picture")
@option("--bases", type=Whole(1, MOST_BASES), metavar="N", help="sheet.base-count")
@option("--cost", type=Whole(1, MOST_COST), metavar="N", help="sheet.own-cost")
@battle_options
@from_option
@catalog_option
@templates_option
def sheet(
    sources: tuple[str, ...],
    output: str | None,
    paper: str,
    name: str | None,
    pilot: str | None,
    rank: Rank | None,
    picture: str | None,
    bases: int | None,
    cost: int | None,
    megamek: str | None,
    catalog_folder: Path | None,
    templates: Path | None,
    **battle: Any,
) -> None:
    stray = next((it for it in sources if it.lower().endswith(ENDINGS)), None)
    if not output or stray:
        raise click.UsageError(words("sheet.needs-output", example=stray or "thor.pdf"))
    finder = unit_finder(catalog_folder, megamek)
    pages = SheetOutput(output, print_options(paper, templates))
    # Notepad's "thor.toml.txt" is a unit, where "list.txt" is a list.
    lists = [it for it in sources if is_list_file(it) and it.lower().endswith(ending_of(it))]
    units = whole_names([source for source in sources if source not in lists], finder)
    for_units = {
        "name": name,
        "pilot": pilot,
        "rank": rank,
        "picture": picture,
        "bases": bases,
        "cost": cost,
    }
    _refuse_unused(for_units if not units else {}, "sheet.only-for-units")
    _refuse_unused(battle if not lists else {}, "sheet.only-for-lists")
    portrait = read_picture(picture) if picture else None
    notes: list[list[Problem]] = []

    def add(found: Found) -> None:
        unit = (found.priced(cost) if cost else found).unit
        if bases and not unit.is_infantry:
            notes.append([problem("sheet.no-bases", Place(unit.name), Severity.NOTE)])
        unit = evolve(unit, name=name) if name else unit
        pages.add(unit.name, RecordSheet(unit, Pilot(pilot or "", rank), portrait, bases or 1))
        if found.notes:
            notes.append(
                [Problem(it.message, Place(unit.name), Severity.NOTE) for it in found.notes]
            )

    with Batch(units, finder, by_name=finder.find) as batch:
        failures = run_batch(batch, message("sheet.printing"), add)
    for path in lists:
        try:
            for title, pack in force_packs(path, finder, pages.options, **battle):
                pages.add(title, pack)
        except InputError as error:
            report(error.problems)
            failures.append(Failure(path, error.problems))
    # One file without something that was asked for by name would pass for complete.
    if not pages.count or (
        not pages.names and any(it.source in (*units, *lists) for it in failures)
    ):
        click.get_current_context().exit(EXIT_UNREADABLE)
    if len(notes) > _MOST_WITH_NOTES:
        remark(message("sheet.noted", count=len(notes)))
    else:
        report(note for its in notes for note in its)
    pages.close()
    if pages.count + len(failures) > 1:
        remark(message("sheet.count", done=pages.count, failed=len(failures)))
    finish(len(batch) + len(lists), failures)


def _refuse_unused(values: dict[str, Any], key: str) -> None:
    for name, value in values.items():
        if value is not None:
            raise click.UsageError(words(key, flag=f"--{name}"))
