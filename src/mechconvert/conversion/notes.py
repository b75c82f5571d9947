"""What became of each item of a classic unit's equipment."""

from enum import StrEnum
from functools import lru_cache

from attrs import frozen

from mechconvert.core.messages import ENGLISH, Message


class Outcome(StrEnum):
    """How well an item carries over."""

    CONVERTED = "converted"
    APPROXIMATED = "approximated"
    NO_COUNTERPART = "no-counterpart"


@frozen
class Note:
    """One kind of classic item, and what became of it."""

    code: Outcome
    item: str
    message: Message

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        """The note as `--json` prints it."""
        return {"code": self.code.value, "item": self.item, "message": _words(self, lang)}


# The units of a batch share a few hundred notes.
@lru_cache(maxsize=4096)
def _words(note: Note, lang: str) -> str:
    return note.message.text(lang)
