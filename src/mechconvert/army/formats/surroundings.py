"""What the lines about a line make of it: a title, a signature or a quotation."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mechconvert.army.formats.drafts import Draft
from mechconvert.army.formats.header_lines import header_of, sender_in
from mechconvert.army.formats.lines import is_itemised
from mechconvert.army.formats.prose import opens_quotation
from mechconvert.army.formats.words import meaning
from mechconvert.army.parts import Reason
from mechconvert.core.problems import Place

RULED_LINE = re.compile(r"(?:[-=_*~—–] ?){3,}")


class Around(NamedTuple):
    """What stands about a line, which shows whether it may be a title or a signature."""

    above: str
    below: list[str]
    is_near_end: bool
    is_talk: bool
    is_quoted: bool

    @property
    def is_underlined(self) -> bool:
        return bool(self.below and RULED_LINE.fullmatch(self.below[0]))

    @property
    def is_last(self) -> bool:
        return self.is_near_end and not any(self.below)


def if_no_unit(draft: Draft, text: str, line: str, around: Around) -> Reason | None:
    """What a line is if it names no unit. Among the units, that is an error."""
    if around.is_talk and not is_itemised(line):
        return Reason.NO_UNIT
    if draft.entries and around.is_last and text.istitle():
        if draft.parts[-1].reason is Reason.SENTENCE and not around.above.endswith(":"):
            return Reason.SIGNATURE
        if not around.above:
            return Reason.SIGNATURE if line[0] in "-–—" else Reason.NO_UNIT
    if is_itemised(line) or around.is_last:
        return None
    if around.is_underlined and not around.above and len(around.below[0]) >= len(text):
        return Reason.TITLE
    is_apart = not around.below[0] or is_itemised(around.below[0]) or header_of(around.below[0])
    return Reason.NO_UNIT if is_apart and not draft.entries else None


def quoted_beside_units(lines: Sequence[tuple[Place, str]], drafts: Sequence[Draft]) -> set[int]:
    """Which lines start with ">" as a quotation, and not as a bullet or a forwarded list.

    They do if the writer has units of their own: above a blank line, or below "Ana wrote:".
    """
    quoted = [at for at, (_, line) in enumerate(lines) if line.startswith(">")]
    if not quoted:
        return set()
    entries = (it for draft in drafts for it in draft.entries)
    units = {it.place for it in entries if not (it.otherwise or it.maybe_signature)}
    own = [at for at, (place, line) in enumerate(lines) if place in units and line[:1] != ">"]
    if not own:
        return set()
    is_below = own[-1] < quoted[0] and not lines[quoted[0] - 1][1]
    is_answered = quoted[-1] < own[0] and any(opens_quotation(it) for _, it in lines[: quoted[0]])
    return set(quoted) if is_below or is_answered else set()


class Quotation:
    """An earlier message, quoted in the one that is being read."""

    def __init__(self) -> None:
        # What starts each of its lines, once it has begun.
        self._mark: str | None = None

    def holds(self, line: str, around: Around, *, below_units: bool) -> bool:
        """Below a list, "Ana wrote:" brings its old version; above one, it forwards the list."""
        if around.is_quoted or (self._mark is not None and line.startswith(self._mark)):
            return True
        if not (line.endswith((":", "-")) or ":" in line[:9]):
            return False
        if not below_units:
            return False
        if opens_quotation(line):
            self._mark = ">" if any(it.startswith(">") for it in around.below) else ""
        elif meaning("line", line) == "original" or sender_in(line):
            self._mark = ""
        else:
            return False
        return True
