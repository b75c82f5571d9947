"""City Defence: its scenarios, its rules, and a bot that plays them."""

from typing import TYPE_CHECKING

from mechconvert.core.exports import on_demand

if TYPE_CHECKING:
    from mechconvert.city.bot import Bot
    from mechconvert.city.choices import Choice
    from mechconvert.city.game import Game
    from mechconvert.city.new_city import with_new_city
    from mechconvert.city.scenario import Scenario
    from mechconvert.city.scenario_file import load_scenario, read_scenario, scenario_ids
    from mechconvert.city.scenario_text import save_scenario
    from mechconvert.city.simulation import Simulation, play, simulate
    from mechconvert.city.table import Player, RandomPlayer
    from mechconvert.city.terms import Ending
else:
    __getattr__ = on_demand(
        __name__,
        {
            "bot": ["Bot"],
            "choices": ["Choice"],
            "game": ["Game"],
            "new_city": ["with_new_city"],
            "scenario": ["Scenario"],
            "scenario_file": ["load_scenario", "read_scenario", "scenario_ids"],
            "scenario_text": ["save_scenario"],
            "simulation": ["Simulation", "play", "simulate"],
            "table": ["Player", "RandomPlayer"],
            "terms": ["Ending"],
        },
    )

__all__ = [
    "Bot",
    "Choice",
    "Ending",
    "Game",
    "Player",
    "RandomPlayer",
    "Scenario",
    "Simulation",
    "load_scenario",
    "play",
    "read_scenario",
    "save_scenario",
    "scenario_ids",
    "simulate",
    "with_new_city",
]
