"""Playing a scenario: one game with any player, or many with the bot."""

from collections.abc import Mapping
from functools import cache, partial
from random import Random
from typing import cast

from attrs import frozen

from mechconvert.city.bot import Bot
from mechconvert.city.checking import require_playable
from mechconvert.city.game import Game, new_game
from mechconvert.city.scenario import Scenario
from mechconvert.city.table import Player
from mechconvert.city.terms import Ending
from mechconvert.city.turn import play_out
from mechconvert.core.simulation import Progress, play_games, wilson_interval


@frozen
class Simulation:
    """How the bot's games ended, and how many turns they took on average."""

    endings: Mapping[Ending, int]
    mean_turns: float

    @property
    def games(self) -> int:
        """How many were played."""
        return sum(self.endings.values())

    @property
    def wins(self) -> int:
        """How many it won."""
        return self.endings[Ending.VICTORY]

    @property
    def win_rate(self) -> float:
        """The share that it won, from 0 to 1."""
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the win rate."""
        return wilson_interval(self.wins, self.games)

    def as_json(self) -> dict[str, object]:
        """The figures as `--json` prints them."""
        return {
            "games": self.games,
            "wins": self.wins,
            "win_rate": self.win_rate,
            "confidence_interval": list(self.interval),
            "mean_turns": self.mean_turns,
            "endings": dict(self.endings),
        }


def play(scenario: Scenario, player: Player, random: Random, *, players: int = 1) -> Game:
    """Play one game to its end. `random` rolls the dice, and `player` makes every choice."""
    require_playable(scenario, players)
    return play_out(new_game(scenario, players), player, random)


def simulate(
    scenario: Scenario,
    games: int = 1000,
    *,
    seed: int = 0,
    players: int = 1,
    progress: Progress | None = None,
) -> Simulation:
    """Have the bot play many games, on every core. The results depend on the seed alone."""
    require_playable(scenario, players)
    tally = play_games(partial(_bot_game, scenario, players), games, seed, progress=progress)
    endings = dict.fromkeys(Ending, 0)
    for (ending, _), count in tally.items():
        endings[ending] += count
    return Simulation(endings, sum(turns * count for (_, turns), count in tally.items()) / games)


# One for each process, so that its odds are worked out once.
_bot = cache(Bot)


def _bot_game(scenario: Scenario, players: int, random: Random) -> tuple[Ending, int]:
    game = play_out(new_game(scenario, players), _bot(), random)
    return cast(Ending, game.ending), game.turn_number
