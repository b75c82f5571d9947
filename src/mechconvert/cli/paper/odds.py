"""`mechconvert paper odds`."""

from typing import Any

from mechconvert.api.paper.odds import PaperOddsRequest, weigh_paper_attacks
from mechconvert.cli.commands import command, option
from mechconvert.cli.options import json_option
from mechconvert.cli.paper.loadouts import loadout_argument, loadout_options
from mechconvert.cli.showing import show_result
from mechconvert.cli.values import INTEGER
from mechconvert.core.reading.inputs import DISK


@command("odds", "paper-cli.odds")
@loadout_argument
@loadout_options
@option("--haste", type=INTEGER, default=0, metavar="N", help="paper-cli.option.haste")
@option("--all", "every_weapon", is_flag=True, help="paper-cli.option.all")
@json_option
def odds(as_json: bool, **asked: Any) -> None:
    show_result(weigh_paper_attacks(PaperOddsRequest(**asked), DISK), as_json=as_json)
