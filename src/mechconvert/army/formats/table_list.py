"""Lists in a spreadsheet: a row for each unit, or a form's cell for each list."""

from collections.abc import Mapping, Sequence

from mechconvert.army.formats.beside_name import Details
from mechconvert.army.formats.columns import columns_of, row_details
from mechconvert.army.formats.drafts import Draft, check_format_line, finished, role_fields
from mechconvert.army.formats.lines import bare
from mechconvert.army.formats.spreadsheets import Row
from mechconvert.army.formats.text_list import header_of, read_lines
from mechconvert.army.formats.words import meaning
from mechconvert.army.lists import ArmyList
from mechconvert.core.limits import NAME_LENGTH
from mechconvert.core.names import fold
from mechconvert.core.problems import Place, Severity, problem
from mechconvert.core.text import excerpt, one_line

# A blank cell continues the one above it, until a column before it in this order changes.
_OWNER_FIELDS = ("player", "title", "scenario", "side")
_ROWS_ABOVE_HEADER = 30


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
        return read_lines(((place, _as_line(cells)) for place, cells in rows), start)
    table = _Table(start, rows[at])
    for place, cells in rows[:at]:
        table.read_above(_as_line(cells), place)
    for place, cells in rows[at + 1 :]:
        if any(map(fold, cells)):
            table.read(cells, place)
    return table.lists()


def _as_line(cells: Sequence[str]) -> str:
    first, *rest = [one_line(cell) for cell in cells if cell] or [""]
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
    def __init__(self, start: Place, header: Row) -> None:
        self._header_place, self._header = header
        self._columns = columns_of(self._header) or {}
        self._shared = Draft(start)
        self._drafts: dict[object, Draft] = {}
        self._above: dict[str, str] = {}
        self._unread: set[int] = set()

    def read_above(self, line: str, place: Place) -> None:
        """Above the header stand a title, and fields that hold for every list."""
        check_format_line(line, place)
        shared = self._shared
        if not (text := bare(line)):
            return
        if header := header_of(text):
            key, value = header
            shared.set({"price": "cap", "name": "player"}.get(key, key), value, place)
        elif fields := role_fields(text):
            shared.fields |= fields
        else:
            shared.asides.append((text, place))
            title = " · ".join(filter(None, (shared.fields.get("title"), text)))
            shared.fields["title"] = excerpt(title, NAME_LENGTH)

    def read(self, row: Sequence[str], place: Place) -> None:
        if row[0].startswith("# ") or list(row) == self._header:
            return
        filled = {at: cell for at, cell in enumerate(row) if cell}
        cells = {self._columns[at]: cell for at, cell in filled.items() if at in self._columns}
        line = _as_line(row)
        total = next((cell for cell in filled.values() if meaning("field", cell) == "total"), None)
        if total and cells.get("unit", total) == total:
            if claimed := cells.get("total") or cells.get("price"):
                self._draft(self._above, place).set("total", claimed, place)
            return
        if not cells.keys() & {*_OWNER_FIELDS, "vip"} and (heading := _heading(line)):
            self._whose(heading)
            return
        self._unread |= filled.keys() - self._columns.keys()
        whose = self._whose(cells)
        if "role" in self._columns.values():
            for at in (at for at in filled if self._columns.get(at) == "role"):
                self._whole_list(row[at], whose | {"scenario": self._header[at]}, place)
        elif "\n" not in cells.get("unit", "") or cells.keys() & {"count", "number"}:
            self._unit_row(cells, self._draft(whose, place), line, place)
        elif "player" in self._columns.values():
            self._whole_list(cells["unit"], whose, place)
        else:
            for part in cells["unit"].split("\n"):
                self._unit_row(cells | {"unit": part}, self._draft(whose, place), line, place)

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
        if key not in self._drafts:
            draft = self._drafts[key] = Draft(place, self._shared.fields)
            for field, value in whose.items():
                draft.set(field, value, place)
        return self._drafts[key]

    def _unit_row(self, cells: Mapping[str, str], draft: Draft, line: str, place: Place) -> None:
        details, problems = row_details(cells, place)
        draft.problems += problems
        draft.set("cap", cells.get("cap", ""), place)
        text = bare(one_line(cells.get("unit", "")))
        if meaning("line", text) == "heading" and not details:
            return
        if text and fold(variant := one_line(cells.get("variant", ""))):
            text = variant if fold(variant).startswith(fold(text)) else f"{text} {variant}"
        if (header := header_of(text)) and header[0] == "total":
            draft.set(*header, place)
        elif text and details.get("count") != 0:
            draft.add(text, place, details, numbered="number" in cells)
        elif text:
            draft.problems.append(
                problem("army.not-counted", place, Severity.NOTE, text=excerpt(line))
            )
        elif _is_sum(details, draft):
            draft.fields |= {"total": max(details["prices"])} if any(details["prices"]) else {}
        elif details:
            draft.problems.append(problem("army.no-unit", place, text=excerpt(line)))
        elif not cells.keys() & {*_OWNER_FIELDS, "cap", "unit"}:
            draft.pass_over(line, place)

    def _whole_list(self, text: str, whose: Mapping[str, str], place: Place) -> None:
        """A form's answer. Each stands apart, so that a second one shows as a duplicate."""
        for found in read_lines(((place, line) for line in text.split("\n")), place):
            draft = self._draft(whose, place, apart=True)
            for key in (*_OWNER_FIELDS, "cap", "total"):
                if value := getattr(found, key):
                    draft.fields.setdefault(key, value)
            draft.entries += found.entries
            draft.asides += found.asides
            draft.problems += found.problems

    def lists(self) -> list[ArmyList]:
        drafts = list(self._drafts.values()) or [Draft(self._shared.place, self._shared.fields)]
        # A row that only names a player, above that player's lists, is no list itself.
        players = {draft.fields.get("player") for draft in drafts if draft.entries}
        drafts = [
            draft
            for draft in drafts
            if draft.entries
            or draft.problems
            or "scenario" in draft.fields
            or draft.fields.get("player") not in players
        ]
        notes = list(self._shared.problems)
        unit_headers = [
            fold(self._header[at]) for at, key in self._columns.items() if key == "unit"
        ]
        if any(fold("".join(self._header[at : at + 1])) in unit_headers for at in self._unread):
            notes.append(problem("army.side-by-side", self._header_place))
        elif self._unread:
            names = [
                excerpt("".join(self._header[at : at + 1]) or at + 1) for at in sorted(self._unread)
            ]
            notes.append(
                problem("army.unread-columns", self._header_place, Severity.WARNING, names=names)
            )
        for draft in drafts:
            draft.problems[:0] = notes
        drafts[0].asides += self._shared.asides
        return finished(drafts)
