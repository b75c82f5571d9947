"""Paper 'Mech, a solo game by Chris Alton: load-outs, odds, the whole game and a bot."""

from typing import TYPE_CHECKING

from mechconvert.core.exports import on_demand

if TYPE_CHECKING:
    from mechconvert.paper.bot.players import Bot, RandomPlayer
    from mechconvert.paper.catalog import Catalog, load_catalog
    from mechconvert.paper.check import IllegalLoadoutError, LoadoutCheck, check_loadout
    from mechconvert.paper.choices import Choice, Question
    from mechconvert.paper.engine import Ending, Result, new_game, play_game
    from mechconvert.paper.game import Game, Player
    from mechconvert.paper.loadout import Loadout
    from mechconvert.paper.loadout_file import build_loadout, read_loadout, save_loadout
    from mechconvert.paper.odds import ActionOdds, loadout_odds
    from mechconvert.paper.simulation import Simulation, simulate
else:
    __getattr__ = on_demand(
        __name__,
        {
            "bot.players": ["Bot", "RandomPlayer"],
            "catalog": ["Catalog", "load_catalog"],
            "check": ["IllegalLoadoutError", "LoadoutCheck", "check_loadout"],
            "choices": ["Choice", "Question"],
            "engine": ["Ending", "Result", "new_game", "play_game"],
            "game": ["Game", "Player"],
            "loadout": ["Loadout"],
            "loadout_file": ["build_loadout", "read_loadout", "save_loadout"],
            "odds": ["ActionOdds", "loadout_odds"],
            "simulation": ["Simulation", "simulate"],
        },
    )

__all__ = [
    "ActionOdds",
    "Bot",
    "Catalog",
    "Choice",
    "Ending",
    "Game",
    "IllegalLoadoutError",
    "Loadout",
    "LoadoutCheck",
    "Player",
    "Question",
    "RandomPlayer",
    "Result",
    "Simulation",
    "build_loadout",
    "check_loadout",
    "load_catalog",
    "loadout_odds",
    "new_game",
    "play_game",
    "read_loadout",
    "save_loadout",
    "simulate",
]
