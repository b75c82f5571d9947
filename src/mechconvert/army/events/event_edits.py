"""Adding to an event file, whose comments and layout stay as the organiser left them."""

from collections.abc import Sequence
from typing import Any

import tomlkit
from attrs import asdict
from tomlkit.items import AoT

from mechconvert.army.event_rules import Approval
from mechconvert.core.reading.records import field_name
from mechconvert.core.reading.toml import parse_toml, toml_value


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


def _parsed(text: str) -> Any:
    # Our reader mends what a word processor did to the quotes.
    return tomlkit.parse(parse_toml(text, "").text)


def _key(table: Any, name: str) -> str:
    """A key as the organiser typed it."""
    return next((typed for typed in table if field_name(typed) == name), name)
