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
from mechconvert.core.names import fold
from mechconvert.core.problems import Place
from mechconvert.units.catalog import Catalog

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


def has_own_units(
    lines: Sequence[tuple[Place, str]], whole: Sequence[Draft], unquoted: Sequence[Draft]
) -> bool:
    """Whether the writer has units of their own, which makes ">" a quotation and no bullet.

    A lone name may be a title or a signature. It is taken for a unit if the catalog has it, or
    if "Ana wrote:" shows that the other lines are somebody else's and no farewell is above it.
    """
    entries = [it for draft in unquoted for it in draft.entries]
    if not entries:
        return False
    signed = {it.place for draft in whole for it in draft.entries if it.maybe_signature}
    is_answer = any(opens_quotation(line) for _, line in lines)
    known = {fold(name).partition(" ")[0] for name in Catalog().names}
    return any(
        fold(it.name).partition(" ")[0] in known
        or (it.place not in signed and (not it.otherwise or is_answer))
        for it in entries
    )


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
