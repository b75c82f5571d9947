"""The library's problems, without the advice that only a command line or a file can follow."""

from collections.abc import Iterator
from contextlib import contextmanager

from attrs import evolve

from mechconvert.core.messages import ENGLISH, Message, table
from mechconvert.core.problems import InputError, MechconvertError, Problem


def for_screen(fault: Problem) -> Problem:
    """A problem as it stands beside its cause, where it needs no place."""
    return Problem(_reworded(fault.message), None, fault.severity)


@contextmanager
def reworded() -> Iterator[None]:
    """Any error of the library is put in the screen's words."""
    try:
        yield
    except MechconvertError as error:
        raise InputError(*map(for_screen, error.problems)) from None


def _reworded(said: Message) -> Message:
    name = said.key.rpartition(".")[2]
    key = f"web-army.said.{name}" if name in table("web-army", ENGLISH)["said"] else said.key
    values = {
        at: _reworded(it) if isinstance(it, Message) else it for at, it in said.values.items()
    }
    return evolve(said, key=key, values=values)
