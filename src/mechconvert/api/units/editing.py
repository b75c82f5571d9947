"""Changing a file's values by what is typed in fields. A wrong one holds back only itself.

A field is named by its key in the file: "tons", "locations.left_arm.armour".
"""

import re
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from attrs import frozen

from mechconvert.core.messages import Message, message
from mechconvert.core.problems import InputError, Problem
from mechconvert.core.text import one_line

Data = dict[str, Any]

_NUMBER = re.compile(r"[+-]?\d{1,9}(?P<decimals>[.,]\d{1,3})?", re.ASCII)


@frozen
class Edited:
    """A sound file's `text`, the typed values that it could not take, and the `faults` in them.

    A fault is under its field, which may be another than the one that was typed in.
    """

    text: str
    waiting: Mapping[str, str]
    faults: Mapping[str, Message]


def edited(text: str, changes: Mapping[str, str], write: Callable[[Data], str]) -> Edited:
    """A file after some changes. `write` gives its text with them, or raises their faults."""
    faults: dict[str, Message] = {}
    left = dict(changes)
    while left:
        try:
            text = write(left)
            break
        except InputError as error:
            for each in error.problems:
                key = (each.place.key if each.place else None) or ""
                faults.setdefault(key, _for_a_field(each))
            others = {key: typed for key, typed in left.items() if key not in faults}
            left = others if others != left else {}
    return Edited(text, {key: it for key, it in changes.items() if key not in left}, faults)


def _for_a_field(fault: Problem) -> Message:
    """A file's reader speaks of quotes, which a field does not have."""
    if fault.code != "wrong-type":
        return fault.message
    if fault.message.values["expected"] == message("core.expected.whole-number"):
        return message("web-workshop.needs-whole")
    return message("web-workshop.needs-number")


def typed_number(typed: str) -> object:
    """A number, with either decimal mark; None for a blank; or the text, for a reader to refuse."""
    if not (number := _NUMBER.fullmatch(text := one_line(typed))):
        return text or None
    return float(text.replace(",", ".")) if number["decimals"] else int(text)


def value_at(data: Data, key: str) -> Any:
    """A field's value, if the file has one."""
    table, _, rest = key.partition(".")
    return value_at(data.get(table, {}), rest) if rest else data.get(key)


def with_values(data: Data, values: Mapping[str, object]) -> Data:
    """A file's data with other values in some fields. None takes a key out."""
    changed = deepcopy(data)
    for key, value in values.items():
        *tables, last = key.split(".")
        holder = changed
        for table in tables:
            holder = holder.setdefault(table, {})
        holder[last] = value
        if value is None:
            del holder[last]
    return changed
