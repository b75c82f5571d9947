"""The scenario that every `city` command takes, and the options that go with it."""

import click

from mechconvert.city.scenario_file import DEFAULT_SCENARIO
from mechconvert.cli.commands import option

scenario_argument = click.argument("source", metavar="[SCENARIO]", default=DEFAULT_SCENARIO)
city_seed_option = option(
    "--seed", "city_seed", type=int, metavar="N", help="city-commands.option.city-seed"
)
players_option = option(
    "--players", type=int, default=1, metavar="N", help="city-commands.option.players"
)
