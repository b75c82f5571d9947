"""Excel's workbooks, with what is struck out, hidden or merged in them."""

import io
import re
import warnings
import zipfile
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils import range_boundaries

from mechconvert.army.formats.grids import Grid
from mechconvert.army.formats.side_notes import struck_out
from mechconvert.army.limits import MOST_CELLS, MOST_COLUMNS, MOST_SHEETS, WORKBOOK_BYTES
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.archive import checked_zip

_CELL = re.compile(rb"<(?:\w+:)?(?:c|row)[ >/]")
_RANGE = re.compile(
    rb"<(?:\w+:)?(?:mergeCell|hyperlink|comment)\s[^<>]*?\bref\s*=\s*[\"']([^\"'<>]*)"
)
# "Strict Open XML" is the same format under other names, which openpyxl does not know.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)/")


def xlsx_grids(data: bytes, source: str) -> list[Grid]:
    """Each sheet of an xlsx file."""
    if not data.startswith(b"PK"):
        raise InputError(problem("army.bad-workbook", Place(source)))
    try:
        file = _checked(data, source)
        written = _sheets(file, data_only=False)
        has_formulas = any(it.data_type == "f" for sheet in written for it in _cells(sheet))
        results = _sheets(file, data_only=True) if has_formulas else written
        return [_grid(*pair) for pair in zip(written, results, strict=True)]
    except InputError:
        raise
    except Exception:  # openpyxl lets out whatever a damaged file happens to cause.
        raise InputError(problem("army.bad-workbook", Place(source))) from None


def _checked(data: bytes, source: str) -> io.BytesIO:
    """The workbook, unless it would fill the memory: openpyxl makes every cell of a range."""
    file, cells, sheets = io.BytesIO(), 0, 0
    with (
        checked_zip(io.BytesIO(data), source, WORKBOOK_BYTES) as archive,
        zipfile.ZipFile(file, "w") as copy,
    ):
        for name in dict.fromkeys(archive.namelist()):
            with archive.open(name) as part:
                xml = part.read(WORKBOOK_BYTES)
            sheets += len(re.findall(rb"<(?:\w+:)?sheet ", xml))
            cells += len(_CELL.findall(xml))
            for cell_range in _RANGE.findall(xml):
                left, top, right, bottom = (it or 0 for it in range_boundaries(cell_range.decode()))
                cells += (abs(right - left) + 1) * (abs(bottom - top) + 1)
            copy.writestr(name, _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", xml))
    if sheets > MOST_SHEETS:
        raise InputError(problem("army.too-many-lists", Place(source), most=MOST_SHEETS))
    if cells > MOST_CELLS:
        raise InputError(problem("entries.too-many-cells", Place(source), most=MOST_CELLS))
    return file


def _sheets(file: io.BytesIO, *, data_only: bool) -> list[Any]:
    # It warns of each feature that it would lose on saving, and we never save.
    warnings.filterwarnings("ignore", module=r"openpyxl\.")
    return load_workbook(file, data_only=data_only, keep_links=False, rich_text=True).worksheets


def _cells(sheet: Any) -> list[Any]:
    # The public ways make every empty cell up to the last one, which may be XFD1048576.
    return list(sheet._cells.values())


def _grid(written: Any, results: Any) -> Grid:
    grid = Grid(written.title, hidden=written.sheet_state != "visible")
    for cell in _cells(written):
        if cell.comment:
            grid.remarks.append((cell.row, cell.comment.text))
        if cell.value is not None:
            # A formula that was never worked out shows as itself, and not as a blank.
            result = results.cell(cell.row, cell.column)
            is_blank = result.value is None and result.data_type in ("s", "str")
            value = cell.value if result.value is None else result.value
            grid.put(cell.row, cell.column, "" if is_blank else _text(value, cell.font))
    for each in written.merged_cells.ranges:
        grid.merge(each.min_row, each.min_col, each.max_row)
    grid.hidden_rows = {at for at, it in written.row_dimensions.items() if it.hidden or it.ht == 0}
    for each in written.column_dimensions.values():
        if each.hidden:
            grid.hidden_columns.update(range(each.min, min(each.max, MOST_COLUMNS) + 1))
    return grid


def _text(value: Any, font: Any) -> str:
    if isinstance(value, CellRichText):
        return "".join(_text(str(run), getattr(run, "font", font)) for run in value)
    return struck_out(str(value)) if font.strike else str(value)
