"""A fault of a scenario, and the checks that only a scenario needs."""

from collections.abc import Collection, Iterable

from mechconvert.city import limits
from mechconvert.core.checks import Fault, Faults, KeyPath, name_faults
from mechconvert.core.messages import Message, all_of
from mechconvert.core.problems import Severity


def error(path: KeyPath, key: str, /, **values: object) -> Fault:
    """What stops a scenario from being played."""
    return Fault(path, Message(key, values))


def warning(path: KeyPath, key: str, /, **values: object) -> Fault:
    """What can be played, but is unlikely to be meant."""
    return Fault(path, Message(key, values), Severity.WARNING)


def named(path: KeyPath, name: str) -> Faults:
    """The name fits on a sheet."""
    return name_faults(path, name, limits.NAME_LENGTH, one_line=True)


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
