"""`mechconvert units`, `weapons` and `show`: looking things up."""

from pathlib import Path
from typing import Any

import click

from mechconvert.api.results import Result
from mechconvert.api.units import looking_up
from mechconvert.api.units.browsing import UnitsRequest, list_units
from mechconvert.api.units.looking_up import UnitRequest, WeaponsRequest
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
from mechconvert.cli.showing import progress_bar, remark, show_blocks, show_json, show_result
from mechconvert.cli.values import Term, Whole
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.edition import Edition
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.writing import write_file
from mechconvert.units.catalog import Catalog
from mechconvert.units.search import ORDERS
from mechconvert.units.terms import Keyword, Kind, Trait, WeightClass
from mechconvert.units.unit import MOST_COST, MOST_TONS


@command("units", "catalog.units")
@argument("words", nargs=-1, metavar="[NAME]")
@option("--name", default="", metavar="TEXT", help="catalog.name")
@option("--kind", "kinds", type=Term(Kind), multiple=True, help="catalog.kind")
@option(
    "--weight",
    "--class",
    "weight_classes",
    type=Term(WeightClass),
    multiple=True,
    help="catalog.weight",
)
@option("--trait", "traits", type=Term(Trait), multiple=True, metavar="TRAIT", help="catalog.trait")
@option("--min-cost", type=Whole(0, MOST_COST), metavar="N", help="catalog.min-cost")
@option("--max-cost", type=Whole(0, MOST_COST), metavar="N", help="catalog.max-cost")
@option("--min-tons", type=Whole(0, MOST_TONS), metavar="N", help="catalog.min-tons")
@option("--max-tons", type=Whole(0, MOST_TONS), metavar="N", help="catalog.max-tons")
@option("--jumps", is_flag=True, help="catalog.jumps")
@option("--clan-name", is_flag=True, help="catalog.clan-name")
@option("--sort", type=click.Choice(list(ORDERS), False), default="name", help="catalog.sort")
@option("--reverse", is_flag=True, help="catalog.reverse")
@option("--shelf", is_flag=True, help="catalog.shelf")
@option(
    "--from", "megamek", type=click.Path(exists=True), metavar="FOLDER|ZIP", help="catalog.from"
)
@option("--megamek", "saved", is_flag=True, help="catalog.megamek")
@option("--all", "everywhere", is_flag=True, help="catalog.all")
@catalog_option
@json_option
def units(
    words: tuple[str, ...],
    name: str,
    shelf: bool,
    megamek: str | None,
    saved: bool,
    everywhere: bool,
    catalog_folder: Path | None,
    as_json: bool,
    **wanted: Any,
) -> None:
    places = {"catalog": everywhere, "shelf": shelf or everywhere, "megamek": megamek or saved}
    among = tuple(place for place, chosen in places.items() if chosen) or ("catalog",)
    request = UnitsRequest(name=" ".join((*words, name)), among=among, **wanted)
    folder = megamek or (unit_finder(catalog_folder, None).megamek if saved else None)
    with progress_bar(message("convert.converting")) as progress:
        result = list_units(request, UnitFinder(Catalog(catalog_folder), folder), progress)
    _show_list(result, as_json)


@command("weapons", "catalog.weapons")
@argument("words", nargs=-1, metavar="[NAME]")
@option(
    "--keyword",
    "keywords",
    type=Term(Keyword),
    multiple=True,
    metavar="KEYWORD",
    help="catalog.keyword",
)
@option("--house", is_flag=True, help="catalog.house")
@edition_option
@catalog_option
@json_option
def weapons(
    words: tuple[str, ...],
    keywords: tuple[Keyword, ...],
    house: bool,
    edition: Edition | None,
    catalog_folder: Path | None,
    as_json: bool,
) -> None:
    request = WeaponsRequest(
        name=" ".join(words),
        keywords=keywords,
        lang=language(),
        house=house,
        edition=chosen_edition(edition),
    )
    _show_list(looking_up.list_weapons(request, UnitFinder(Catalog(catalog_folder))), as_json)


def _show_list(result: Result, as_json: bool) -> None:
    if as_json:
        show_blocks(result.notices(language()), err=True)
        show_json(result.as_json(language()))  # A program needs no count beside it.
    else:
        show_result(result)


@command("show", "catalog.show")
@argument("words", nargs=-1, required=True, metavar="UNIT")
@option("-o", "--output", metavar="FILE", help="catalog.output")
@force_option
@edition_option
@from_option
@catalog_option
@json_option
def show_command(
    words: tuple[str, ...],
    output: str | None,
    force: bool,
    edition: Edition | None,
    megamek: str | None,
    catalog_folder: Path | None,
    as_json: bool,
) -> None:
    request = UnitRequest(unit=" ".join(words), edition=chosen_edition(edition))
    result = looking_up.show_unit(request, unit_finder(catalog_folder, megamek))
    if output is not None:
        if not output.lower().endswith(".toml"):
            raise InputError(problem("catalog.wrong-output", Place(output)))
        write_file(output, result.found.as_toml(language()), replace=force)
        remark(message("cli.saved", path=output))
    show_result(result, as_json=as_json)
