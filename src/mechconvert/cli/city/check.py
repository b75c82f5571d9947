"""`mechconvert city check`."""

import sys

from mechconvert.city.grid import board_of, tidy
from mechconvert.city.scenario import Scenario
from mechconvert.city.scenario_file import read_scenario
from mechconvert.cli.city.scenarios import scenario_argument, shown_name
from mechconvert.cli.commands import command
from mechconvert.cli.language import language
from mechconvert.cli.options import json_option
from mechconvert.cli.terminal import EXIT_FAILED, report, show, show_json, show_wrapped
from mechconvert.core.messages import message
from mechconvert.core.problems import Severity


@command("check", "city-commands.help.check")
@scenario_argument
@json_option
def check(source: str, as_json: bool) -> None:
    scenario, problems = read_scenario(source)
    legal = all(each.severity is not Severity.ERROR for each in problems)
    if as_json:
        listed = [each.as_json(language()) for each in problems]
        marks = scenario.house_values
        show_json(
            {"name": scenario.name, "legal": legal, "problems": listed, "house_values": marks}
        )
    else:
        verdict = "city-commands.check.playable" if legal else "city-commands.check.unplayable"
        name = shown_name(scenario, scenario.name) or source
        show(message(verdict, name=name), bold=True, colour="green" if legal else "red")
        report(problems, err=False, indent="  ")
        if legal:
            _describe(scenario)
    if not legal:
        sys.exit(EXIT_FAILED)


def _describe(scenario: Scenario) -> None:
    enemy, board = scenario.enemy, board_of(scenario.city.map)
    states = [f"{shown_name(scenario, state.name)} ({state.at})" for state in enemy.states]
    no_states = message("city-commands.check.no-states")
    show_wrapped(
        message(
            "city-commands.check.enemy", hit_points=enemy.hit_points, states=states or no_states
        )
    )
    land = board.land.bit_count()
    show(message("city-commands.check.city", width=board.width, height=board.height, land=land))
    for row in tidy(scenario.city.map):
        show(f"  {' '.join(row)}")
    if scenario.house_values:
        show_wrapped(message("city-commands.check.house", keys=scenario.house_values))
