"""Helping a player to choose when a name fits several classic units."""

import re
from collections.abc import Callable, Sequence

from mechconvert.classic.design import Title
from mechconvert.classic.library import Entry, other_names
from mechconvert.conversion import shelf
from mechconvert.core.messages import Message, message
from mechconvert.core.names import fold, squeezed
from mechconvert.core.problems import AmbiguousNameError, InputError, Severity, problem
from mechconvert.core.text import excerpt
from mechconvert.units.armament import armament
from mechconvert.units.unit import Unit

_MOST_VARIANTS = 80
_STANDARD_MODELS = ("", "standard", "prime")
# As .mtf and .blk files state them.
_LEVEL = re.compile(r"^(?:rules level:|(?:IS|Clan) Level) *([1-9])", re.IGNORECASE | re.MULTILINE)
_YEAR = re.compile(r"^(?:era:|<year>)\s*([0-9]{4})", re.IGNORECASE | re.MULTILINE)


def usual_first(name: str, entries: Sequence[Entry]) -> list[Entry]:
    """Each variant once: the usual one, then the rest by name.

    The usual one is of the very chassis that was named. It is the shelf's, or else the standard
    model, or else the oldest of those with the simplest rules.
    """

    def rank(entry: Entry) -> tuple[object, ...]:
        title, level, year = entry.title, _LEVEL.search(entry.text), _YEAR.search(entry.text)
        on_shelf = shelf.exactly(str(title))
        return (
            squeezed(name) not in other_names(title._replace(model="")),
            not (on_shelf and squeezed(on_shelf.model) == squeezed(title.model)),
            squeezed(title.model) not in _STANDARD_MODELS,
            level[1] if level else "9",
            year[1] if year else "9",
        )

    once = {str(entry.title): entry for entry in reversed(entries)}
    by_name = [once[each] for each in sorted(once, key=fold)]
    usual = min(by_name, key=rank)
    return [usual, *(entry for entry in by_name if entry is not usual)]


def several_fit(
    name: str, titles: Sequence[Title], convert: Callable[[Title], Unit]
) -> AmbiguousNameError:
    """The error that lists the units which a name fits, each with its cost and weapons."""
    lines = [_line(title, convert) for title in titles[:_MOST_VARIANTS]]
    if len(titles) > _MOST_VARIANTS:
        lines.append(message("conversion.variant.more", count=len(titles) - _MOST_VARIANTS))
    values = {"name": excerpt(name), "count": len(titles), "usual": str(titles[0])}
    return AmbiguousNameError(
        problem("conversion.variants", None, Severity.ERROR, names=_below(lines), **values)
    )


def _line(title: Title, convert: Callable[[Title], Unit]) -> Message:
    try:
        unit = convert(title)
    except InputError:
        return message("conversion.variant.refused", name=str(title))
    return message("conversion.variant.line", name=unit.name, cost=unit.cost, arms=armament(unit))


def _below(lines: Sequence[Message]) -> Message:
    """Lines one under another. Halving keeps the messages from nesting deeply."""
    if len(lines) == 1:
        return lines[0]
    half = len(lines) // 2
    return message("conversion.variant.both", a=_below(lines[:half]), b=_below(lines[half:]))
