"""How often the bot wins with a load-out."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache, partial
from random import Random

from attrs import frozen

from mechconvert.core.simulation import Progress, play_games, wilson_interval
from mechconvert.paper.bot.players import Bot, RandomPlayer
from mechconvert.paper.catalog import Catalog, load_catalog
from mechconvert.paper.check import require_legal
from mechconvert.paper.dice import seeded_die
from mechconvert.paper.engine import Ending, Result, play_game
from mechconvert.paper.game import Game
from mechconvert.paper.loadout import Loadout


@frozen
class Simulation:
    """How often each result came up in a run of games."""

    results: Mapping[Result, int]
    waves: int

    @property
    def games(self) -> int:
        """How many games were played."""
        return sum(self.results.values())

    @property
    def wins(self) -> int:
        """How many were won."""
        return self.endings[Ending.WON]

    @property
    def win_rate(self) -> float:
        """The share of games won, from 0 to 1."""
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the win rate."""
        return wilson_interval(self.wins, self.games)

    @property
    def mean_score(self) -> float | None:
        """The mean score of the games won, if any were."""
        total = sum(result.score * count for result, count in self.results.items())
        return total / self.wins if self.wins else None

    @property
    def losses_by_wave(self) -> dict[int, int]:
        """How many games were lost in each wave, from wave 1."""
        return {
            wave: sum(
                n for result, n in self.results.items() if result.wave == wave and not result.won
            )
            for wave in range(1, self.waves + 1)
        }

    @property
    def endings(self) -> Counter[Ending]:
        """How many games ended in each way."""
        found = Counter(dict.fromkeys(Ending, 0))
        for result, count in self.results.items():
            found[result.ending] += count
        return found

    def as_json(self) -> dict[str, object]:
        """The figures as `--json` prints them."""
        return {
            "games": self.games,
            "wins": self.wins,
            "win_rate": self.win_rate,
            "confidence_interval": list(self.interval),
            "mean_score": self.mean_score,
            "losses_by_wave": {str(wave): count for wave, count in self.losses_by_wave.items()},
            "endings": dict(self.endings),
        }


def simulate(
    loadout: Loadout,
    games: int = 1000,
    *,
    seed: int = 0,
    at_random: bool = False,
    catalog: Catalog | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Let the bot, or else a random player, play seeded games. A long run uses every core."""
    require_legal(loadout)
    catalog = catalog or load_catalog()
    game = partial(_one_game, loadout, catalog, at_random)
    return Simulation(play_games(game, games, seed, progress=progress), len(catalog.waves))


def _one_game(loadout: Loadout, catalog: Catalog, at_random: bool, random: Random) -> Result:
    player = RandomPlayer(random) if at_random else Bot()
    return play_game(Game(*_first_seen(loadout, catalog), player, seeded_die(random)))


@lru_cache(maxsize=4)
def _first_seen(loadout: Loadout, catalog: Catalog) -> tuple[Loadout, Catalog]:
    """A worker gets fresh copies with each batch; the bot's tables find the first ones faster."""
    return loadout, catalog
