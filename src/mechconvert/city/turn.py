"""The turn sequence, and whole games."""

from functools import partial
from random import Random

from attrs import evolve

from mechconvert.city.attack import pilot_attack
from mechconvert.city.damage import enemy_attack, overheat
from mechconvert.city.destiny import destiny_roll
from mechconvert.city.game import Game, Turn
from mechconvert.city.skills import train
from mechconvert.city.table import Player, Table
from mechconvert.city.terms import FACES, Ending, Part

PHASES = (destiny_roll, enemy_attack, train, pilot_attack, overheat)


def play_turn(game: Game, table: Table) -> Game:
    """The active pilot's turn, which stops early if the game ends or the pilot is eliminated."""
    for phase in PHASES:
        game = phase(game, table)
        if game.ending:
            return game
        if not game.pilot.has(Part.TORSO):
            break
    if game.turn_number == game.explodes:
        return evolve(game, ending=Ending.REACTOR_EXPLODED)
    count = len(game.pilots)
    seats = ((game.active + step) % count for step in range(1, count + 1))
    active = next(seat for seat in seats if game.pilots[seat].has(Part.TORSO))
    return evolve(game, active=active, turn_number=game.turn_number + 1, turn=Turn())


def play_out(game: Game, player: Player, random: Random) -> Game:
    """The game once it has been played to its end."""
    table = Table(player, partial(random.choice, FACES))
    while not game.ending:
        game = play_turn(game, table)
    return game
