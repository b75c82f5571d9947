"""What every command that takes a UNIT shares: --from, and the finder behind it."""

import os
from pathlib import Path

import click

from mechconvert.cli.commands import option
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.settings import read_settings
from mechconvert.units.catalog import Catalog

from_option = option(
    "--from",
    "megamek",
    type=click.Path(exists=True),
    envvar="MECHCONVERT_MEGAMEK",
    metavar="FOLDER|ZIP",
    help="convert.from",
)


def settings_path() -> Path:
    """The user's settings file, in the place that their system keeps such things."""
    chosen = os.environ.get("MECHCONVERT_SETTINGS")
    return Path(chosen) if chosen else Path(click.get_app_dir("mechconvert"), "settings.toml")


def unit_finder(catalog_folder: Path | None, megamek: str | None) -> UnitFinder:
    """The finder for `--catalog` and `--from`, which defaults to the folder in the settings."""
    return UnitFinder(Catalog(catalog_folder), megamek or read_settings(settings_path()).megamek)
