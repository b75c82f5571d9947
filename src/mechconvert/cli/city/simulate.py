"""`mechconvert city simulate`."""

from typing import Any

from mechconvert.api.city.simulate import CitySimulationRequest, simulate_city
from mechconvert.cli.city.options import players_option, scenario_argument
from mechconvert.cli.commands import command, option
from mechconvert.cli.options import json_option
from mechconvert.cli.showing import progress_bar, show_result
from mechconvert.cli.simulating import run_options
from mechconvert.cli.values import INTEGER
from mechconvert.core.messages import message
from mechconvert.core.reading.inputs import DISK


@command("simulate", "city-commands.help.simulate")
@scenario_argument
@players_option
@option("--city-seed", type=INTEGER, metavar="N", help="city-commands.option.city-seed")
@run_options
@json_option
def simulate(as_json: bool, **asked: Any) -> None:
    with progress_bar(message("simulate.playing")) as progress:
        result = simulate_city(CitySimulationRequest(**asked), DISK, progress)
    show_result(result, as_json=as_json)
