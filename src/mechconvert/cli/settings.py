"""`mechconvert settings`."""

from pathlib import Path

import click
from attrs import evolve

from mechconvert.api.settings import SettingsRequest, review_settings
from mechconvert.cli.commands import command, option
from mechconvert.cli.finding import saved_settings, settings_path
from mechconvert.cli.options import EDITION, json_option
from mechconvert.cli.showing import show_result
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.edition import Edition
from mechconvert.core.reading.files import guarding_inputs
from mechconvert.core.settings import write_settings


@command("settings", "editions.settings")
@option(
    "--from",
    "megamek",
    type=click.Path(exists=True, path_type=Path),
    metavar="FOLDER|ZIP",
    help="convert.remember",
)
@option("--forget", is_flag=True, help="convert.forget")
@option("--edition", type=EDITION, help="editions.remember")
@json_option
def settings(megamek: Path | None, forget: bool, edition: Edition | None, as_json: bool) -> None:
    path = settings_path()
    # A file that cannot be read is about to be replaced, which needs no warning.
    changes = bool(megamek or forget or edition)
    with guarding_inputs():  # Of its own, as this file is read in order to be rewritten.
        chosen = saved_settings(quiet=changes)
    if megamek or forget:
        chosen = evolve(chosen, megamek=str(megamek) if megamek else None)
    chosen = evolve(chosen, edition=edition or chosen.edition)
    request = SettingsRequest(file=str(path), settings=chosen, new=bool(megamek))
    result = review_settings(request, UnitFinder())
    if changes:
        write_settings(result.settings, path)
    show_result(result, as_json=as_json)
