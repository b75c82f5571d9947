"""What `paper simulate` and `city simulate` share: their options and their report."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from typing import Any

from attrs import frozen

from mechconvert.cli.commands import option
from mechconvert.cli.language import language
from mechconvert.cli.options import seed_option
from mechconvert.cli.terminal import progress, show, show_table, show_wrapped
from mechconvert.core.messages import Message, message, number
from mechconvert.core.simulation import USUAL_GAMES, Progress, fresh_seed, require_game_count
from mechconvert.core.tally import Tally
from mechconvert.core.text import excerpt

_WIDEST_NAME = 40


@frozen
class Run:
    """The run of games that the command line asks for."""

    games: int
    seed: int
    at_random: bool

    @property
    def player(self) -> str:
        """Who plays, as `--json` names them."""
        return "random" if self.at_random else "bot"

    def as_json(self) -> dict[str, object]:
        """What it takes, beside the results, to repeat the run."""
        return {"seed": self.seed, "player": self.player}

    @contextmanager
    def playing(self, columns: int = 1) -> Iterator[Progress]:
        """A progress bar, for the run played so many times."""
        with progress(self.games * columns, message("simulate.playing")) as count:
            yield count


def run_options(function: Callable[..., None]) -> Callable[..., None]:
    """Give a command `--games`, `--seed` and `--random`, which reach it as one `run`."""

    @option("--games", type=int, default=USUAL_GAMES, metavar="N", help="simulate.option.games")
    @seed_option
    @option("--random", "at_random", is_flag=True, help="simulate.option.random")
    @wraps(function)
    def with_run(games: int, seed: int | None, at_random: bool, **arguments: Any) -> None:
        require_game_count(games)
        function(run=Run(games, fresh_seed() if seed is None else seed, at_random), **arguments)

    return with_run


def percent(share: float) -> Message:
    """A share of the games: "12.5%"."""
    return message("simulate.percent", number=100 * share)


def mean(value: float | None) -> str:
    """An average, or a dash if there was nothing to average."""
    return "–" if value is None else number(value, language(), ".1f")


def show_report(
    run: Run, names: Sequence[str], tallies: Sequence[Tally[Any]], more: Iterable[Sequence[object]]
) -> None:
    """A named column for each tally: its win rate, then the rows that only this game has."""
    intervals = (
        message("simulate.between", low=100 * low, high=100 * high)
        for low, high in (each.interval for each in tallies)
    )
    rows: list[Sequence[object]] = [
        [message("simulate.games"), *(each.games for each in tallies)],
        [message("simulate.win-rate"), *(percent(each.win_rate) for each in tallies)],
        [message("simulate.interval"), *intervals],
        *more,
    ]
    header = ["", *(excerpt(name, _WIDEST_NAME) for name in names)]
    show_table(header, rows, right=range(1, len(header)))
    show()
    show_wrapped(message(f"simulate.player.{run.player}", seed=run.seed))
