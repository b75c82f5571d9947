"""Lists in a spreadsheet: a row for each unit, or a form's cell for each list."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import islice

from mechconvert.army.formats.columns import columns_of, marks_in_notes
from mechconvert.army.formats.drafts import Draft, accounted_for, role_fields
from mechconvert.army.formats.header_lines import OWNER_FIELDS, header_of
from mechconvert.army.formats.lines import bare, names_in
from mechconvert.army.formats.prose import why_no_units
from mechconvert.army.formats.side_notes import is_crossing_off
from mechconvert.army.formats.spreadsheets import Paragraph, Row
from mechconvert.army.formats.table_header import ANSWERS, Header, header_row, stacked
from mechconvert.army.formats.table_owners import Owners, read_above
from mechconvert.army.formats.table_rows import UnitRows, as_line, shown
from mechconvert.army.formats.text_list import read_lines
from mechconvert.army.formats.words import holds, is_heading, meaning, role_in
from mechconvert.army.limits import LINE_LENGTH
from mechconvert.army.lists import ArmyList
from mechconvert.army.parts import Reason
from mechconvert.core.names import fold
from mechconvert.core.problems import Place
from mechconvert.core.text import excerpt, one_line

_UNUSED = (None, "other", "other-game", "email", "sent")


def read_table(rows: Sequence[Row], start: Place) -> list[ArmyList]:
    """The lists in some rows. Without a header, each row is read as a line of text."""
    at = header_row(rows)
    if at is None:
        # A cell may hold several lines, each with its unit.
        lines = (
            (place, line)
            for place, cells in rows
            for line in (cells[0].split("\n") if len(cells) == 1 else [as_line(cells)])
        )
        return read_lines(lines, start)
    owners = Owners(start)
    header, *below = stacked(rows[at], rows[at + 1 :])
    table = _Table(owners, Header(header, below), below)
    for place, cells in rows[:at]:
        read_above(owners.shared, cells, place)
    for place, cells in below:
        if any(map(fold, cells)):
            table.read(cells, place)
        else:
            table.below_gap = True
    filled = ((place, shown(cells)) for place, cells in rows if any(map(fold, cells)))
    return accounted_for(table.lists(), filled)


def _heading(line: str) -> dict[str, str]:
    """What a row such as "Convoy, defender" or "Player: Ana" says of the rows below it."""
    if (header := header_of(line)) and header[0] in OWNER_FIELDS:
        fields = role_fields(header[1]) if header[0] in ("scenario", "side") else {}
        return fields if len(fields) == 2 else dict([header])
    return role_fields(line)


class _Table:
    def __init__(self, owners: Owners, header: Header, rows: Sequence[Row]) -> None:
        self._owners, self._header, self._rows = owners, header, UnitRows(header)
        self._signed_off = False
        # Whether a blank row has come since a player was last named.
        self.below_gap = False
        players = {self._player_in(cells) for _, cells in rows} if header.has("player") else set()
        self._has_several_players = len(players - {""}) > 1
        owners.shared.header(shown(header.cells), header.place)

    def _player_in(self, row: Sequence[str]) -> str:
        """The player whom a row itself names, folded. "Total" in their column is nobody."""
        if not any(row):
            return ""
        named = (it for at, it in enumerate(row) if self._header.columns.get(at) == "player")
        name = "" if isinstance(row[0], Paragraph) else next(named, "")
        if header := header_of(as_line(row)):
            name = header[1] if header[0] == "player" else name
        return "" if meaning("field", name) else fold(name)

    def lists(self) -> list[ArmyList]:
        return self._owners.lists(
            partial(self._header.doubts, blank_counts=self._rows.blank_counts)
        )

    def _current(self, place: Place) -> Draft:
        """Where a row that says nothing of its owner belongs. Among players, it is nobody's."""
        is_shared = self._header.has("player") or not self._owners.drafts
        return self._owners.shared if is_shared else self._owners.draft(self._owners.above, place)

    def read(self, row: Sequence[str], place: Place) -> None:
        if self._is_no_row_of_units(row, place):
            return
        filled = {at: cell for at, cell in enumerate(row) if cell}
        if set(self._header.columns.values()) & set(ANSWERS):
            self._answers(filled, place)
            return
        cells = {
            self._header.columns[at]: cell
            for at, cell in filled.items()
            if at in self._header.columns
        }
        if isinstance(row[0], Paragraph):
            cells, filled = {"unit": row[0]}, {}
        # "Reserve" or "dropped" withdraws a row, whatever its column is called.
        remarks = (it for at, it in filled.items() if self._header.columns.get(at) in _UNUSED)
        if withdrawn := next((it for it in remarks if meaning("change", it) == "off"), None):
            cells["notes"] = withdrawn
        line = as_line(row)
        total = next((cell for cell in filled.values() if meaning("field", cell) == "total"), None)
        is_total = total and cells.get("unit", total) == total
        self.below_gap = self.below_gap and not self._player_in(row)
        if self.below_gap and self._has_several_players:
            # It may start the list of a player who left out their name.
            reason = Reason.UNUSED if is_total else Reason.NO_PLAYER
            self._owners.shared.pass_over(shown(row), place, reason)
            return
        if is_total:
            draft = self._owners.draft(self._owners.above, place)
            draft.set("total", cells.get("total") or cells.get("price") or "", place)
            draft.header(shown(row), place)
            return
        if not cells.keys() & {*OWNER_FIELDS, "vip"} and (heading := _heading(line)):
            self._owners.whose(heading)
            self._signed_off = self._rows.left_out = False
            self._owners.shared.header(shown(row), place)
            return
        if "sent" in cells or "player" in cells:
            self._owners.sent = self._header.dates.get(cells.get("sent", ""))
        whose = self._owners.whose(cells)
        is_whole = self._is_whole_list(cells)
        if is_whole and self._header.has("player"):
            draft = self._owners.whole_list(cells["unit"], whose, place)
        else:
            draft = self._owners.draft(whose, place)
            for part in cells["unit"].split("\n") if is_whole else [cells.get("unit", "")]:
                self._rows.read(cells | {"unit": part}, draft, shown(row), place)
        self._pass_over_unused(filled, draft, place)

    def _is_whole_list(self, cells: Mapping[str, str]) -> bool:
        """Whether a row's cell has several lines or, under the heading "List", several units."""
        text = cells.get("unit", "")
        if cells.keys() & {"count", "number"} or not text:
            return False
        heads = (
            self._header.cells[at] for at, key in self._header.columns.items() if key == "unit"
        )
        is_list = meaning("field", next(heads, "")) == "title" and len(text) <= LINE_LENGTH
        return "\n" in text or (is_list and len(names_in(text)) > 1)

    def _is_no_row_of_units(self, row: Sequence[str], place: Place) -> bool:
        """Take a comment, a second header, a heading, or a sentence below the table."""
        cells = [cell for cell in row if cell]
        text = bare(one_line(cells[0]))
        is_alone = (
            len(cells) == 1 and self._header.columns.get(row.index(cells[0])) not in OWNER_FIELDS
        )
        is_alone |= isinstance(row[0], Paragraph)
        if row[0].startswith("# "):
            self._current(place).pass_over(shown(row), place, Reason.COMMENT)
        elif list(row) == self._header.cells:
            self._owners.shared.header(shown(row), place)
        elif (
            len(cells) > 1
            and all(meaning("field", it) for it in cells)
            and (columns := columns_of(row))
        ):
            self._header.cells, self._header.columns = list(row), columns
            self._owners.shared.header(shown(row), place)
        elif not is_alone or header_of(text) or role_fields(text):
            return False
        elif is_heading(text) or meaning("change", text) == "off":
            self._rows.left_out = not is_heading(text)
            self._current(place).pass_over(text, place, Reason.LAYOUT)
        elif reason := why_no_units(text, cells[0]):
            self._signed_off |= holds("line", text, "closing")
            self._current(place).pass_over(text, place, reason)
        elif self._signed_off:
            self._current(place).pass_over(text, place, Reason.SIGNATURE)
        else:
            return False
        return True

    def _pass_over_unused(self, filled: Mapping[int, str], draft: Draft, place: Place) -> None:
        for at, cell in filled.items():
            key = self._header.columns.get(at)
            if key is None:
                self._header.unread[excerpt("".join(self._header.cells[at : at + 1]) or at + 1)] = (
                    None
                )
            if key in _UNUSED:
                draft.pass_over(one_line(cell), place, Reason.COLUMN)
            elif key == "notes" and not marks_in_notes(cell) and not is_crossing_off(cell):
                draft.pass_over(one_line(cell), place, Reason.COMMENT)

    def _answers(self, filled: Mapping[int, str], place: Place) -> None:
        """One answer to a form. It takes nothing from the row above, which is someone else's."""
        cells = {self._header.columns.get(at): one_line(cell) for at, cell in filled.items()}
        whose = {key: cells.get(key, "") for key in OWNER_FIELDS}
        sender = re.sub(r"[._]+", " ", cells.get("email", "").partition("@")[0])
        sender = excerpt(sender) if "@" in cells.get("email", "") else ""
        whose["player"] = whose["player"] or sender
        units = "\n".join(
            cell for at, cell in filled.items() if self._header.columns.get(at) == "answer"
        )
        before = len(self._owners.drafts)
        for at in (at for at in filled if self._header.columns.get(at) == "role"):
            role = role_in(self._header.cells[at])
            named = {"scenario": role.scenario or whose["scenario"], "side": role.side or ""}
            draft = self._owners.whole_list(filled[at], whose | named, place)
        if units or len(self._owners.drafts) == before:
            draft = self._owners.whole_list(units, whose, place)
        draft.set("total", cells.get("total", "") or cells.get("price", ""), place)
        draft.header(shown([cells.get(key, "") for key in OWNER_FIELDS]), place)
        self._pass_over_unused(filled, draft, place)
        for each in islice(
            reversed(self._owners.drafts.values()), len(self._owners.drafts) - before
        ):
            each.fields["sent"] = self._header.dates.get(cells.get("sent", ""))
            each.fields.setdefault("sender", sender)
