"""Playing a scenario: one game with any player, or many with the bot."""

import threading
from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import cast

from attrs import frozen

from mechconvert.city.bot import Bot
from mechconvert.city.checking import require_playable
from mechconvert.city.game import Game, new_game
from mechconvert.city.scenario import Scenario
from mechconvert.city.table import Player, RandomPlayer
from mechconvert.city.terms import Ending
from mechconvert.city.turn import play_out
from mechconvert.core.simulation import USUAL_GAMES, Progress, play_games
from mechconvert.core.tally import Tally

# How a game ended, and in which turn.
Outcome = tuple[Ending, int]


@frozen
class Simulation(Tally[Ending]):
    """How a run of games ended, and how many turns they took on average."""

    mean_turns: float

    def as_json(self) -> dict[str, object]:
        """The figures as `--json` prints them."""
        return super().as_json() | {"mean_turns": self.mean_turns}


def play(scenario: Scenario, player: Player, random: Random, *, players: int = 1) -> Game:
    """Play one game to its end. `random` rolls the dice, and `player` makes every choice."""
    require_playable(scenario, players)
    return play_out(new_game(scenario, players), player, random)


def simulate(
    scenario: Scenario,
    games: int = USUAL_GAMES,
    *,
    seed: int = 0,
    players: int = 1,
    at_random: bool = False,
    progress: Progress | None = None,
) -> Simulation:
    """Let the bot, or else a random player, play seeded games. A long run uses every core."""
    game = seeded_game(scenario, players, at_random)
    return sum_up(play_games(game, games, seed, progress=progress))


def seeded_game(scenario: Scenario, players: int, at_random: bool) -> Callable[[Random], Outcome]:
    """One game of a run, for `play_games`."""
    require_playable(scenario, players)
    return partial(_one_game, scenario, players, at_random)


def sum_up(outcomes: Mapping[Outcome, int]) -> Simulation:
    """The figures of a run, from how often each outcome came up."""
    endings = dict.fromkeys(Ending, 0)
    for (ending, _), count in outcomes.items():
        endings[ending] += count
    all_turns = sum(turns * count for (_, turns), count in outcomes.items())
    return Simulation(endings, all_turns / max(sum(outcomes.values()), 1))


class _PerThread(threading.local):
    """A bot is kept so that its odds are worked out once, but it plays one game at a time."""

    def __init__(self) -> None:
        self.bot = Bot()


_this_thread = _PerThread()


def _one_game(scenario: Scenario, players: int, at_random: bool, random: Random) -> Outcome:
    player = RandomPlayer(random) if at_random else _this_thread.bot
    game = play_out(new_game(scenario, players), player, random)
    return cast(Ending, game.ending), game.turn_number
