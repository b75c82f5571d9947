"""Paper 'Mech, a solo game by Chris Alton: load-outs, odds, the whole game and a bot."""

from mechconvert.paper.actions import Attack, Move, Step
from mechconvert.paper.bot.players import Bot, RandomPlayer
from mechconvert.paper.catalog import Catalog, load_catalog
from mechconvert.paper.chassis import Location
from mechconvert.paper.check import IllegalLoadoutError, LoadoutCheck, check_loadout
from mechconvert.paper.damage import Circle
from mechconvert.paper.enemies import Enemy
from mechconvert.paper.engine import Ending, Result, new_game, play_game
from mechconvert.paper.game import Choice, Fire, Foe, Game, Player, Question, Wait
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.loadout_file import build_loadout, read_loadout, save_loadout
from mechconvert.paper.odds import ActionOdds, DamageOdds, loadout_odds
from mechconvert.paper.radar import Space
from mechconvert.paper.simulation import Simulation, simulate
from mechconvert.paper.weapons import Keyword, Weapon

__all__ = [
    "ActionOdds",
    "Attack",
    "Bot",
    "Catalog",
    "Choice",
    "Circle",
    "DamageOdds",
    "Ending",
    "Enemy",
    "Fire",
    "Foe",
    "Game",
    "IllegalLoadoutError",
    "Keyword",
    "Loadout",
    "LoadoutCheck",
    "Location",
    "Move",
    "Player",
    "Question",
    "RandomPlayer",
    "Result",
    "Simulation",
    "Space",
    "Step",
    "Wait",
    "Weapon",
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
