"""`mechconvert convert`."""

from pathlib import Path

import click

from mechconvert.cli.batch import finish, run_batch, whole_names
from mechconvert.cli.commands import command, option
from mechconvert.cli.describe import columns, show_unit, unit_table
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.language import language, words
from mechconvert.cli.options import catalog_option, force_option, json_option
from mechconvert.cli.terminal import remark, show, show_json, show_table, show_wrapped
from mechconvert.cli.values import Whole
from mechconvert.conversion.batch import Batch
from mechconvert.conversion.finder import Found
from mechconvert.conversion.notes import Outcome
from mechconvert.conversion.steps import RULING
from mechconvert.core.garbage import without_collecting
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.files import is_folder
from mechconvert.core.writing import FileNames, write_file
from mechconvert.units.catalog import Catalog
from mechconvert.units.unit import MOST_COST, Unit

# Up to this many units are shown whole; more get a line each.
_MOST_IN_FULL = 3


@command("convert", "convert.convert")
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@from_option
@option("--explain", is_flag=True, help="convert.explain")
@option("--cost", type=Whole(1, MOST_COST), metavar="N", help="convert.cost")
@option("-o", "--output", metavar="FILE|FOLDER", help="convert.output")
@force_option
@catalog_option
@json_option
@without_collecting()
def convert(
    sources: tuple[str, ...],
    megamek: str | None,
    explain: bool,
    cost: int | None,
    output: str | None,
    force: bool,
    catalog_folder: Path | None,
    as_json: bool,
) -> None:
    finder = unit_finder(catalog_folder, megamek)
    to_file = output is not None and _names_one_file(output)
    names = FileNames(output) if output and not to_file else None
    done: list[Found] = []

    def keep(found: Found) -> None:
        found = found if cost is None else found.priced(cost)
        if names:
            _save(found, names.take(found.unit.name, ".toml"), force)
        done.append(found)

    with Batch(whole_names(sources, finder), finder) as batch:
        failures = run_batch(batch, message("convert.converting"), keep)
    if output and to_file and len(done) > 1:
        raise InputError(problem("convert.needs-folder", Place(output), count=len(done)))
    if output and to_file and done:
        _save(done[0], Path(output), force)
    if as_json:
        show_json(
            {
                "units": [_json(found, finder.catalog, explain) for found in done],
                "errors": [failure.as_json(language()) for failure in failures],
            }
        )
    else:
        _show(done, finder.catalog, explain)
    if len(done) + len(failures) > 1:
        remark(message("convert.count", done=len(done), failed=len(failures)))
    if output and done:
        remark(message("cli.saved", path=output))
    finish(len(batch), failures)


def _names_one_file(output: str) -> bool:
    ending = "" if is_folder(output) else Path(output).suffix.lower()
    if not output or ending in (
        ".pdf",
        ".html",
        ".htm",
        ".json",
        ".txt",
        ".mtf",
        ".blk",
        ".ssw",
        ".zip",
    ):
        raise InputError(problem("convert.wrong-output", Place(output)))
    return ending == ".toml"


def _save(found: Found, path: Path, force: bool) -> None:
    write_file(path, found.as_toml(language()), replace=force)


def _author(found: Found, catalog: Catalog) -> Unit | None:
    return catalog.authors_version(found.unit.classic or found.unit.name)


def _json(found: Found, catalog: Catalog, explain: bool) -> dict[str, object]:
    document = found.as_json(language())
    if explain and found.conversion:
        author = _author(found, catalog)
        document["steps"] = [step.as_json(author, language()) for step in found.conversion.steps]
    return document


def _show(done: list[Found], catalog: Catalog, explain: bool) -> None:
    if len(done) > _MOST_IN_FULL and not explain:
        unit_table(found.unit for found in done)
        if noted := sum(bool(found.notes) for found in done):
            remark(message("convert.noted", count=noted))
        return
    for number, found in enumerate(done):
        if number:
            show()
        show_unit(found)
        if explain:
            _explain(found, _author(found, catalog))


def _explain(found: Found, author: Unit | None) -> None:
    if found.conversion is None:
        return
    show()
    rows = []
    for step in found.conversion.steps:
        theirs = step.value_in(author) if author else None
        section = words("convert.ruling") if step.section == RULING else f"§{step.section}"
        cells = [step.what, step.result, *["-" if theirs is None else theirs] * bool(author)]
        rows.append([*cells, section, step.calculation])
    header = columns("what", "result", *["author"] * bool(author), "section", "calculation")
    show_table(header, rows, right=(1, 2) if author else (1,), indent="  ")
    show()
    for note in found.conversion.equipment:
        if note.code is Outcome.CONVERTED:
            show_wrapped(note.message, "  ")
    if author:
        show()
        show_wrapped(message("convert.author", name=author.name), "  ")
