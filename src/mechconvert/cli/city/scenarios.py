"""The scenario that every `city` command takes, and the options that go with it."""

import click

from mechconvert.city.new_city import with_new_city
from mechconvert.city.scenario import Scenario
from mechconvert.city.scenario_file import DEFAULT_SCENARIO, load_scenario
from mechconvert.cli.commands import option
from mechconvert.cli.language import language
from mechconvert.core.text import excerpt

scenario_argument = click.argument("source", metavar="[SCENARIO]", default=DEFAULT_SCENARIO)
city_seed_option = option("--seed", type=int, metavar="N", help="city-commands.option.city-seed")
players_option = option(
    "--players", type=int, default=1, metavar="N", help="city-commands.option.players"
)


def scenario_of(source: str, city_seed: int | None) -> Scenario:
    """A playable scenario, in a new city if there is a seed for one."""
    scenario = load_scenario(source)
    return scenario if city_seed is None else with_new_city(scenario, city_seed)


def shown_name(scenario: Scenario, name: str) -> str:
    """One of a scenario's names, in the language of this run."""
    return excerpt(scenario.translated(name, language()))
