"""Options that mean the same in every command."""

from pathlib import Path

import click

from mechconvert.cli.commands import option
from mechconvert.cli.values import INTEGER, Term
from mechconvert.core.edition import DEFAULT_EDITION, Edition

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
EDITION = Term(Edition)

json_option = option("--json", "as_json", is_flag=True, help="cli.json")
force_option = option("--force", is_flag=True, help="cli.force")
seed_option = option("--seed", type=INTEGER, metavar="N", help="cli.seed")
catalog_option = option(
    "--catalog",
    "catalog_folder",
    type=FOLDER,
    envvar="MECHCONVERT_CATALOG",
    metavar="FOLDER",
    help="cli.catalog",
)
paper_option = option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    envvar="MECHCONVERT_PAPER",
    help="cli.paper",
)
templates_option = option("--templates", type=FOLDER, metavar="FOLDER", help="cli.templates")
# The command is given None if it is left out, as an event file's edition comes before the setting.
edition_option = option("--edition", type=EDITION, help="editions.option")


def chosen_edition(given: Edition | None) -> Edition:
    """The edition to play by: the one given, else the one that was saved, else 2024."""
    # Imported here, as the finder behind it would slow the commands that need no units.
    from mechconvert.cli.finding import saved_settings

    return given or saved_settings(quiet=True).edition or DEFAULT_EDITION
