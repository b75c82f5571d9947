"""`mechconvert convert`."""

from pathlib import Path

from mechconvert.api.units.converting import ConvertedUnits, ConvertRequest, convert_units
from mechconvert.cli.commands import argument, command, option
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.language import language
from mechconvert.cli.options import (
    catalog_option,
    chosen_edition,
    edition_option,
    force_option,
    json_option,
)
from mechconvert.cli.showing import progress_bar, show_blocks, show_result
from mechconvert.cli.values import Whole
from mechconvert.core.edition import Edition
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, MechconvertError, Place, problem
from mechconvert.core.reading.files import is_folder
from mechconvert.core.writing import write_file
from mechconvert.units.unit import MOST_COST

_OTHER_ENDINGS = (".pdf", ".html", ".htm", ".json", ".txt", ".mtf", ".blk", ".ssw", ".zip")


@command("convert", "convert.convert")
@argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@from_option
@option("--explain", is_flag=True, help="convert.explain")
@option("--cost", type=Whole(1, MOST_COST), metavar="N", help="convert.cost")
@option("-o", "--output", metavar="FILE|FOLDER", help="convert.output")
@force_option
@edition_option
@catalog_option
@json_option
def convert(
    sources: tuple[str, ...],
    megamek: str | None,
    explain: bool,
    cost: int | None,
    output: str | None,
    force: bool,
    edition: Edition | None,
    catalog_folder: Path | None,
    as_json: bool,
) -> None:
    finder = unit_finder(catalog_folder, megamek)
    to_file = output is not None and _names_one_file(output)
    request = ConvertRequest(
        sources=sources,
        cost=cost,
        explain=explain,
        in_full=as_json,
        edition=chosen_edition(edition),
    )
    with progress_bar(message("convert.converting")) as progress:
        result = convert_units(request, finder, progress)
    if output is None or not result.units:
        show_result(result, as_json=as_json)
        return
    try:
        result = _saved(result, output, to_file, force)
    except MechconvertError:
        show_blocks(result.notices(language()), err=True)
        raise
    saved = [message("cli.saved", path=output)] if result.units else []
    show_result(result, *saved, as_json=as_json)


def _names_one_file(output: str) -> bool:
    ending = "" if is_folder(output) else Path(output).suffix.lower()
    if not output or ending in _OTHER_ENDINGS:
        raise InputError(problem("convert.wrong-output", Place(output)))
    return ending == ".toml"


def _saved(result: ConvertedUnits, output: str, to_file: bool, force: bool) -> ConvertedUnits:
    if to_file:
        write_file(Path(output), result.one_file(output, language()), replace=force)
        return result
    return result.saved_by(
        lambda name, text: write_file(Path(output, name), text, replace=force), language()
    )
