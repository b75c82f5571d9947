"""What a pack can hold."""

from mechconvert.core.labels import Labelled


class Part(Labelled, words="pack.part.{}"):
    """A part of a pack. The standees come with pace markers and the measuring strip."""

    ROSTER = "roster"
    RULES = "rules"
    SHEETS = "sheets"
    DICE = "dice"
    STANDEES = "standees"
