"""A workbook's sheet as its player sees it, whichever program saved it."""

from attrs import Factory, define

from mechconvert.army.formats.spreadsheets import Merged, Row
from mechconvert.army.limits import MOST_COLUMNS, MOST_LINES
from mechconvert.army.parts import Part, Reason, passed_over
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.text import one_line, plain


@define
class Grid:
    """The cells that hold anything, by row and column from 1. A `remark` is a cell's comment."""

    name: str
    hidden: bool = False
    cells: dict[tuple[int, int], str] = Factory(dict)
    remarks: list[tuple[int, str]] = Factory(list)
    hidden_rows: set[int] = Factory(set)
    hidden_columns: set[int] = Factory(set)

    def put(self, row: int, column: int, text: str) -> None:
        """Fill a cell, unless its text is blank."""
        if text := plain(text).replace("\r", "").strip():
            self.cells[row, column] = text

    def merge(self, row: int, column: int, last_row: int) -> None:
        """A merged cell holds for each of its rows."""
        if text := self.cells.get((row, column)):
            self.cells |= {(below, column): Merged(text) for below in range(row + 1, last_row + 1)}

    def rows(self, start: Place) -> tuple[list[Row], list[Part]]:
        """The rows to read, and the parts that are passed over: hidden, far off or remarks."""
        rows: dict[int, list[str]] = {}
        parts = [
            passed_over(one_line(it), start.at(row), Reason.COMMENT) for row, it in self.remarks
        ]
        for (row, column), text in sorted(self.cells.items()):
            if column > MOST_COLUMNS:
                parts.append(passed_over(one_line(text), start.at(row), Reason.FAR))
            else:
                cells = rows.setdefault(row, [])
                cells += [*[""] * (column - len(cells) - 1), text]
        if len(rows) > MOST_LINES:
            raise InputError(problem("army.too-many-lines", start, most=MOST_LINES))
        shown: list[Row] = []
        for row, cells in rows.items():
            if row in self.hidden_rows:
                text = one_line(", ".join(filter(None, cells)))
                parts.append(passed_over(text, start.at(row), Reason.HIDDEN))
            elif not all(isinstance(cell, Merged) for cell in cells if cell):
                # An empty row ends a squad, as an empty line does.
                above = row - 1
                while above in self.hidden_rows and above in rows:
                    above -= 1
                shown += [(start.at(above), [])] if shown and above not in rows else []
                shown.append((start.at(row), cells))
        return shown, parts
