"""Sentences as records, put into words only when the language is known.

The key `army.over-cap` is the entry `over-cap` of `catalog/messages/<language>/army.toml`.
An entry with `one` and `other` forms is chosen by the message's `count`.

Where the way to mend a thing depends on who is told, the entry `says` what is wrong once, and its
`advice` follows. In the browser `app` stands for the advice, and `builder` where a list is changed
by taps rather than typed.
"""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum
from fractions import Fraction
from functools import cache
from string import Formatter
from typing import Any

from attrs import field, frozen

from mechconvert.core.data import CATALOG

MESSAGES = CATALOG / "messages"
ENGLISH = "en"


class Advice(Enum):
    """Whose advice ends a message: the first of these forms that its entry has."""

    COMMAND = ("advice",)
    APP = ("app", "advice")
    BUILDER = ("builder", "app", "advice")


# Not an argument, since words are made deep inside reports, replies and printed pages.
_advice = ContextVar("advice", default=Advice.COMMAND)


@contextmanager
def advising(advice: Advice) -> Iterator[None]:
    """Messages put into words meanwhile give this advice."""
    token = _advice.set(advice)
    try:
        yield
    finally:
        _advice.reset(token)


@frozen
class Message:
    """A sentence in no language yet. Its values may be other messages, or sequences."""

    key: str
    values: Mapping[str, object] = field(factory=dict, hash=False)

    def text(self, lang: str = ENGLISH) -> str:
        """The sentence in a language."""
        return _Wording(lang).vformat(self._form(_entry(self.key, lang)), (), self.values)

    def _form(self, entry: str | Mapping[str, Any]) -> str:
        if isinstance(entry, str):
            return entry
        if "advice" not in entry:
            return self._form(entry["one" if self.values["count"] == 1 else "other"])
        advice = next(entry[form] for form in _advice.get().value if form in entry)
        return " ".join(self._form(part) for part in (entry.get("says"), advice) if part)

    def __str__(self) -> str:
        return self.text()


def message(key: str, /, **values: object) -> Message:
    """A message from its key and values."""
    return Message(key, values)


def say(key: str, lang: str, /, **values: object) -> str:
    """A message, put straight into words."""
    return Message(key, values).text(lang)


def has_message(key: str) -> bool:
    """Whether the message tables hold a key."""
    try:
        _entry(key, ENGLISH)
    except (KeyError, TypeError, FileNotFoundError):
        return False
    return True


def either(items: Iterable[object]) -> Message:
    """Alternatives: "a, b or c"."""
    return _joined("core.or", tuple(items))


def all_of(items: Iterable[object]) -> Message:
    """Things together: "a, b and c"."""
    return _joined("core.and", tuple(items))


def _joined(key: str, items: tuple[object, ...]) -> Message:
    if len(items) < 2:
        return message("core.as-is", text=items)
    return _Joined(key, {"first": items[:-1], "last": items[-1]})


class _Joined(Message):
    """Spanish changes its conjunction before some sounds: "Ana e Irene", "brazo u hombro"."""

    __slots__ = ()

    def text(self, lang: str = ENGLISH) -> str:
        last = _Wording(lang).format_field(self.values["last"], "").lower()
        other = _entry(f"{self.key}-before", lang)
        words = other["write"] if re.match(other["start"], last) else _entry(self.key, lang)
        return _Wording(lang).vformat(words, (), self.values)


def number(value: float | Fraction, lang: str, spec: str = "") -> str:
    """A number with the language's decimal mark; by default, without needless zeros."""
    text = format(float(value), spec or ".10g")
    return text.replace(".", str(_entry("core.decimal-mark", lang)))


@cache
def languages() -> tuple[str, ...]:
    """The languages that we speak: one folder of message tables each."""
    return tuple(sorted(folder.name for folder in MESSAGES.iterdir() if folder.is_dir()))


@cache
def table(area: str, lang: str) -> Mapping[str, Any]:
    """One file of messages."""
    if lang not in languages():
        raise ValueError(f"unknown language {lang!r}: choose from {', '.join(languages())}")
    return tomllib.loads((MESSAGES / lang / f"{area}.toml").read_text(encoding="utf-8"))


@cache
def _entry(key: str, lang: str) -> Any:
    area, *path = key.split(".")
    entry: Any = table(area, lang)
    for part in path:
        entry = entry[part]
    return entry


class _Wording(Formatter):
    def __init__(self, lang: str) -> None:
        self._lang = lang

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Message):
            return value.text(self._lang)
        if isinstance(value, float | Fraction):
            return number(value, self._lang, format_spec)
        if isinstance(value, list | tuple):
            return ", ".join(self.format_field(item, format_spec) for item in value)
        return format(value, format_spec)
