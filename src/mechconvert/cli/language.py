"""The language of this run: `--lang`, else the user's locale."""

import locale
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from mechconvert.core.messages import ENGLISH, languages, say
from mechconvert.core.names import fold

_language: ContextVar[str] = ContextVar("language", default=ENGLISH)
_VARIABLES = ("MECHCONVERT_LANG", "LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE")


def language() -> str:
    """The language to print in."""
    return _language.get()


def words(key: str, /, **values: object) -> str:
    """A message in the language of this run."""
    return say(key, language(), **values)


@contextmanager
def using_language(arguments: Sequence[str]) -> Iterator[None]:
    """Set the language before parsing, so that help and usage errors are in it too."""
    token = _language.set(_asked_for(arguments) or _of_locale())
    try:
        yield
    finally:
        _language.reset(token)


def _asked_for(arguments: Sequence[str]) -> str | None:
    asked = None
    for argument, following in zip(arguments, [*arguments[1:], ""], strict=False):
        if argument == "--":
            break
        flag, _, value = argument.partition("=")
        if flag == "--lang" and (value or following).lower() in languages():
            asked = (value or following).lower()
    return asked


def _of_locale() -> str:
    name = next((os.environ[key] for key in _VARIABLES if os.environ.get(key)), None)
    if name is None:
        try:
            name = locale.getlocale()[0] or ""
        except ValueError:
            name = ""
    first_word = fold(name).partition(" ")[0]
    # Windows says "Spanish_Mexico" where the others say "es_MX".
    code = locale.locale_alias.get(first_word, first_word).partition("_")[0]
    return code if code in languages() else ENGLISH
