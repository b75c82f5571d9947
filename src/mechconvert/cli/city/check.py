"""`mechconvert city check`."""

from mechconvert.api.city.check import check_city_scenario
from mechconvert.api.city.scenarios import ScenarioRequest
from mechconvert.cli.city.options import scenario_argument
from mechconvert.cli.commands import command
from mechconvert.cli.options import json_option
from mechconvert.cli.showing import show_result
from mechconvert.core.reading.inputs import DISK


@command("check", "city-commands.help.check")
@scenario_argument
@json_option
def check(source: str, as_json: bool) -> None:
    show_result(check_city_scenario(ScenarioRequest(source=source), DISK), as_json=as_json)
