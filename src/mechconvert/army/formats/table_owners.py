"""Which list each row of a spreadsheet belongs to."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from mechconvert.army.formats.drafts import (
    Draft,
    check_format_line,
    finished,
    role_fields,
    with_parts,
)
from mechconvert.army.formats.header_lines import OWNER_FIELDS, header_of
from mechconvert.army.formats.lines import is_itemised
from mechconvert.army.formats.prose import why_no_units
from mechconvert.army.formats.spreadsheets import Paragraph
from mechconvert.army.formats.table_rows import as_line
from mechconvert.army.formats.text_list import read_lines
from mechconvert.army.formats.words import holds, is_heading
from mechconvert.army.lists import ArmyList
from mechconvert.army.parts import Fate, Reason, passed_over
from mechconvert.army.sending import SentAt
from mechconvert.core.limits import NAME_LENGTH
from mechconvert.core.names import fold
from mechconvert.core.problems import Place, Problem
from mechconvert.core.text import excerpt, one_line


class Owners:
    """A table's lists. What is `shared` stands above the table, or is nobody's."""

    def __init__(self, start: Place) -> None:
        self.shared = Draft(start)
        self.drafts: dict[object, Draft] = {}
        self.above: dict[str, str] = {}
        self.sent: SentAt | None = None

    def whose(self, cells: Mapping[str, str]) -> dict[str, str]:
        """A blank continues the cell above, until an owner's column before it changes."""
        whose, changed = {}, False
        for key in OWNER_FIELDS:
            typed, above = one_line(cells.get(key, "")), self.above.get(key, "")
            whose[key] = typed or ("" if changed else above)
            changed |= fold(whose[key]) != fold(above)
        self.above = whose
        return whose

    def draft(self, whose: Mapping[str, str], place: Place, *, apart: bool = False) -> Draft:
        """The list of this player, title, scenario and side; a new one if it stands `apart`."""
        typed = [whose.get(key, "") for key in OWNER_FIELDS]
        role = role_fields(" ".join(typed[2:]))
        key = (
            (len(self.drafts),)
            if apart
            else tuple(map(fold, (*typed[:2], *(role.values() or typed[2:]))))
        )
        # Rows of another date were sent another time, and are never added to these.
        if (key, self.sent) not in self.drafts:
            draft = Draft(place, self.shared.fields | {"sent": self.sent})
            self.drafts[key, self.sent] = draft
            for field, value in whose.items():
                draft.set(field, value, place)
        return self.drafts[key, self.sent]

    def whole_list(self, text: str, whose: Mapping[str, str], place: Place) -> Draft:
        """A form's answer. Each stands apart, so that a second one is never added to the first."""
        for found in read_lines(((place, line) for line in text.split("\n")), place):
            draft = self.draft(whose, place, apart=True)
            draft.take(found)
            if found.player and fold(found.player) != fold(draft.fields["player"]):
                draft.fields |= {"sender": draft.fields["player"], "player": found.player}
        return draft

    def lists(self, doubts: Callable[[list[Draft]], Iterable[Problem]]) -> list[ArmyList]:
        """The lists, each with the `doubts` about them all."""
        drafts = list(self.drafts.values()) or [Draft(self.shared.place, self.shared.fields)]
        # A row that only names a player, above that player's lists, is no list itself.
        players = {draft.fields.get("player"): draft for draft in drafts if draft.entries}
        kept = []
        for draft in drafts:
            own = players.get(draft.fields.get("player"))
            if own is None or draft.entries or draft.problems or "scenario" in draft.fields:
                kept.append(draft)
            else:
                own.parts += draft.parts
        drafts = kept
        if len(players) > 1:  # What stands above the table may tell of anybody's list.
            for draft in drafts:
                if draft.fields.get("title") == self.shared.fields.get("title"):
                    draft.fields.pop("title", None)
        else:
            drafts[0].entries[:0] = self.shared.entries
        notes = [*self.shared.problems, *doubts(drafts)]
        for draft in drafts:
            draft.problems[:0] = notes
        parts = (
            passed_over(it.text, it.place, Reason.UNUSED)
            if len(players) > 1 and it.fate is Fate.UNITS
            else it
            for it in self.shared.parts
        )
        return with_parts(finished(drafts), parts)


def read_above(shared: Draft, cells: Sequence[str], place: Place) -> None:
    """Above the header stand a title, and fields that hold for every list."""
    line = as_line(cells)
    if check_format_line(line, place):
        shared.header(line, place)
        return
    if not (text := shared.stripped(line, place)):
        return
    if header := header_of(text):
        key, value = header
        shared.set({"price": "cap", "name": "player"}.get(key, key), value, place)
        shared.header(text, place)
    elif fields := role_fields(text):
        shared.fields |= fields
        shared.header(text, place)
    elif isinstance(cells[0], Paragraph) and is_itemised(line):
        shared.add(text, place)
    elif isinstance(cells[0], Paragraph) and (reason := why_no_units(text)):
        shared.pass_over(text, place, reason)
    elif isinstance(cells[0], Paragraph):
        is_title = len(shared.parts) == 1 or is_heading(text) or holds("line", text, "event")
        shared.add(text, place, {"otherwise": Reason.TITLE if is_title else Reason.NO_UNIT})
    else:
        shared.pass_over(text, place, Reason.TITLE)
        title = " · ".join(filter(None, (shared.fields.get("title"), text)))
        shared.fields["title"] = excerpt(title, NAME_LENGTH)
