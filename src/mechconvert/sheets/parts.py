"""What a pack can hold."""

from collections.abc import Iterable

from mechconvert.core.labels import Labelled


class Part(Labelled, words="pack.part.{}"):
    """A part of a pack. The standees come with pace markers and the measuring strip."""

    ROSTER = "roster"
    RULES = "rules"
    SHEETS = "sheets"
    DICE = "dice"
    STANDEES = "standees"


def some_parts(parts: Iterable[Part]) -> tuple[Part, ...]:
    """A request's `parts`, of which one may be given bare."""
    return (parts,) if isinstance(parts, Part) else tuple(parts)
