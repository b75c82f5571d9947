"""Work that can pause, so that a front end with one thread can show progress and stop it."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")

# Each step gives the share of the work that is done, from 0 to 1. The result is returned.
Steps = Generator[float, None, T]


def finish(steps: Steps[T], after_each: Callable[[float], None] = lambda _: None) -> T:
    """The result. If `after_each` step raises an error, the steps can be finished later."""
    try:
        while True:
            after_each(next(steps))
    except StopIteration as end:
        result: T = end.value
        return result


def stage(steps: Steps[T], number: int, of: int) -> Steps[T]:
    """Some steps as stage `number`, from 0, `of` a longer work's equal stages."""
    while True:
        try:
            share = next(steps)
        except StopIteration as end:
            result: T = end.value
            return result
        yield (number + share) / of
