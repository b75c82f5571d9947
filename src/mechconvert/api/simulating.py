"""What the two games' simulations share: a run of games, its pieces and its report."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import Any, TypeVar

from attrs import evolve, field, frozen

from mechconvert.api.blocks import Block, Line, Table
from mechconvert.api.long_work import WHOLE, Piece, Progress
from mechconvert.core.messages import Message, message, number
from mechconvert.core.simulation import (
    USUAL_GAMES,
    Outcome,
    fresh_seed,
    play_games,
    require_game_count,
)
from mechconvert.core.tally import Tally
from mechconvert.core.text import excerpt

_WIDEST_NAME = 40


@frozen(kw_only=True)
class Run:
    """A run of games. Its pieces must share one `seed`, which is a fresh one unless given."""

    games: int = USUAL_GAMES
    seed: int = field(factory=fresh_seed)
    at_random: bool = False
    piece: Piece = WHOLE

    def __attrs_post_init__(self) -> None:
        require_game_count(self.games)

    @property
    def player(self) -> str:
        """Who plays, as `--json` names them."""
        return "random" if self.at_random else "bot"


SomeRun = TypeVar("SomeRun", bound=Run)


def play_run(
    run: Run, games: Sequence[Callable[[Random], Outcome]], progress: Progress | None
) -> list[Counter[Outcome]]:
    """Play the run's piece of each kind of game, counting the progress over them all."""
    numbers, done = run.piece.steps(run.games), 0

    def advance(more: int) -> None:
        nonlocal done
        done += more
        if progress:
            progress(done, len(numbers) * len(games))

    advance(0)
    return [play_games(game, numbers, run.seed, progress=advance) for game in games]


def whole_run(pieces: Sequence[SomeRun]) -> SomeRun:
    """The run of which these are all the pieces, each once."""
    runs = [evolve(each, piece=WHOLE) for each in pieces]
    found = sorted((each.piece.number, each.piece.of) for each in pieces)
    wanted = [(at, len(pieces)) for at in range(1, len(pieces) + 1)]
    if not runs or found != wanted or any(each != runs[0] for each in runs):
        raise ValueError("these are not all the pieces of one run, with one seed")
    return runs[0]


def run_json(run: Run) -> dict[str, object]:
    """What it takes, beside the results, to repeat a run."""
    return {"seed": run.seed, "player": run.player}


def percent(count: int, games: int) -> Message:
    """A share of the games: "12.5%"."""
    return message("simulate.percent", number=100 * (count / max(games, 1)))


def mean(value: float | None, lang: str) -> str:
    """An average, or a dash if there was nothing to average."""
    return "–" if value is None else number(value, lang, ".1f")


def report(
    run: Run, names: Sequence[str], tallies: Sequence[Tally[Any]], more: Iterable[Sequence[object]]
) -> Iterator[Block]:
    """A named column for each tally: its win rate, then the rows that only this game has."""
    intervals = (
        message("simulate.between", low=100 * low, high=100 * high)
        for low, high in (each.interval for each in tallies)
    )
    rows: list[Sequence[object]] = [
        [message("simulate.games"), *(each.games for each in tallies)],
        [message("simulate.win-rate"), *(percent(each.wins, each.games) for each in tallies)],
        [message("simulate.interval"), *intervals],
        *more,
    ]
    header = ["", *(excerpt(name, _WIDEST_NAME) for name in names)]
    yield Table(header, rows, right=range(1, len(header)))
    yield Line()
    yield Line(message(f"simulate.player.{run.player}", seed=run.seed), paragraph=True)
