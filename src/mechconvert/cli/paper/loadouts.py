"""The load-out that every `paper` command takes: a file, flags, or both."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click
from attrs import fields_dict
from click.core import ParameterSource

from mechconvert.api.paper.catalog import PaperCatalogRequest, read_paper_catalog
from mechconvert.api.paper.loadouts import Refit
from mechconvert.api.results import Ending, failure_json
from mechconvert.cli.commands import argument, option
from mechconvert.cli.language import language
from mechconvert.cli.options import FOLDER
from mechconvert.cli.showing import report, show_json, show_result
from mechconvert.cli.values import INTEGER
from mechconvert.core.reading.inputs import DISK
from mechconvert.paper.catalog import Catalog, load_catalog
from mechconvert.paper.chassis import BODY, MOUNTS
from mechconvert.paper.check import IllegalLoadoutError

loadout_argument = argument(
    "source", metavar="[LOADOUT]", required=False, type=click.Path(readable=False)
)


def loadout_options(function: Callable[..., None]) -> Callable[..., None]:
    """Give a command the load-out flags, which reach it as `changes` and `catalog`."""

    @wraps(function)
    def run(catalog_folder: Path | None, **arguments: Any) -> None:
        changes = Refit(**{key: arguments.pop(key) for key in fields_dict(Refit)})
        try:
            function(changes=changes, catalog=_catalog(catalog_folder), **arguments)
        except IllegalLoadoutError as error:
            report(error.problems)
            if arguments.get("as_json"):
                show_json(failure_json(error.problems, language()))
            click.get_current_context().exit(int(Ending.FAILED))

    options = [
        *(
            option(f"--{m}", metavar="ID", shell_complete=weapon_ids, help=f"paper-cli.option.{m}")
            for m in MOUNTS
        ),
        *(option(f"--{p}", type=INTEGER, metavar="N", help=f"paper-cli.option.{p}") for p in BODY),
        option("--name", help="paper-cli.option.name"),
        option(
            "--catalog",
            "catalog_folder",
            type=FOLDER,
            envvar="MECHCONVERT_CATALOG",
            metavar="FOLDER",
            help="paper-cli.option.catalog",
        ),
    ]
    command: Callable[..., None] = run
    for add in reversed(options):
        command = add(command)
    return command


def weapon_ids(_context: click.Context, _flag: click.Parameter, typed: str) -> list[str]:
    """What the shell offers for a weapon."""
    ids = [*(weapon.id for weapon in load_catalog().weapons), "none"]
    return [each for each in ids if each.startswith(typed)]


def _catalog(folder: Path | None) -> Catalog:
    if folder is None:
        return load_catalog()
    source = click.get_current_context().get_parameter_source("catalog_folder")
    set_once = source is not ParameterSource.COMMANDLINE
    request = PaperCatalogRequest(folder=str(folder), serves_all_games=set_once)
    result = read_paper_catalog(request, DISK)
    show_result(result)
    return result.catalog
