"""`mechconvert paper weapons`."""

from typing import Any

from mechconvert.api.paper.loadouts import LoadoutRequest
from mechconvert.api.paper.weapons import list_paper_weapons
from mechconvert.cli.commands import command
from mechconvert.cli.options import json_option
from mechconvert.cli.paper.loadouts import loadout_argument, loadout_options
from mechconvert.cli.showing import show_result
from mechconvert.core.reading.inputs import DISK


@command("weapons", "paper-cli.weapons")
@loadout_argument
@loadout_options
@json_option
def weapons(as_json: bool, **asked: Any) -> None:
    show_result(list_paper_weapons(LoadoutRequest(**asked), DISK), as_json=as_json)
