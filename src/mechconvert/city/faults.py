"""A fault of a scenario, and the checks that many of its values share."""

from collections.abc import Collection, Iterable, Iterator, Sized

from attrs import frozen

from mechconvert.city import limits
from mechconvert.core.checks import KeyPath
from mechconvert.core.messages import Message, all_of
from mechconvert.core.problems import Severity


@frozen
class Fault:
    """Something wrong, and the key that it is under."""

    path: KeyPath
    message: Message
    severity: Severity = Severity.ERROR


Faults = Iterator[Fault]


def error(path: KeyPath, key: str, /, **values: object) -> Fault:
    """What stops a scenario from being played."""
    return Fault(path, Message(key, values))


def warning(path: KeyPath, key: str, /, **values: object) -> Fault:
    """What can be played, but is unlikely to be meant."""
    return Fault(path, Message(key, values), Severity.WARNING)


def between(path: KeyPath, value: int, low: int, high: int) -> Faults:
    """The number lies from `low` to `high`."""
    if not low <= value <= high:
        yield error(path, "core.out-of-range", value=value, low=low, high=high)


def sized(path: KeyPath, entries: Sized, low: int, high: int) -> Faults:
    """The list has from `low` to `high` entries."""
    if not low <= len(entries) <= high:
        yield error(path, "core.wrong-count", found=len(entries), low=low, high=high)


def named(path: KeyPath, name: str) -> Faults:
    """The name fits on a sheet."""
    if not 0 < len(name) <= limits.NAME_LENGTH or "\n" in name:
        yield error(path, "core.bad-name", most=limits.NAME_LENGTH)


def has_rows(path: KeyPath, table: Collection[object], wanted: Iterable[object]) -> Faults:
    """The table has a row for each of these keys, and no other."""
    keys = list(wanted)
    if missing := [key for key in keys if key not in table]:
        yield error(
            path, "city-scenario.fault.missing-rows", rows=all_of(missing), count=len(missing)
        )
    for key in table:
        if key not in keys:
            yield error(
                (*path, str(key)), "city-scenario.fault.extra-row", first=keys[0], last=keys[-1]
            )
