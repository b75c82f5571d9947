"""Playing many seeded games on every core."""

import math
import time
from collections import Counter
from collections.abc import Callable, Hashable
from functools import partial
from random import Random
from typing import TypeVar

from mechconvert.core.problems import InputError, problem
from mechconvert.core.text import excerpt
from mechconvert.core.workers import cores, share_out

Outcome = TypeVar("Outcome", bound=Hashable)
Progress = Callable[[int], None]

USUAL_GAMES = 1000
MOST_GAMES = 1_000_000

_TRIAL_SECONDS = 0.05
# Each worker takes a while to start.
_WORTH_SHARING_SECONDS = 0.8
# Short batches keep the progress bar moving.
_BATCH_SECONDS = 0.15


def play_games(
    game: Callable[[Random], Outcome],
    games: int | range,
    seed: int,
    *,
    progress: Progress | None = None,
    workers: int | None = None,
) -> Counter[Outcome]:
    """Play `game` many times and count how often each outcome came up.

    `games` is their count, or else their numbers within a longer run.
    `game` takes a seeded generator and returns a small hashable summary. Both must pickle:
    use a module's function, or a `functools.partial` of one. Each game has its own generator,
    so the counts depend on `seed` alone. `progress` is told how many more games have ended.
    By default a long run uses every core and a short one stays in this process.
    """
    if isinstance(games, int):
        require_game_count(games)
    numbers = range(games) if isinstance(games, int) else games
    tally: Counter[Outcome] = Counter()
    played = 0

    def count(outcomes: Counter[Outcome]) -> None:
        nonlocal played
        tally.update(outcomes)
        played += outcomes.total()
        if progress:
            progress(outcomes.total())

    def play_here() -> float:
        started = time.perf_counter()
        count(_play_batch(game, seed, numbers[played : played + 1]))
        return time.perf_counter() - started

    if not numbers:
        return tally
    games = len(numbers)
    play_here()  # The first game also fills caches, so it says little about the pace.
    spent = 0.0
    while played < games and spent < _TRIAL_SECONDS and not (workers and played > 1):
        spent += play_here()
    pace = max(spent / max(played - 1, 1), 1e-6)
    if workers is None:
        workers = cores() if pace * (games - played) > _WORTH_SHARING_SECONDS else 1
    if workers > 1 and played < games:
        size = math.ceil(_BATCH_SECONDS / pace)
        batches = (numbers[start : start + size] for start in range(played, games, size))
        share_out(partial(_play_batch, game, seed), batches, workers, count)
    while played < games:
        play_here()
    return tally


def require_game_count(games: int) -> None:
    """Raise an `InputError` unless a run may have so many games."""
    if not 1 <= games <= MOST_GAMES:
        raise InputError(problem("core.game-count", games=excerpt(games), most=MOST_GAMES))


def game_random(seed: int, number: int) -> Random:
    """The generator of one game of a run, counting from 0, to replay it alone."""
    return Random(f"{seed}/{number}")


def fresh_seed() -> int:
    """A seed for a run that was given none, short enough to type again."""
    return Random().randrange(1_000_000)


def _play_batch(game: Callable[[Random], Outcome], seed: int, numbers: range) -> Counter[Outcome]:
    return Counter(game(game_random(seed, number)) for number in numbers)
