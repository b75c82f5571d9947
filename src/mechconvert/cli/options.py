"""Options that mean the same in every command."""

from pathlib import Path

import click

from mechconvert.cli.commands import option

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)

json_option = option("--json", "as_json", is_flag=True, help="cli.json")
force_option = option("--force", is_flag=True, help="cli.force")
seed_option = option("--seed", type=int, metavar="N", help="cli.seed")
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
