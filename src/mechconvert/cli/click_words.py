"""click's own sentences ("Usage:", "Missing argument") in the language of the run.

click looks them up through gettext, which wants compiled catalogs and the process's locale.
We answer the same look-ups, whole sentence by whole sentence, from `click.toml`.
"""

import sys

from mechconvert.cli.language import language
from mechconvert.core.messages import ENGLISH, table

_MODULES = ("core", "decorators", "exceptions", "formatting", "parser", "termui", "types")


def _translated(sentence: str) -> str:
    if language() == ENGLISH:
        return sentence
    keys = {english: key for key, english in table("click", ENGLISH).items()}
    return str(table("click", language())[keys[sentence]]) if sentence in keys else sentence


def _translated_plural(one: str, other: str, count: int) -> str:
    return _translated(one if count == 1 else other)


def install() -> None:
    """Point click's modules at our tables."""
    for name in _MODULES:
        names = vars(sys.modules[f"click.{name}"])
        for attribute, function in (("_", _translated), ("ngettext", _translated_plural)):
            if attribute in names:
                names[attribute] = function
