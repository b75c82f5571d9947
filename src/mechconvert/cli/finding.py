"""What every command that takes a UNIT shares: --from, and the finder behind it."""

import os
from pathlib import Path

import click

from mechconvert.cli.commands import option
from mechconvert.cli.showing import report
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.problems import InputError
from mechconvert.core.settings import Settings, read_settings, stale_file
from mechconvert.units.catalog import Catalog

from_option = option(
    "--from",
    "megamek",
    type=click.Path(exists=True),
    metavar="FOLDER|ZIP",
    help="convert.from",
)


def settings_path() -> Path:
    """The user's settings file, in the place that their system keeps such things."""
    chosen = os.environ.get("MECHCONVERT_SETTINGS")
    return Path(chosen) if chosen else Path(click.get_app_dir("mechconvert"), "settings.toml")


def saved_settings(*, quiet: bool = False) -> Settings:
    """The user's settings. A file that cannot be read is a warning, and stops no command."""
    try:
        return read_settings(settings_path())
    except InputError as error:
        if not quiet:
            report([stale_file(error)])
        return Settings()


def unit_finder(catalog_folder: Path | None, megamek: str | None) -> UnitFinder:
    """The finder for `--catalog` and `--from`, which defaults to the folder that was saved."""
    catalog = Catalog(catalog_folder)
    if megamek:
        return UnitFinder(catalog, megamek)
    saved = os.environ.get("MECHCONVERT_MEGAMEK") or saved_settings().megamek
    return UnitFinder(catalog, saved or None, if_stale=lambda warning: report([warning]))
