"""`mechconvert city simulate`."""

from collections.abc import Iterator

from mechconvert.city import simulation
from mechconvert.city.simulation import Simulation
from mechconvert.city.terms import Ending
from mechconvert.cli.city.scenarios import (
    players_option,
    scenario_argument,
    scenario_of,
    shown_name,
)
from mechconvert.cli.commands import command, option
from mechconvert.cli.options import json_option
from mechconvert.cli.simulating import Run, mean, percent, run_options, show_report
from mechconvert.cli.terminal import show_json
from mechconvert.core.messages import message


@command("simulate", "city-commands.help.simulate")
@scenario_argument
@players_option
@option("--city-seed", type=int, metavar="N", help="city-commands.option.city-seed")
@run_options
@json_option
def simulate(source: str, players: int, city_seed: int | None, run: Run, as_json: bool) -> None:
    scenario = scenario_of(source, city_seed)
    with run.playing() as count:
        tally = simulation.simulate(
            scenario,
            run.games,
            seed=run.seed,
            players=players,
            at_random=run.at_random,
            progress=count,
        )
    if as_json:
        asked = {"scenario": scenario.name, "players": players, "city_seed": city_seed}
        show_json({**tally.as_json(), **run.as_json(), **asked})
        return
    show_report(run, [shown_name(scenario, scenario.name)], [tally], _rows(tally, players))


def _rows(tally: Simulation, players: int) -> Iterator[list[object]]:
    for ending, count in tally.endings.items():
        if ending is not Ending.VICTORY:
            yield [message(f"city-commands.lost.{ending}"), percent(count / tally.games)]
    yield [message("city-commands.simulate.turns"), mean(tally.mean_turns)]
    yield [message("city-commands.simulate.pilots"), players]
