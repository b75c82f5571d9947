"""`mechconvert settings`."""

from pathlib import Path

import click

from mechconvert.classic.library import Library
from mechconvert.cli.commands import command, option
from mechconvert.cli.finding import settings_path
from mechconvert.cli.options import json_option
from mechconvert.cli.terminal import remark, show, show_json
from mechconvert.core.messages import message
from mechconvert.core.settings import Settings, read_settings, write_settings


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
    if megamek:
        count = len(Library(megamek))
        write_settings(Settings(str(megamek.resolve())), path)
        remark(message("convert.remembered", count=count))
    elif forget:
        write_settings(Settings(), path)
    folder = read_settings(path).megamek
    if as_json:
        show_json({"file": str(path), "megamek": folder})
        return
    show(message("convert.folder-is", folder=folder) if folder else message("convert.no-folder"))
    show(message("convert.settings-file", path=path))
