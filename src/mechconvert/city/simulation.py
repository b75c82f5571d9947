"""Playing a scenario: one game with any player, or many with the bot."""

from functools import cache, partial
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
    require_playable(scenario, players)
    game = partial(_one_game, scenario, players, at_random)
    tally = play_games(game, games, seed, progress=progress)
    endings = dict.fromkeys(Ending, 0)
    for (ending, _), count in tally.items():
        endings[ending] += count
    return Simulation(endings, sum(turns * count for (_, turns), count in tally.items()) / games)


# One for each process, so that its odds are worked out once.
_bot = cache(Bot)


def _one_game(
    scenario: Scenario, players: int, at_random: bool, random: Random
) -> tuple[Ending, int]:
    player = RandomPlayer(random) if at_random else _bot()
    game = play_out(new_game(scenario, players), player, random)
    return cast(Ending, game.ending), game.turn_number
