"""The account of an input: each of its parts, and what became of it."""

from attrs import frozen

from mechconvert.core.labels import Labelled
from mechconvert.core.messages import ENGLISH
from mechconvert.core.problems import Place


class Fate(Labelled, words="entries.fate.{}"):
    """What a part ended as. One that is `UNREAD` has an error at its place."""

    UNITS = "units"
    HEADER = "header"
    PASSED_OVER = "passed-over"
    UNREAD = "unread"


class Reason(Labelled, words="entries.reason.{}"):
    """Why a part was passed over."""

    SENTENCE = "sentence"
    SIGNATURE = "signature"
    TITLE = "title"
    COMMENT = "comment"
    LAYOUT = "layout"
    MAIL = "mail"
    QUOTED = "quoted"
    OTHER_GAME = "other-game"
    STRUCK_OUT = "struck-out"
    CROSSED_OFF = "crossed-off"
    HIDDEN = "hidden"
    NO_COUNT = "no-count"
    NO_PLAYER = "no-player"
    ZERO = "zero"
    COLUMN = "column"
    FAR = "far"
    SHEET = "sheet"
    ATTACHMENT = "attachment"
    NO_UNIT = "no-unit"
    UNUSED = "unused"


@frozen
class Part:
    """A line, a part of one, a row, a cell, a sheet or an attachment.

    A `loose` one stands in a file of several players and is nobody's in particular, so only
    the organiser is told of it.
    """

    text: str
    place: Place
    fate: Fate = Fate.PASSED_OVER
    reason: Reason | None = None
    loose: bool = False

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        """The part as `--json` prints it."""
        return {
            "text": self.text,
            "source": self.place.source,
            "sheet": self.place.key,
            "line": self.place.line,
            "fate": self.fate.value,
            "reason": self.reason and self.reason.value,
            "explanation": (self.reason or self.fate).label.text(lang),
        }


def passed_over(text: str, place: Place, reason: Reason) -> Part:
    """A part that is not counted."""
    return Part(text, place, Fate.PASSED_OVER, reason)
