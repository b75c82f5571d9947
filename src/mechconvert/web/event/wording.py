"""Where the library's advice names a command or a flag, the app's names a button instead."""

from collections.abc import Iterator
from contextlib import contextmanager

from attrs import evolve

from mechconvert.core.messages import Message, has_message
from mechconvert.core.problems import InputError, Problem


def reworded(problem: Problem) -> Problem:
    """A problem, with the app's advice if it has its own."""
    key = f"web-event.instead.{problem.code}"
    if not has_message(key):
        return problem
    return evolve(problem, message=Message(key, problem.message.values))


@contextmanager
def for_the_screen() -> Iterator[None]:
    """An error of the library is `reworded`."""
    try:
        yield
    except InputError as error:
        raise InputError(*map(reworded, error.problems)) from None
