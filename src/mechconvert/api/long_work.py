"""Long work tells how far it has got, and can be done a piece at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from attrs import evolve, field, frozen

from mechconvert.core.checks import InvalidValueError, between

T = TypeVar("T")

MOST_PIECES = 1_000_000

# Told how many steps are done and how many there are: first with none done, then as they end.
Progress = Callable[[int, int], None]


@frozen
class Piece:
    """Piece `number`, from 1, `of` so many. The pieces' results join into the whole job's."""

    number: int = 1
    of: int = field(default=1, validator=between(1, MOST_PIECES))

    def __attrs_post_init__(self) -> None:
        if not 1 <= self.number <= self.of:
            raise InvalidValueError.at(
                ("number",), "core.out-of-range", value=self.number, low=1, high=self.of
            )

    def steps(self, total: int) -> range:
        """Which of a job's steps fall to this piece."""
        return range(total * (self.number - 1) // self.of, total * self.number // self.of)


WHOLE = Piece()


def joined_outcomes(pieces: Iterable[T]) -> T:
    """One result, from those of a `request`'s pieces, each of which has some of its `outcomes`."""
    results: list[Any] = [*pieces]
    first, *_ = in_order = sorted(results, key=lambda each: each.request.piece.number)
    outcomes = tuple(each for piece in in_order for each in piece.outcomes)
    whole: T = evolve(first, request=evolve(first.request, piece=WHOLE), outcomes=outcomes)
    return whole


def counted(steps: Sequence[T], progress: Progress | None) -> Iterator[T]:
    """The steps, telling `progress` as each one ends."""
    if progress:
        progress(0, len(steps))
    for done, step in enumerate(steps, 1):
        yield step
        if progress:
            progress(done, len(steps))
