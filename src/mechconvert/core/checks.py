"""Validators for the fields of frozen records, with messages that a player can act on."""

from collections.abc import Callable, Sized
from typing import Any

from attrs import Attribute

from mechconvert.core.limits import NAME_LENGTH
from mechconvert.core.messages import Message
from mechconvert.core.problems import InputError, Place, Problem
from mechconvert.core.text import excerpt

KeyPath = tuple[str | int, ...]
Validator = Callable[[Any, "Attribute[Any]", Any], None]


def key_text(path: KeyPath) -> str:
    """A path as a player would follow it, counting from 1: "weapons[2].id"."""
    parts = (f"[{part + 1}]" if isinstance(part, int) else f".{excerpt(part)}" for part in path)
    return "".join(parts).lstrip(".")


class InvalidValueError(InputError):
    """A record's value is wrong. Read from a file, it gains the file's name and line."""

    @classmethod
    def at(cls, path: KeyPath, key: str, /, **values: object) -> "InvalidValueError":
        """The error for the value at `path` inside the record being built."""
        error = cls(Problem(Message(key, values), Place("", key=key_text(path) or None)))
        error.path = path
        return error

    path: KeyPath = ()


def between(low: float, high: float) -> Validator:
    """The number, if there is one, lies from `low` to `high`."""

    def check(_: object, attribute: "Attribute[Any]", value: float | None) -> None:
        if value is not None and not low <= value <= high:
            raise InvalidValueError.at(
                (attribute.name,), "core.out-of-range", value=excerpt(value), low=low, high=high
            )

    return check


def sized(low: int, high: int) -> Validator:
    """The list or table has from `low` to `high` entries."""

    def check(_: object, attribute: "Attribute[Any]", value: Sized | None) -> None:
        if value is not None and not low <= len(value) <= high:
            raise InvalidValueError.at(
                (attribute.name,), "core.wrong-count", found=len(value), low=low, high=high
            )

    return check


def a_name(_: object, attribute: "Attribute[Any]", value: str | None) -> None:
    """The name, if there is one, is neither blank nor endless."""
    if value is not None and not 0 < len(value.strip()) <= NAME_LENGTH:
        raise InvalidValueError.at((attribute.name,), "core.bad-name", most=NAME_LENGTH)
