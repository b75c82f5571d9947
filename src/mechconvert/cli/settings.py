"""`mechconvert settings`."""

from pathlib import Path

import click

from mechconvert.api.settings import SettingsRequest, review_settings
from mechconvert.cli.commands import command, option
from mechconvert.cli.finding import saved_settings, settings_path
from mechconvert.cli.options import json_option
from mechconvert.cli.showing import show_result
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.settings import Settings, write_settings


@command("settings", "convert.settings")
@option(
    "--from",
    "megamek",
    type=click.Path(exists=True, path_type=Path),
    metavar="FOLDER|ZIP",
    help="convert.remember",
)
@option("--forget", is_flag=True, help="convert.forget")
@json_option
def settings(megamek: Path | None, forget: bool, as_json: bool) -> None:
    path = settings_path()
    chosen = Settings(str(megamek)) if megamek else Settings() if forget else None
    request = SettingsRequest(file=str(path), settings=chosen or saved_settings(), new=bool(chosen))
    result = review_settings(request, UnitFinder())
    if chosen:
        write_settings(result.settings, path)
    show_result(result, as_json=as_json)
