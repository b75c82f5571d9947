"""`mechconvert units`, `weapons` and `show`: looking things up."""

from pathlib import Path
from typing import Any

import click

from mechconvert.cli.commands import command, option
from mechconvert.cli.describe import card_cells, columns, show_rules, show_unit, unit_table
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.language import language
from mechconvert.cli.options import catalog_option, force_option, json_option
from mechconvert.cli.terminal import remark, show, show_json, show_table, text_of
from mechconvert.cli.values import Term, Whole
from mechconvert.conversion.finder import Found
from mechconvert.core.messages import message
from mechconvert.core.names import fold
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.writing import write_file
from mechconvert.units.catalog import Catalog
from mechconvert.units.search import ORDERS, Search
from mechconvert.units.terms import Keyword, Kind, Trait, WeightClass
from mechconvert.units.unit import MOST_COST
from mechconvert.units.unit_json import weapon_json


@command("units", "catalog.units")
@click.argument("words", nargs=-1, metavar="[NAME]")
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
@option("--sort", type=click.Choice(list(ORDERS), False), default="name", help="catalog.sort")
@option("--reverse", is_flag=True, help="catalog.reverse")
@catalog_option
@json_option
def units(
    words: tuple[str, ...],
    name: str,
    sort: str,
    reverse: bool,
    catalog_folder: Path | None,
    as_json: bool,
    **wanted: Any,
) -> None:
    catalog = Catalog(catalog_folder)
    chosen = Search(name=" ".join((*words, name)), **wanted).among(catalog.units, sort)
    chosen = chosen[::-1] if reverse else chosen
    if as_json:
        found = (Found(unit, catalog.source(unit)) for unit in chosen)
        show_json({"units": [each.as_json(language()) for each in found], "errors": []})
    elif chosen:
        unit_table(chosen)
        remark(message("catalog.unit-count", count=len(chosen)))
    else:
        remark(message("catalog.no-units"))


@command("weapons", "catalog.weapons")
@click.argument("words", nargs=-1, metavar="[NAME]")
@option(
    "--keyword",
    "keywords",
    type=Term(Keyword),
    multiple=True,
    metavar="KEYWORD",
    help="catalog.keyword",
)
@catalog_option
@json_option
def weapons(
    words: tuple[str, ...],
    keywords: tuple[Keyword, ...],
    catalog_folder: Path | None,
    as_json: bool,
) -> None:
    wanted = fold(" ".join(words)).split()
    cards = [
        card
        for card in Catalog(catalog_folder).weapons.values()
        if all(word in fold(f"{card.id} {text_of(card.label)}") for word in wanted)
        and set(keywords) <= set(card.keywords)
    ]
    if as_json:
        show_json({"weapons": [{**weapon_json(it), "name": text_of(it.label)} for it in cards]})
    elif cards:
        header = columns("id", "weapon", "heat", "die", "bands", "keywords")
        show_table(header, [[card.id, card.label, *card_cells(card)] for card in cards], right=(2,))
        show()
        show_rules(keyword for card in cards for keyword in card.keywords)
    else:
        remark(message("catalog.no-weapons"))


@command("show", "catalog.show")
@click.argument("words", nargs=-1, required=True, metavar="UNIT")
@option("-o", "--output", metavar="FILE", help="catalog.output")
@force_option
@from_option
@catalog_option
@json_option
def show_command(
    words: tuple[str, ...],
    output: str | None,
    force: bool,
    megamek: str | None,
    catalog_folder: Path | None,
    as_json: bool,
) -> None:
    found = unit_finder(catalog_folder, megamek).find(" ".join(words))
    if output is not None:
        if not output.lower().endswith(".toml"):
            raise InputError(problem("catalog.wrong-output", Place(output)))
        write_file(output, found.as_toml(language()), replace=force)
        remark(message("cli.saved", path=output))
    if as_json:
        show_json({"units": [found.as_json(language())], "errors": []})
    else:
        show_unit(found)
