"""CSV files as rows of text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from mechconvert.army.limits import MOST_COLUMNS, MOST_LINES
from mechconvert.core.problems import InputError, Place, problem

Row = tuple[Place, list[str]]

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_SPACE_AFTER_QUOTE = re.compile(r'" ++(?=[,;\t\n]|$)')
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class Merged(str):
    """The text of a merged cell, in a row below its first."""

    __slots__ = ()


class Paragraph(str):
    """A line of text among a table's rows, as in an e-mail with cells pasted into it."""

    __slots__ = ()


def separators(text: str) -> list[str]:
    """What may part the cells, likeliest first. Excel may say which on a line of its own."""
    if stated := _SEPARATOR_LINE.match(text):
        return [stated[1]]
    lines = text[:20_000].split("\n")
    return sorted("\t;,|", key=lambda mark: -sum(mark in line for line in lines))


def csv_rows(text: str, source: str, separator: str, *, strict: bool = True) -> list[Row]:
    """The rows of a CSV file, each with the line where it starts."""
    text = _SEPARATOR_LINE.sub("\n", text, count=1) if _SEPARATOR_LINE.match(text) else text
    text = _SPACE_AFTER_QUOTE.sub('"', text)
    rows: list[Row] = []
    line = 1
    try:
        reader = csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
        )
        for cells in reader:
            rows.append((Place(source, line), _trimmed(cells, Place(source, line))))
            line = reader.line_num + 1
            if line > MOST_LINES + 1:
                raise InputError(problem("army.too-many-lines", Place(source), most=MOST_LINES))
    except (csv.Error, ValueError):
        raise InputError(problem("army.bad-csv", Place(source, line))) from None
    return rows


def _trimmed(cells: Iterable[str], place: Place) -> list[str]:
    row = [cell.strip() for cell in cells]
    while row and not row[-1]:
        row.pop()
    if len(row) > MOST_COLUMNS:
        raise InputError(problem("army.too-many-columns", place, most=MOST_COLUMNS))
    return row


def csv_text(rows: Iterable[Sequence[object]], separator: str = ",") -> str:
    """Rows as a CSV file that Excel opens with its accents, and in which no text is a formula."""
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(map(_never_a_formula, row) for row in rows)
    return f"\ufeff{file.getvalue()}"


def _never_a_formula(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    # A spreadsheet set to another separator starts a new cell after each of these.
    cell = re.sub(r"([,;\t\n] *\"*)([=+@-])", r"\1'\2", cell)
    return f"'{cell}" if cell.lstrip(' "').startswith(_FORMULA_STARTS) else cell
