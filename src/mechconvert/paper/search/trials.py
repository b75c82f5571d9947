"""Playing a build's games, and what they show."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple, Self

from attrs import frozen

from mechconvert.paper.bot.players import Bot
from mechconvert.paper.catalog import Catalog
from mechconvert.paper.dice import seeded_die
from mechconvert.paper.engine import play_game
from mechconvert.paper.game import Game
from mechconvert.paper.search.builds import Build, loadout_from

# Good builds nearly always win, so the circles left and the waves survived tell them apart sooner.
_MERIT_OF_A_WIN = 60
_MERIT_OF_A_WAVE = 8


@frozen
class Showing:
    """Totals over a build's games. `met` and `beaten` count each group of the last wave."""

    games: int = 0
    wins: int = 0
    merit: int = 0
    score: int = 0
    time_to_win: int = 0
    met: tuple[int, int, int] = (0, 0, 0)
    beaten: tuple[int, int, int] = (0, 0, 0)

    def __add__(self, other: Self) -> "Showing":
        def each(ours: tuple[int, ...], theirs: tuple[int, ...]) -> tuple[int, int, int]:
            return ours[0] + theirs[0], ours[1] + theirs[1], ours[2] + theirs[2]

        return Showing(
            self.games + other.games,
            self.wins + other.wins,
            self.merit + other.merit,
            self.score + other.score,
            self.time_to_win + other.time_to_win,
            each(self.met, other.met),
            each(self.beaten, other.beaten),
        )


class Trial(NamedTuple):
    """Some games of a build. Each takes its dice from `dice` and its own number."""

    build: Build
    dice: str
    numbers: range


def play_trials(catalog: Catalog, trials: Sequence[Trial]) -> list[Showing]:
    """What each trial shows."""
    catalog = _first_seen(catalog)
    return [_play(catalog, trial) for trial in trials]


def _play(catalog: Catalog, trial: Trial) -> Showing:
    loadout, total = _loadout(trial.build, catalog), Showing()
    for number in trial.numbers:
        die = seeded_die(Random(f"{trial.dice}/{number}"))
        game = Game(loadout, catalog, Bot(), die, narrated=False)
        result = play_game(game)
        last = game.fought[-1][0] if result.wave == len(catalog.waves) else None
        a, b, c = (int(group == last) for group in catalog.waves[-1])
        if result.won:
            time = sum(units for _, units in game.fought)
            merit = _MERIT_OF_A_WIN + result.score
            total += Showing(1, 1, merit, result.score, time, (a, b, c), (a, b, c))
        else:
            total += Showing(1, merit=_MERIT_OF_A_WAVE * (result.wave - 1), met=(a, b, c))
    return total


# A worker gets fresh copies with each batch; the bot's tables find the first ones faster.
_loadout = lru_cache(maxsize=64)(loadout_from)


@lru_cache(maxsize=4)
def _first_seen(catalog: Catalog) -> Catalog:
    return catalog
