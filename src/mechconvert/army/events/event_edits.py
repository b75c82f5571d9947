"""Changing an event file, whose comments and layout stay as the organiser left them."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import tomlkit
from attrs import asdict
from tomlkit.items import AoT

from mechconvert.army.event_rules import Approval, Event
from mechconvert.core.reading.records import field_name
from mechconvert.core.reading.toml import parse_toml, toml_key, toml_value


def with_approval(text: str, approval: Approval, replacing: int | None = None) -> str:
    """An event file's text with one more approval, or with one in place of that at a position."""
    document, values = _parsed(text), {key: it for key, it in asdict(approval).items() if it}
    key = _key(document, "approved")
    if replacing is not None:
        table = document[key][replacing]
        for name, value in values.items():
            table[_key(table, name)] = value
    elif key in document and not isinstance(document[key], AoT):
        document[key].append(tomlkit.value(toml_value(values)))
    else:
        lines = (f"{name} = {toml_value(value)}\n" for name, value in values.items())
        return f"{document.as_string().rstrip()}\n\n[[{tomlkit.key(key).as_string()}]]\n" + "".join(
            lines
        )
    return str(document.as_string())


def with_players(text: str, names: Sequence[str]) -> str:
    """An event file's text with more players."""
    document = _parsed(text)
    document.setdefault(_key(document, "players"), []).extend(names)
    return str(document.as_string())


def with_rules(text: str, before: Event, after: Event) -> str:
    """The text of one event as that of another, which may lack approvals but has no new one."""
    old, new = asdict(before, recurse=False), asdict(after, recurse=False)
    for values in (old, new):  # Where a unit's file is depends on how the event was read.
        values["approved"] = tuple((each.name, each.fingerprint) for each in values["approved"])
    text = parse_toml(text, "").text
    for key, value in new.items():
        if value != old[key]:
            text = _with_setting(_with_room(text, key, old[key], value), key, old[key], value)
    return text


def _with_room(text: str, key: str, old: Any, new: Any) -> str:
    """The text with a line for each new value beside its own comment, and not under the next."""
    if isinstance(new, Mapping):
        lines = "".join(f"{toml_key(name)} = {new[name]}\n" for name in new if name not in old)
        return re.sub(rf"(?m)^\[{key}]\n", lambda header: header[0] + lines, text, count=1)
    top, bracket, tables = text.partition("\n[")
    if new is None:
        top = re.sub(rf"(?m)^(?={key} = \d+$)", "# ", top, count=1)
    elif old is None:
        top = re.sub(rf"(?m)^# (?={key} = \d+$)", "", top, count=1)
    return top + bracket + tables


def _with_setting(text: str, key: str, old: Any, new: Any) -> str:
    document: Any = tomlkit.parse(text)
    typed = _key(document, key)
    if new is None:
        document.pop(typed, None)
    elif isinstance(new, Mapping):
        _change_table(document.setdefault(typed, tomlkit.table()), old, new)
    elif isinstance(new, tuple):
        _change_array(document.setdefault(typed, []), old, new)
    else:
        document[typed] = tomlkit.value(new if key == "edition" else toml_value(new))
    return str(document.as_string())


def _change_table(table: Any, old: Mapping[str, int], new: Mapping[str, int]) -> None:
    # The file may name a unit more loosely than the event does.
    typed = dict(zip(old, [it for it in table if it in old or it not in new], strict=True))
    for name in old.keys() - new.keys():
        del table[typed[name]]
    for name, value in new.items():
        if value != old.get(name):
            table[typed.get(name, name)] = value


def _change_array(array: Any, old: Sequence[object], new: Sequence[object]) -> None:
    for at in reversed([at for at, each in enumerate(old) if each not in new]):
        del array[at]
    array.extend(str(each) for each in new if each not in old)


def _parsed(text: str) -> Any:
    # Our reader mends what a word processor did to the quotes.
    return tomlkit.parse(parse_toml(text, "").text)


def _key(table: Any, name: str) -> str:
    """A key as the organiser typed it."""
    return next((typed for typed in table if field_name(typed) == name), name)
