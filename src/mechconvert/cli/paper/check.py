"""`mechconvert paper check`."""

from typing import Any

import click

from mechconvert.api.paper.check import check_paper_loadout
from mechconvert.api.paper.loadouts import LoadoutRequest
from mechconvert.cli.commands import command, option
from mechconvert.cli.language import language
from mechconvert.cli.options import force_option, json_option
from mechconvert.cli.paper.loadouts import loadout_argument, loadout_options
from mechconvert.cli.showing import show_result
from mechconvert.core.messages import message
from mechconvert.core.reading.inputs import DISK
from mechconvert.paper.loadout_file import save_loadout


@command("check", "paper-cli.check")
@loadout_argument
@loadout_options
@option("-o", "--save", type=click.Path(), metavar="FILE", help="paper-cli.option.save")
@force_option
@json_option
def check(save: str | None, force: bool, as_json: bool, **asked: Any) -> None:
    result = check_paper_loadout(LoadoutRequest(**asked), DISK)
    saved = []
    if save is not None:
        if legal := result.verdict.legal:
            save_loadout(result.loadout, save, lang=language(), replace=force)
        saved.append(message("cli.saved" if legal else "paper-cli.check.not-saved", path=save))
    show_result(result, *saved, as_json=as_json)
