"""`mechconvert paper simulate`."""

from typing import Any

import click

from mechconvert.api.paper.simulate import PaperSimulationRequest, simulate_paper
from mechconvert.cli.commands import argument, command
from mechconvert.cli.options import json_option
from mechconvert.cli.paper.loadouts import loadout_options
from mechconvert.cli.showing import progress_bar, show_result
from mechconvert.cli.simulating import run_options
from mechconvert.core.messages import message
from mechconvert.core.reading.inputs import DISK


@command("simulate", "paper-cli.simulate")
@argument("sources", metavar="[LOADOUT]...", nargs=-1, type=click.Path(readable=False))
@loadout_options
@run_options
@json_option
def simulate(as_json: bool, **asked: Any) -> None:
    with progress_bar(message("simulate.playing")) as progress:
        result = simulate_paper(PaperSimulationRequest(**asked), DISK, progress)
    show_result(result, as_json=as_json)
