"""`mechconvert sheet`."""

from pathlib import Path
from typing import Any

import click
from attrs import evolve

from mechconvert.army.reading import is_list_file
from mechconvert.classic.formats import ending_of
from mechconvert.cli.batch import finish, run_batch, whole_names
from mechconvert.cli.commands import command, option
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.language import words
from mechconvert.cli.options import catalog_option, paper_option, templates_option
from mechconvert.cli.pack import force_packs, pack_options
from mechconvert.cli.printing import print_options, save
from mechconvert.cli.terminal import EXIT_UNREADABLE, remark, report
from mechconvert.cli.values import Term, Whole
from mechconvert.conversion.batch import Batch, Failure
from mechconvert.conversion.finder import Found
from mechconvert.core.files import FileNames, is_folder
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, OutputError, Place, Problem, Severity, problem
from mechconvert.sheets.document import ENDINGS, Document, save_document
from mechconvert.sheets.page import PrintOptions
from mechconvert.sheets.picture import read_picture
from mechconvert.sheets.record import RecordSheet, record_document
from mechconvert.sheets.record.sheet import MOST_BASES
from mechconvert.units.pilots import Pilot, Rank
from mechconvert.units.unit import MOST_COST

# A page takes some megabytes until its file is written.
_MOST_IN_A_FILE = 200
_MOST_WITH_NOTES = 20


class _Output:
    """Where the pages go: each document to its own PDF in a folder, or all into one file."""

    def __init__(self, path: str, options: PrintOptions) -> None:
        ending = "" if is_folder(path) else Path(path).suffix.lower()
        if ending[1:].isalpha() and ending not in ENDINGS and not path.endswith(("/", "\\")):
            raise OutputError(problem("printing.unknown-ending", Place(path)))
        self.path, self.options = path, options
        self.names = None if ending in ENDINGS else FileNames(path)
        self.count = 0
        self._sheets: list[RecordSheet] = []
        self._packs: list[Document] = []

    def add(self, name: str, what: RecordSheet | Document) -> None:
        if self.names:
            document = what if isinstance(what, Document) else record_document([what], self.options)
            save_document(document, self.names.take(name, ".pdf"))
        elif isinstance(what, Document):
            self._packs.append(what)
        else:
            self._sheets.append(what)
        self.count += 1

    def close(self) -> None:
        if self.names:
            remark(message("sheet.in-folder", count=self.count, path=self.path))
            return
        if self.count > _MOST_IN_A_FILE:
            place = Place(self.path)
            raise OutputError(
                problem("sheet.too-many", place, count=self.count, most=_MOST_IN_A_FILE)
            )
        loose = [record_document(self._sheets, self.options)] if self._sheets else []
        first, *others = (*self._packs, *loose)
        save(evolve(first, followed_by=tuple(others)), self.path)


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
@pack_options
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
    if output is None or stray:
        raise click.UsageError(words("sheet.needs-output", example=stray or "thor.pdf"))
    finder = unit_finder(catalog_folder, megamek)
    pages = _Output(output, print_options(paper, templates))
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
