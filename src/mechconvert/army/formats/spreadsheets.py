"""CSV and xlsx files as rows of text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from mechconvert.army.limits import MOST_COLUMNS, MOST_LINES, WORKBOOK_BYTES
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.text import plain

Row = tuple[Place, list[str]]

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_SPACE_AFTER_QUOTE = re.compile(r'" ++(?=[,;\t\n]|$)')
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_MOST_SHEETS = 500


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


def workbook_rows(data: bytes, source: str) -> dict[str, list[Row]]:
    """The rows of each sheet of an xlsx file that holds anything, by the sheet's name."""
    from mechconvert.core.reading.archive import checked_zip

    if not data.startswith(b"PK"):
        raise InputError(problem("army.bad-workbook", Place(source)))
    checked_zip(io.BytesIO(data), source, WORKBOOK_BYTES).close()
    try:
        results = _cells(data, source, data_only=True)
        formulas = _cells(data, source, data_only=False)
    except InputError:
        raise
    except Exception:  # openpyxl lets out whatever a damaged file happens to cause.
        raise InputError(problem("army.bad-workbook", Place(source))) from None
    filled = [name for name, rows in formulas.items() if any(any(row) for row in rows)]
    sheets: dict[str, list[Row]] = {name: [] for name in filled}
    for name in filled:
        for number, pair in enumerate(zip(results[name], formulas[name], strict=False), 1):
            place = Place(source, number, name if len(filled) > 1 else None)
            # A formula that was never worked out shows as itself, and not as a blank.
            cells = (result or formula for result, formula in zip(*pair, strict=False))
            sheets[name].append((place, _trimmed(cells, place)))
    return sheets


def _cells(data: bytes, source: str, *, data_only: bool) -> dict[str, list[list[str]]]:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False)
    sheets, room = {}, MOST_LINES
    if len(book.worksheets) > _MOST_SHEETS:
        raise InputError(problem("army.too-many-lists", Place(source), most=_MOST_SHEETS))
    for sheet in book.worksheets:
        rows: Any = sheet
        rows.reset_dimensions()  # Some programs write a wrong size, which would hide rows.
        found = islice(rows.iter_rows(max_col=MOST_COLUMNS + 1, values_only=True), room + 1)
        sheets[sheet.title] = [_texts(row) for row in found]
        if (room := room - len(sheets[sheet.title])) < 0:
            raise InputError(problem("army.too-many-lines", Place(source), most=MOST_LINES))
    return sheets


def _texts(row: Sequence[object]) -> list[str]:
    return ["" if cell is None else plain(str(cell)).replace("\r", "") for cell in row]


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
