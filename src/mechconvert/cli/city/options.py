"""The scenario that every `city` command takes, and the options that go with it."""

from mechconvert.city.scenario_file import DEFAULT_SCENARIO
from mechconvert.cli.commands import argument, option
from mechconvert.cli.values import INTEGER

scenario_argument = argument("source", metavar="[SCENARIO]", default=DEFAULT_SCENARIO)
city_seed_option = option(
    "--seed", "city_seed", type=INTEGER, metavar="N", help="city-commands.option.city-seed"
)
players_option = option(
    "--players", type=INTEGER, default=1, metavar="N", help="city-commands.option.players"
)
