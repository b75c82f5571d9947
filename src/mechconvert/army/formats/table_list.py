"""Lists in a spreadsheet: a row for each unit, or a form's cell for each list."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from attrs import evolve

from mechconvert.army.formats.beside_name import Details
from mechconvert.army.formats.columns import columns_of, marks_in_notes, row_details
from mechconvert.army.formats.dates import read_dates
from mechconvert.army.formats.drafts import (
    Draft,
    accounted_for,
    check_format_line,
    finished,
    role_fields,
    with_parts,
)
from mechconvert.army.formats.lines import bare, has_count, is_itemised, names_in
from mechconvert.army.formats.prose import why_no_units
from mechconvert.army.formats.side_notes import is_crossing_off, without_strikes
from mechconvert.army.formats.spreadsheets import Merged, Paragraph, Row
from mechconvert.army.formats.text_list import header_of, read_lines
from mechconvert.army.formats.words import holds, is_heading, meaning, role_in
from mechconvert.army.limits import LINE_LENGTH
from mechconvert.army.lists import ArmyList
from mechconvert.army.parts import Fate, Part, Reason, passed_over
from mechconvert.army.sending import SentAt
from mechconvert.core.limits import NAME_LENGTH
from mechconvert.core.names import fold
from mechconvert.core.problems import Place, Problem, Severity, problem
from mechconvert.core.text import excerpt, one_line

# A blank cell continues the one above it, until a column before it in this order changes.
_OWNER_FIELDS = ("player", "title", "scenario", "side")
_ROWS_ABOVE_HEADER = 30
# Columns with a whole list in each cell.
_ANSWERS = ("answer", "role")
_UNUSED = (None, "other", "other-game", "email", "sent")


def _header_row(rows: Sequence[Row]) -> int | None:
    """Which row names the columns: near the top, the one that names most."""
    filled = [at for at, (_, cells) in enumerate(rows) if cells][:_ROWS_ABOVE_HEADER]
    sizes = {at: len(columns_of(rows[at][1]) or ()) for at in filled}
    best = max(sizes, key=sizes.__getitem__, default=None)
    if best is None or sizes[best] == 0:
        return None
    # A lone "Mech" half way down is a heading among units, not a header below a title.
    return (
        best if sizes[best] > 1 or meaning("line", " ".join(rows[best][1])) != "heading" else None
    )


def header_width(rows: Sequence[Row]) -> int:
    """How many columns the header names; 0 without a header."""
    at = _header_row(rows)
    return 0 if at is None else len(columns_of(rows[at][1]) or ())


def read_table(rows: Sequence[Row], start: Place) -> list[ArmyList]:
    """The lists in some rows. Without a header, each row is read as a line of text."""
    at = _header_row(rows)
    if at is None:
        # A cell may hold several lines, each with its unit.
        lines = (
            (place, line)
            for place, cells in rows
            for line in (cells[0].split("\n") if len(cells) == 1 else [_as_line(cells)])
        )
        return read_lines(lines, start)
    table = _Table(start, rows[at], rows[at + 1 :])
    for place, cells in rows[:at]:
        table.read_above(cells, place)
    for place, cells in rows[at + 1 :]:
        if any(map(fold, cells)):
            table.read(cells, place)
    filled = ((place, _shown(cells)) for place, cells in rows if any(map(fold, cells)))
    return accounted_for(table.lists(), filled)


def _shown(cells: Sequence[str]) -> str:
    return " | ".join(one_line(cell) for cell in cells if cell)


def _as_line(cells: Sequence[str]) -> str:
    own = (cell for cell in cells if cell.isdigit() or not isinstance(cell, Merged))
    first, *rest = [one_line(cell) for cell in own if cell] or [""]
    if rest and header_of(header := f"{first.rstrip(':')}: {' '.join(rest)}"):
        return header
    for cell in rest:
        first += f" {cell}" if first.isdigit() or cell.isdigit() else f", {cell}"
    return first


def _heading(line: str) -> dict[str, str]:
    """What a row such as "Convoy, defender" or "Player: Ana" says of the rows below it."""
    if (header := header_of(line)) and header[0] in _OWNER_FIELDS:
        fields = role_fields(header[1]) if header[0] in ("scenario", "side") else {}
        return fields if len(fields) == 2 else dict([header])
    return role_fields(line)


def _is_sum(details: Details, draft: Draft) -> bool:
    """Whether a row without a unit is the sum of those above it, or a form's unused row."""
    counts = (None, 0, sum(entry.count for entry in draft.entries))
    return details.keys() - {"count"} == {"prices"} and details.get("count") in counts


class _Table:
    def __init__(self, start: Place, header: Row, rows: Sequence[Row]) -> None:
        self._header_place, self._header = header
        self._columns = columns_of(self._header) or {}
        self._shared = Draft(start)
        self._shared.header(_shown(self._header), self._header_place)
        self._drafts: dict[object, Draft] = {}
        self._above: dict[str, str] = {}
        self._unread: dict[str, None] = {}
        self._signed_off = self._left_out = False
        self._blank_counts = False
        self._sent: SentAt | None = None
        # A "Role" of Scout or Juggernaut is another builder's, and so is a cost in millions.
        self._is_exported = "other-game" in self._columns.values()
        for at, key in list(self._columns.items()):
            if self._is_exported and key in ("side", "price", "total"):
                values = [row[at] for _, row in rows if row[at:] and row[at]]
                if (key == "side" and not any(map(role_fields, values))) or (
                    key != "side" and any(sum(map(str.isdigit, it)) > 4 for it in values)
                ):
                    self._columns[at] = "other-game"
        self._has_counts = any(
            fold(text) for text in self._column(rows, "count") if not meaning("field", text)
        )
        dates = self._column(rows, "sent")
        self._dates = dict(zip(dates, read_dates(dates), strict=True))

    def _column(self, rows: Sequence[Row], key: str) -> list[str]:
        ats = [at for at in self._columns if self._columns[at] == key]
        return [row[at] for _, row in rows for at in ats if at < len(row)]

    def read_above(self, cells: Sequence[str], place: Place) -> None:
        """Above the header stand a title, and fields that hold for every list."""
        line, shared = _as_line(cells), self._shared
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

    def _current(self, place: Place) -> Draft:
        """Where a row that says nothing of its owner belongs. Among players, it is nobody's."""
        is_shared = "player" in self._columns.values() or not self._drafts
        return self._shared if is_shared else self._draft(self._above, place)

    def read(self, row: Sequence[str], place: Place) -> None:
        if self._is_no_row_of_units(row, place):
            return
        filled = {at: cell for at, cell in enumerate(row) if cell}
        if set(self._columns.values()) & set(_ANSWERS):
            self._answers(filled, place)
            return
        cells = {self._columns[at]: cell for at, cell in filled.items() if at in self._columns}
        if isinstance(row[0], Paragraph):
            cells, filled = {"unit": row[0]}, {}
        line = _as_line(row)
        total = next((cell for cell in filled.values() if meaning("field", cell) == "total"), None)
        if total and cells.get("unit", total) == total:
            draft = self._draft(self._above, place)
            draft.set("total", cells.get("total") or cells.get("price") or "", place)
            draft.header(_shown(row), place)
            return
        if not cells.keys() & {*_OWNER_FIELDS, "vip"} and (heading := _heading(line)):
            self._whose(heading)
            self._signed_off = self._left_out = False
            self._shared.header(_shown(row), place)
            return
        if "sent" in cells or "player" in cells:
            self._sent = self._dates.get(cells.get("sent", ""))
        whose = self._whose(cells)
        is_whole = self._is_whole_list(cells)
        if is_whole and "player" in self._columns.values():
            draft = self._whole_list(cells["unit"], whose, place)
        else:
            draft = self._draft(whose, place)
            for part in cells["unit"].split("\n") if is_whole else [cells.get("unit", "")]:
                self._unit_row(cells | {"unit": part}, draft, _shown(row), place)
        self._pass_over_unused(filled, draft, place)

    def _is_whole_list(self, cells: Mapping[str, str]) -> bool:
        """Whether a row's cell has several lines or, under the heading "List", several units."""
        text = cells.get("unit", "")
        if cells.keys() & {"count", "number"} or not text:
            return False
        heads = (self._header[at] for at, key in self._columns.items() if key == "unit")
        is_list = meaning("field", next(heads, "")) == "title" and len(text) <= LINE_LENGTH
        return "\n" in text or (is_list and len(names_in(text)) > 1)

    def _is_no_row_of_units(self, row: Sequence[str], place: Place) -> bool:
        """Take a comment, a second header, a heading, or a sentence below the table."""
        cells = [cell for cell in row if cell]
        text = bare(one_line(cells[0]))
        is_alone = len(cells) == 1 and self._columns.get(row.index(cells[0])) not in _OWNER_FIELDS
        is_alone |= isinstance(row[0], Paragraph)
        if row[0].startswith("# "):
            self._current(place).pass_over(_shown(row), place, Reason.COMMENT)
        elif list(row) == self._header:
            self._shared.header(_shown(row), place)
        elif (
            len(cells) > 1
            and all(meaning("field", it) for it in cells)
            and (columns := columns_of(row))
        ):
            self._header, self._columns = list(row), columns
            self._shared.header(_shown(row), place)
        elif not is_alone or header_of(text) or role_fields(text):
            return False
        elif is_heading(text) or meaning("change", text) == "off":
            self._left_out = not is_heading(text)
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
            key = self._columns.get(at)
            if key is None:
                self._unread[excerpt("".join(self._header[at : at + 1]) or at + 1)] = None
            if key in _UNUSED:
                draft.pass_over(one_line(cell), place, Reason.COLUMN)
            elif key == "notes" and not marks_in_notes(cell) and not is_crossing_off(cell):
                draft.pass_over(one_line(cell), place, Reason.COMMENT)

    def _answers(self, filled: Mapping[int, str], place: Place) -> None:
        """One answer to a form. It takes nothing from the row above, which is someone else's."""
        cells = {self._columns.get(at): one_line(cell) for at, cell in filled.items()}
        whose = {key: cells.get(key, "") for key in _OWNER_FIELDS}
        sender = re.sub(r"[._]+", " ", cells.get("email", "").partition("@")[0])
        sender = excerpt(sender) if "@" in cells.get("email", "") else ""
        whose["player"] = whose["player"] or sender
        units = "\n".join(cell for at, cell in filled.items() if self._columns.get(at) == "answer")
        before = len(self._drafts)
        for at in (at for at in filled if self._columns.get(at) == "role"):
            role = role_in(self._header[at])
            named = {"scenario": role.scenario or whose["scenario"], "side": role.side or ""}
            draft = self._whole_list(filled[at], whose | named, place)
        if units or len(self._drafts) == before:
            draft = self._whole_list(units, whose, place)
        draft.set("total", cells.get("total", "") or cells.get("price", ""), place)
        draft.header(_shown([cells.get(key, "") for key in _OWNER_FIELDS]), place)
        self._pass_over_unused(filled, draft, place)
        for each in islice(reversed(self._drafts.values()), len(self._drafts) - before):
            each.fields["sent"] = self._dates.get(cells.get("sent", ""))
            each.fields.setdefault("sender", sender)

    def _whose(self, cells: Mapping[str, str]) -> dict[str, str]:
        whose, changed = {}, False
        for key in _OWNER_FIELDS:
            typed, above = one_line(cells.get(key, "")), self._above.get(key, "")
            whose[key] = typed or ("" if changed else above)
            changed |= fold(whose[key]) != fold(above)
        self._above = whose
        return whose

    def _draft(self, whose: Mapping[str, str], place: Place, *, apart: bool = False) -> Draft:
        typed = [whose.get(key, "") for key in _OWNER_FIELDS]
        role = role_fields(" ".join(typed[2:]))
        key = (
            (len(self._drafts),)
            if apart
            else tuple(map(fold, (*typed[:2], *(role.values() or typed[2:]))))
        )
        # Rows of another date were sent another time, and are never added to these.
        if (key, self._sent) not in self._drafts:
            draft = Draft(place, self._shared.fields | {"sent": self._sent})
            self._drafts[key, self._sent] = draft
            for field, value in whose.items():
                draft.set(field, value, place)
        return self._drafts[key, self._sent]

    def _unit_row(self, typed: Mapping[str, str], draft: Draft, line: str, place: Place) -> None:
        cells = self._own_cells(typed, draft, place)
        # With its unit or its count struck out, and no other in its place, the row is withdrawn.
        if any(typed.get(key) and not cells.get(key) for key in ("unit", "count")) and "~" in line:
            draft.parts = [it for it in draft.parts if it.place != place]
            draft.pass_over(line.replace("~~", ""), place, Reason.STRUCK_OUT)
            return
        details, problems = row_details(cells, place)
        draft.problems += problems
        draft.set("cap", cells.get("cap", ""), place)
        text = draft.stripped(one_line(cells.get("unit", "")), place)
        if text and fold(variant := one_line(cells.get("variant", ""))):
            text = variant if fold(variant).startswith(fold(text)) else f"{text} {variant}"
        if (header := header_of(text)) and header[0] in ("total", "cap"):
            draft.set(*header, place)
            draft.header(line, place)
        elif text and (reason := self._why_not_counted(text, cells, details)):
            draft.pass_over(line, place, reason)
        elif text:
            at = len(draft.parts)
            draft.add(text, place, details, numbered="number" in cells)
            draft.parts[at] = evolve(draft.parts[at], text=line)
        elif fold(cells.get("unit", "")):
            return  # All of it was passed over.
        elif _is_sum(details, draft):
            draft.fields |= {"total": max(details["prices"])} if any(details["prices"]) else {}
            draft.header(line, place)
        elif details:
            draft.problems.append(problem("army.no-unit", place, text=excerpt(line)))
            draft.parts.append(Part(line, place, Fate.UNREAD))
        elif cells.keys() & {*_OWNER_FIELDS, "cap"}:
            draft.header(line, place)

    @staticmethod
    def _own_cells(typed: Mapping[str, str], draft: Draft, place: Place) -> dict[str, str]:
        """A row's cells, less what is struck out, and what a merged cell has given already."""
        cells = {}
        has_own_count = "count" in typed and not isinstance(typed["count"], Merged)
        for key, cell in typed.items():
            if isinstance(cell, Merged) and (
                key == "total" or (key == "unit" and not has_own_count)
            ):
                continue
            cells[key], struck = without_strikes(cell)
            for text, reason in struck:
                draft.pass_over(text, place, reason)
        return cells

    def _why_not_counted(
        self, text: str, cells: Mapping[str, str], details: Details
    ) -> Reason | None:
        if self._left_out or (
            is_crossing_off(cells.get("notes", "")) and meaning("change", cells["notes"])
        ):
            return Reason.CROSSED_OFF
        if details.get("count") == 0:
            return Reason.ZERO
        is_blank = "count" in self._columns.values() and not fold(cells.get("count", ""))
        if not is_blank or has_count(text) or isinstance(cells["unit"], Paragraph):
            return None
        self._blank_counts = not self._has_counts
        return Reason.NO_COUNT if self._has_counts else None

    def _whole_list(self, text: str, whose: Mapping[str, str], place: Place) -> Draft:
        """A form's answer. Each stands apart, so that a second one is never added to the first."""
        for found in read_lines(((place, line) for line in text.split("\n")), place):
            draft = self._draft(whose, place, apart=True)
            draft.take(found)
            if found.player and fold(found.player) != fold(draft.fields["player"]):
                draft.fields |= {"sender": draft.fields["player"], "player": found.player}
        return draft

    def lists(self) -> list[ArmyList]:
        drafts = list(self._drafts.values()) or [Draft(self._shared.place, self._shared.fields)]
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
                if draft.fields.get("title") == self._shared.fields.get("title"):
                    draft.fields.pop("title", None)
        else:
            drafts[0].entries[:0] = self._shared.entries
        notes = [*self._shared.problems, *self._doubts(drafts)]
        for draft in drafts:
            draft.problems[:0] = notes
        parts = (
            passed_over(it.text, it.place, Reason.UNUSED)
            if len(players) > 1 and it.fate is Fate.UNITS
            else it
            for it in self._shared.parts
        )
        return with_parts(finished(drafts), parts)

    def _doubts(self, drafts: Sequence[Draft]) -> Iterator[Problem]:
        """What the header leaves unsure."""
        place, warning = self._header_place, Severity.WARNING
        heads = {key: excerpt(self._header[at]) for at, key in self._columns.items()}
        if "unit" in heads and fold(heads["unit"]) in map(fold, self._unread):
            yield problem("army.side-by-side", place)
        elif self._is_exported:
            names = [
                excerpt(self._header[at])
                for at, key in self._columns.items()
                if key == "other-game"
            ]
            yield problem(
                "entries.other-game-columns", place, Severity.NOTE, names=[*names, *self._unread]
            )
        elif self._unread and not heads.keys() & _ANSWERS:
            yield problem("army.unread-columns", place, warning, names=list(self._unread))
        if self._blank_counts:
            yield problem("entries.no-counts", place, warning, name=heads.get("count", ""))
        is_vague = meaning("field", heads.get("player", "")) == "name" and "sent" not in heads
        if (
            is_vague
            and len(drafts) > 1
            and 2 * sum(len(it.entries) == 1 for it in drafts) >= len(drafts)
        ):
            yield problem("entries.maybe-pilots", place, warning, name=heads["player"])
