"""A spreadsheet's header: which row it is, and what it leaves unsure."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from mechconvert.army.formats.columns import columns_of, is_yes
from mechconvert.army.formats.dates import read_dates
from mechconvert.army.formats.drafts import Draft, may_be_pilots, role_fields
from mechconvert.army.formats.header_lines import OWNER_FIELDS
from mechconvert.army.formats.spreadsheets import Row
from mechconvert.army.formats.words import is_heading, meaning
from mechconvert.core.names import fold
from mechconvert.core.problems import Problem, Severity, problem
from mechconvert.core.text import excerpt

_ROWS_ABOVE_HEADER = 30
# Columns with a whole list in each cell.
ANSWERS = ("answer", "role")


def header_row(rows: Sequence[Row]) -> int | None:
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
    at = header_row(rows)
    return 0 if at is None else len(columns_of(rows[at][1]) or ())


def stacked(header: Row, rows: Sequence[Row]) -> list[Row]:
    """A header and its rows, with tables of "Mechs" and "Vehicles" side by side made into one."""
    place, cells = header
    starts = [at for at, cell in enumerate(cells) if is_heading(cell)]
    kinds = {fold(cells[at]) for at in starts}
    if len(kinds) < max(2, len(starts)) or (columns_of(cells) or {}).get(starts[0]) != "unit":
        return [header, *rows]
    # The player's column is for every table; a count before the names is each table's own.
    shared = sum(1 for _ in takewhile(lambda it: meaning("field", it) in OWNER_FIELDS, cells))
    edges = [*(at - starts[0] + shared for at in starts), None]
    first, *others = (
        [meaning("field", it) for it in cells[left:right] if it and not is_heading(it)]
        for left, right in pairwise(edges)
    )
    names = (row[at] for _, row in rows for at in starts if row[at:])
    if any(it != first for it in others) or any(it.isdigit() or "\n" in it for it in names):
        return [header, *rows]
    parts = (
        (at, row[:shared] + row[left:right])
        for at, row in rows
        if sum(meaning("field", it) == "total" for it in row) < 2  # Neither is the list's total.
        for left, right in pairwise(edges)
    )
    return [(place, cells[: edges[1]]), *parts]


class Header:
    """A table's columns, as its header and the rows below show them to be."""

    def __init__(self, row: Row, rows: Sequence[Row]) -> None:
        self.place, self.cells = row
        self.columns = columns_of(self.cells) or {}
        # The names of the columns that were filled in and not understood.
        self.unread: dict[str, None] = {}
        # A "Role" of Scout or Juggernaut is another builder's, and so is a cost in millions.
        self._is_exported = "other-game" in self.columns.values()
        for at, key in list(self.columns.items()):
            if self._is_exported and key in ("side", "price", "total"):
                values = [row[at] for _, row in rows if row[at:] and row[at]]
                if (key == "side" and not any(map(role_fields, values))) or (
                    key != "side" and any(sum(map(str.isdigit, it)) > 4 for it in values)
                ):
                    self.columns[at] = "other-game"
        # A column of ticks that nobody has touched leaves no unit out.
        for at, cell in enumerate(self.cells):
            answers = (is_yes("".join(row[at : at + 1])) for _, row in rows)
            if meaning("column", cell) and at not in self.columns and any(answers):
                self.columns[at] = "taken"
                break
        self.has_counts = any(
            fold(text) for text in self._column(rows, "count") if not meaning("field", text)
        )
        self.has_blank_notes = sum(map(bool, self._column(rows, "notes"))) < sum(
            bool(row) for _, row in rows
        )
        dates = self._column(rows, "sent")
        self.dates = dict(zip(dates, read_dates(dates), strict=True))

    def has(self, key: str) -> bool:
        """Whether a column holds this."""
        return key in self.columns.values()

    def _column(self, rows: Sequence[Row], key: str) -> list[str]:
        ats = [at for at in self.columns if self.columns[at] == key]
        return [row[at] for _, row in rows for at in ats if at < len(row)]

    def doubts(self, drafts: Sequence[Draft], *, blank_counts: bool) -> Iterator[Problem]:
        """What the header leaves unsure."""
        place, warning = self.place, Severity.WARNING
        heads = {key: excerpt(self.cells[at]) for at, key in self.columns.items()}
        if "unit" in heads and fold(heads["unit"]) in map(fold, self.unread):
            yield problem("army.side-by-side", place)
        elif self._is_exported:
            names = [
                excerpt(self.cells[at]) for at, key in self.columns.items() if key == "other-game"
            ]
            yield problem(
                "entries.other-game-columns", place, Severity.NOTE, names=[*names, *self.unread]
            )
        elif self.unread and not heads.keys() & ANSWERS:
            yield problem("army.unread-columns", place, warning, names=list(self.unread))
        if blank_counts:
            yield problem("entries.no-counts", place, warning, name=heads.get("count", ""))
        is_vague = meaning("field", heads.get("player", "")) == "name" and "sent" not in heads
        if is_vague and may_be_pilots(drafts):
            yield problem("entries.maybe-pilots", place, warning, name=heads["player"])
