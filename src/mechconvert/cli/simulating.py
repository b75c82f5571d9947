"""The options of seeded games."""

from collections.abc import Callable

from mechconvert.cli.commands import option
from mechconvert.cli.values import INTEGER
from mechconvert.core.simulation import USUAL_GAMES, fresh_seed

seed_or_fresh = option("--seed", type=INTEGER, default=fresh_seed, metavar="N", help="cli.seed")
_games = option(
    "--games", type=INTEGER, default=USUAL_GAMES, metavar="N", help="simulate.option.games"
)
_random = option("--random", "at_random", is_flag=True, help="simulate.option.random")


def run_options(function: Callable[..., None]) -> Callable[..., None]:
    """Give a command `--games`, `--seed` and `--random`."""
    return _games(seed_or_fresh(_random(function)))
