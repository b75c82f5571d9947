"""`mechconvert city`: print, copy, check and simulate City Defence scenarios."""

import sys
from pathlib import Path

import click

from mechconvert.city import (
    Scenario,
    Simulation,
    load_scenario,
    read_scenario,
    save_scenario,
    simulate,
    with_new_city,
)
from mechconvert.city.grid import board_of, tidy
from mechconvert.city.limits import PLAYERS
from mechconvert.city.scenario_file import DEFAULT_SCENARIO
from mechconvert.city.scenario_text import scenario_text
from mechconvert.cli.commands import Group, command, option
from mechconvert.cli.language import language
from mechconvert.cli.options import (
    force_option,
    json_option,
    paper_option,
    seed_option,
    templates_option,
)
from mechconvert.cli.terminal import (
    EXIT_FAILED,
    progress,
    remark,
    report,
    show,
    show_json,
    show_table,
    show_wrapped,
)
from mechconvert.core.messages import message
from mechconvert.core.problems import OutputError, Place, Severity, problem
from mechconvert.core.simulation import MOST_GAMES, fresh_seed
from mechconvert.core.text import excerpt

scenario_argument = click.argument("source", metavar="[SCENARIO]", default=DEFAULT_SCENARIO)
city_seed_option = option("--seed", type=int, metavar="N", help="city-commands.option.city-seed")
players_option = option(
    "--players",
    type=click.IntRange(1, PLAYERS),
    default=1,
    metavar="N",
    help="city-commands.option.players",
)


def _scenario(source: str, city_seed: int | None) -> Scenario:
    scenario = load_scenario(source)
    return scenario if city_seed is None else with_new_city(scenario, city_seed)


def _name(scenario: Scenario, name: str) -> str:
    return excerpt(scenario.translated(name, language()))


@command("sheet", "city-commands.help.sheet")
@scenario_argument
@players_option
@city_seed_option
@option("--rules/--no-rules", default=True, help="city-commands.option.rules")
@option("-o", "--output", required=True, metavar="FILE", help="cli.print-to")
@paper_option
@templates_option
def sheet(
    source: str,
    players: int,
    seed: int | None,
    rules: bool,
    output: str,
    paper: str,
    templates: Path | None,
) -> None:
    from mechconvert.cli.printing import print_options
    from mechconvert.sheets.city import city_sheets
    from mechconvert.sheets.document import save_document

    options = print_options(paper, templates)
    document = city_sheets(load_scenario(source), options, players=players, seed=seed, rules=rules)
    save_document(document, output)
    remark(message("city-commands.saved.sheet", path=output))


@command("new", "city-commands.help.new")
@scenario_argument
@city_seed_option
@option("-o", "--output", metavar="FILE", help="city-commands.option.scenario-to")
@force_option
def new(source: str, seed: int | None, output: str | None, force: bool) -> None:
    scenario = _scenario(source, seed)
    if output is None:
        show(scenario_text(scenario, language()).rstrip())
        return
    if not output.lower().endswith(".toml"):
        raise OutputError(problem("city-commands.saved.not-toml", Place(output)))
    save_scenario(scenario, output, language(), replace=force)
    remark(message("city-commands.saved.scenario", path=output))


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
        name = _name(scenario, scenario.name) or source
        show(message(verdict, name=name), bold=True, colour="green" if legal else "red")
        report(problems, err=False, indent="  ")
        if legal:
            _describe(scenario)
    if not legal:
        sys.exit(EXIT_FAILED)


def _describe(scenario: Scenario) -> None:
    enemy, board = scenario.enemy, board_of(scenario.city.map)
    states = [f"{_name(scenario, state.name)} ({state.at})" for state in enemy.states]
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


@command("simulate", "city-commands.help.simulate")
@scenario_argument
@players_option
@option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    default=1000,
    metavar="N",
    help="city-commands.option.games",
)
@seed_option
@option("--city-seed", type=int, metavar="N", help="city-commands.option.city-seed")
@json_option
def simulate_command(
    source: str, players: int, games: int, seed: int | None, city_seed: int | None, as_json: bool
) -> None:
    scenario = _scenario(source, city_seed)
    seed = fresh_seed() if seed is None else seed
    with progress(games, message("city-commands.simulate.playing")) as advance:
        results = simulate(scenario, games, seed=seed, players=players, progress=advance)
    if as_json:
        asked = {
            "scenario": scenario.name,
            "players": players,
            "seed": seed,
            "city_seed": city_seed,
        }
        show_json({**results.as_json(), **asked})
        return
    name = _name(scenario, scenario.name)
    show(message("city-commands.simulate.heading", name=name, count=players), bold=True)
    _show_results(results)
    show_wrapped(
        message("city-commands.simulate.footer", games=games, turns=results.mean_turns, seed=seed)
    )


def _show_results(results: Simulation) -> None:
    low, high = (100 * bound for bound in results.interval)
    show_wrapped(
        message("city-commands.simulate.win-rate", rate=100 * results.win_rate, low=low, high=high)
    )
    rows = [
        (
            message(f"city-commands.ending.{ending}"),
            count,
            message("city-commands.simulate.share", share=100 * count / results.games),
        )
        for ending, count in results.endings.items()
    ]
    header = (message("city-commands.simulate.ending"), message("city-commands.simulate.games"), "")
    show_table(header, rows, right=(1, 2), indent="  ")


city = Group("city", help="city-commands.help.city", commands=[sheet, new, check, simulate_command])
