"""`mechconvert city new`."""

from typing import Any

from mechconvert.api.city.new import NewScenarioRequest, start_city_scenario
from mechconvert.city.scenario_text import save_scenario
from mechconvert.cli.city.options import city_seed_option, scenario_argument
from mechconvert.cli.commands import command, option
from mechconvert.cli.language import language
from mechconvert.cli.options import force_option
from mechconvert.cli.showing import remark, show_result
from mechconvert.core.messages import message
from mechconvert.core.problems import OutputError, Place, problem
from mechconvert.core.reading.inputs import DISK


@command("new", "city-commands.help.new")
@scenario_argument
@city_seed_option
@option("-o", "--output", metavar="FILE", help="city-commands.option.scenario-to")
@force_option
def new(output: str | None, force: bool, **asked: Any) -> None:
    result = start_city_scenario(NewScenarioRequest(**asked), DISK)
    if output is None:
        show_result(result)
        return
    if not output.lower().endswith(".toml"):
        raise OutputError(problem("city-commands.saved.not-toml", Place(output)))
    save_scenario(result.scenario, output, language(), replace=force)
    remark(message("city-commands.saved.scenario", path=output))
