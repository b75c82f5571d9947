"""Checks on values, with messages that a player can act on.

Each can list its faults, for a report of them all, or be the validator of a record's field.
"""

from collections.abc import Callable, Iterator, Sized
from typing import Any

from attrs import Attribute, frozen

from mechconvert.core.limits import NAME_LENGTH
from mechconvert.core.messages import Message, message
from mechconvert.core.problems import InputError, Place, Problem, Severity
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


@frozen
class Fault:
    """Something wrong, and the key that it is under."""

    path: KeyPath
    message: Message
    severity: Severity = Severity.ERROR


Faults = Iterator[Fault]


def range_faults(path: KeyPath, value: float, low: float, high: float) -> Faults:
    """The number lies from `low` to `high`."""
    if not low <= value <= high:
        yield Fault(path, message("core.out-of-range", value=excerpt(value), low=low, high=high))


def size_faults(path: KeyPath, entries: Sized, low: int, high: int) -> Faults:
    """The list or table has from `low` to `high` entries."""
    if not low <= len(entries) <= high:
        yield Fault(path, message("core.wrong-count", found=len(entries), low=low, high=high))


def name_faults(path: KeyPath, name: str, most: int, *, one_line: bool = False) -> Faults:
    """The name is neither blank nor endless."""
    if not 0 < len(name.strip()) <= most or (one_line and "\n" in name):
        yield Fault(path, message("core.bad-name", most=most))


def _validator(faults: Callable[..., Faults], *limits: float) -> Validator:
    def check(_: object, attribute: "Attribute[Any]", value: object) -> None:
        if value is not None:
            for fault in faults((attribute.name,), value, *limits):
                raise InvalidValueError.at(fault.path, fault.message.key, **fault.message.values)

    return check


def between(low: float, high: float) -> Validator:
    """A field's number, if there is one, lies from `low` to `high`."""
    refuse = _validator(range_faults, low, high)

    # Records are built by the thousand, and nearly every number is sound.
    def check(record: object, attribute: "Attribute[Any]", value: float | None) -> None:
        if value is not None and not low <= value <= high:
            refuse(record, attribute, value)

    return check


def sized(low: int, high: int) -> Validator:
    """A field's list or table, if there is one, has from `low` to `high` entries."""
    return _validator(size_faults, low, high)


a_name = _validator(name_faults, NAME_LENGTH)
