"""The load-out that every `paper` command takes: a file, flags, or both."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click
from attrs import frozen
from click.core import ParameterSource

from mechconvert.cli.commands import option
from mechconvert.cli.options import FOLDER
from mechconvert.cli.terminal import EXIT_FAILED, report
from mechconvert.core.checks import InvalidValueError
from mechconvert.core.names import slug
from mechconvert.core.problems import InputError, Place, Problem, Severity, problem
from mechconvert.core.reading.files import is_file
from mechconvert.paper.catalog import Catalog, load_catalog, own_files
from mechconvert.paper.chassis import BODY, MOUNTS, Location
from mechconvert.paper.check import IllegalLoadoutError
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.loadout_file import build_loadout, read_loadout, refitted
from mechconvert.paper.weapons import Weapon

_STANDARD = ("standard", "estandar")

loadout_argument = click.argument(
    "source", metavar="[LOADOUT]", required=False, type=click.Path(readable=False)
)


@frozen
class Workshop:
    """The catalog in play, and the changes that the flags make to any load-out."""

    catalog: Catalog
    changes: dict[str, Any]

    def asked_for(self, source: str | None) -> bool:
        """Whether the command line describes a load-out at all."""
        return source is not None or any(value is not None for value in self.changes.values())

    def loadout(self, source: str | None) -> Loadout:
        """The load-out of a file, or the standard one, with the flags applied."""
        if source is None or (not is_file(source) and slug(source) in _STANDARD):
            base = build_loadout(catalog=self.catalog)
        elif weapon := self.weapon(source):
            mount, place = f"left-{weapon.mounts[0]}", Place(source)
            raise InputError(problem("paper.not-a-file", place, mount=mount, weapon=weapon.id))
        else:
            base = read_loadout(source, self.catalog)
        try:
            return refitted(base, self.changes, self.catalog, _flag)
        except InvalidValueError as error:
            raise InputError(Problem(error.problems[0].message, _flag("name"))) from None

    def weapon(self, source: str | None) -> Weapon | None:
        """The weapon that was named in place of a load-out file, if one was."""
        return None if source is None or is_file(source) else self.catalog.find_weapon(source)


def _flag(key: str) -> Place:
    return Place(f"--{key.replace('_', '-')}")


def loadout_options(function: Callable[..., None]) -> Callable[..., None]:
    """Give a command the load-out flags, which reach it as one `workshop`."""

    @wraps(function)
    def run(catalog_folder: Path | None, **arguments: Any) -> None:
        changes = {key: arguments.pop(key) for key in ("name", *(part.key for part in Location))}
        try:
            function(workshop=Workshop(_catalog(catalog_folder), changes), **arguments)
        except IllegalLoadoutError as error:
            report(error.problems)
            click.get_current_context().exit(EXIT_FAILED)

    options = [
        *(
            option(f"--{m}", metavar="ID", shell_complete=_weapon_ids, help=f"paper-cli.option.{m}")
            for m in MOUNTS
        ),
        *(option(f"--{p}", type=int, metavar="N", help=f"paper-cli.option.{p}") for p in BODY),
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


def _weapon_ids(_context: click.Context, _flag: click.Parameter, typed: str) -> list[str]:
    ids = [*(weapon.id for weapon in load_catalog().weapons), "none"]
    return [each for each in ids if each.startswith(typed)]


def _catalog(folder: Path | None) -> Catalog:
    catalog = load_catalog(folder)
    if folder is None:
        return catalog
    # A folder that is set once for all three games may well hold nothing for this one.
    source = click.get_current_context().get_parameter_source("catalog_folder")
    if source is ParameterSource.COMMANDLINE and not own_files(folder):
        report([problem("paper.nothing-own", Place(str(folder)), Severity.WARNING)])
    in_play = [*catalog.enemies_in_waves(), *load_catalog().enemies]
    report(
        problem("paper.not-in-waves", None, Severity.NOTE, enemy=enemy.label, letter=enemy.letter)
        for enemy in catalog.enemies
        if enemy not in in_play
    )
    return catalog
