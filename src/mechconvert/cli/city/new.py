"""`mechconvert city new`."""

from mechconvert.city.scenario_text import save_scenario, scenario_text
from mechconvert.cli.city.scenarios import city_seed_option, scenario_argument, scenario_of
from mechconvert.cli.commands import command, option
from mechconvert.cli.language import language
from mechconvert.cli.options import force_option
from mechconvert.cli.terminal import remark, show
from mechconvert.core.messages import message
from mechconvert.core.problems import OutputError, Place, problem


@command("new", "city-commands.help.new")
@scenario_argument
@city_seed_option
@option("-o", "--output", metavar="FILE", help="city-commands.option.scenario-to")
@force_option
def new(source: str, seed: int | None, output: str | None, force: bool) -> None:
    scenario = scenario_of(source, seed)
    if output is None:
        show(scenario_text(scenario, language()).rstrip())
        return
    if not output.lower().endswith(".toml"):
        raise OutputError(problem("city-commands.saved.not-toml", Place(output)))
    save_scenario(scenario, output, language(), replace=force)
    remark(message("city-commands.saved.scenario", path=output))
