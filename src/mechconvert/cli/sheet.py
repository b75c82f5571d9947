"""`mechconvert sheet`."""

import sys
from pathlib import Path
from typing import Any

import click

from mechconvert.api.army.battle import Battle
from mechconvert.api.sheets import Sheets, SheetsRequest, make_sheets
from mechconvert.cli.commands import argument, command, option
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.language import language, words
from mechconvert.cli.options import (
    catalog_option,
    chosen_edition,
    edition_option,
    paper_option,
    templates_option,
)
from mechconvert.cli.printing import parts_option, print_options, save, style_option
from mechconvert.cli.refereeing import battle_options
from mechconvert.cli.showing import progress_bar, remark, show_blocks
from mechconvert.cli.values import Term, Whole
from mechconvert.core.messages import message
from mechconvert.core.problems import OutputError, Place, problem
from mechconvert.core.reading.files import is_folder
from mechconvert.sheets.document import ENDINGS, save_document
from mechconvert.sheets.record.sheet import MOST_BASES
from mechconvert.units.pilots import Rank
from mechconvert.units.unit import MOST_COST


@command("sheet", "sheet.command")
@argument("sources", nargs=-1, required=True, metavar="UNIT|LIST...")
@option("-o", "--output", metavar="FILE|FOLDER", help="sheet.output")
@paper_option
@edition_option
@style_option
@parts_option
@option("--one-table", is_flag=True, help="pack.one-table-option")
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
    megamek: str | None,
    catalog_folder: Path | None,
    templates: Path | None,
    **given: Any,
) -> None:
    stray = next((it for it in sources if it.lower().endswith(ENDINGS)), None)
    if not output or stray:
        raise click.UsageError(words("sheet.needs-output", example=stray or "thor.pdf"))
    finder = unit_finder(catalog_folder, megamek)
    battle = Battle(**{key: given.pop(key) for key in ("cap", "scenario", "side", "event")})
    request = SheetsRequest(
        sources=sources,
        options=print_options(
            paper, templates, chosen_edition(given.pop("edition")), given.pop("style")
        ),
        one_file=_names_one_file(output),
        battle=battle,
        **given,
    )
    # For a folder, the bar follows the writing, which takes far longer.
    with progress_bar(message("sheet.printing")) as progress:
        result = make_sheets(request, finder, progress if request.one_file else None)
    show_blocks(result.notices(language()), err=True)
    if result.printable:
        _write(result, output)
    show_blocks(result.remarks(language()), err=True)
    if result.ending:
        sys.exit(int(result.ending))


def _names_one_file(output: str) -> bool:
    ending = "" if is_folder(output) else Path(output).suffix.lower()
    if ending[1:].isalpha() and ending not in ENDINGS and not output.endswith(("/", "\\")):
        raise OutputError(problem("printing.unknown-ending", Place(output)))
    return ending in ENDINGS


def _write(result: Sheets, output: str) -> None:
    if result.request.one_file:
        save(result.document(output), output)
        return
    with progress_bar(message("sheet.printing")) as progress:
        for name, document in result.documents(progress):
            save_document(document, Path(output, name))
    remark(message("sheet.in-folder", count=len(result.printouts), path=output))
