"""How often the bot wins with a load-out."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from random import Random

from attrs import frozen

from mechconvert.core.simulation import USUAL_GAMES, Progress, play_games
from mechconvert.core.tally import Tally
from mechconvert.paper.bot.players import Bot, RandomPlayer
from mechconvert.paper.catalog import Catalog, load_catalog
from mechconvert.paper.check import require_legal
from mechconvert.paper.dice import seeded_die
from mechconvert.paper.engine import Ending, Result, play_game
from mechconvert.paper.game import Game
from mechconvert.paper.loadout import Loadout


@frozen
class Simulation(Tally[Ending]):
    """How a run of games ended. The mean score is that of the games won, if any were."""

    mean_score: float | None
    losses_by_wave: Mapping[int, int]

    def as_json(self) -> dict[str, object]:
        """The figures as `--json` prints them."""
        losses = {str(wave): count for wave, count in self.losses_by_wave.items()}
        return super().as_json() | {"mean_score": self.mean_score, "losses_by_wave": losses}


def simulate(
    loadout: Loadout,
    games: int = USUAL_GAMES,
    *,
    seed: int = 0,
    at_random: bool = False,
    catalog: Catalog | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Let the bot, or else a random player, play seeded games. A long run uses every core."""
    require_legal(loadout)
    catalog = catalog or load_catalog()
    game = seeded_game(loadout, catalog, at_random)
    return sum_up(play_games(game, games, seed, progress=progress), len(catalog.waves))


def seeded_game(loadout: Loadout, catalog: Catalog, at_random: bool) -> Callable[[Random], Result]:
    """One game of a run, for `play_games`."""
    return partial(_one_game, loadout, catalog, at_random)


def sum_up(results: Mapping[Result, int], waves: int) -> Simulation:
    """The figures of a run, from how often each result came up."""
    endings, losses = dict.fromkeys(Ending, 0), dict.fromkeys(range(1, waves + 1), 0)
    for result, count in results.items():
        endings[result.ending] += count
        if not result.won:
            losses[result.wave] += count
    wins = endings[Ending.VICTORY]
    points = sum(result.score * count for result, count in results.items())
    return Simulation(endings, points / wins if wins else None, losses)


def _one_game(loadout: Loadout, catalog: Catalog, at_random: bool, random: Random) -> Result:
    player = RandomPlayer(random) if at_random else Bot()
    return play_game(
        Game(*_first_seen(loadout, catalog), player, seeded_die(random), narrated=False)
    )


@lru_cache(maxsize=4)
def _first_seen(loadout: Loadout, catalog: Catalog) -> tuple[Loadout, Catalog]:
    """A worker gets fresh copies with each batch; the bot's tables find the first ones faster."""
    return loadout, catalog
