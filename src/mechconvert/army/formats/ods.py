"""LibreOffice's workbooks, with what is struck out, hidden or merged in them."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from mechconvert.army.formats.grids import Grid
from mechconvert.army.formats.office import outermost, xml_parts
from mechconvert.army.formats.side_notes import struck_out
from mechconvert.army.limits import MOST_CELLS, MOST_COLUMNS, MOST_SHEETS
from mechconvert.core.problems import InputError, Place, problem

_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}


def ods_grids(data: bytes, source: str) -> list[Grid]:
    """Each sheet of an ods file."""
    parts = xml_parts(data, source, "content.xml", "styles.xml")
    styles = {it.get("name", ""): it for root in parts.values() for it in root.iter("style")}
    tables = list(outermost(parts["content.xml"], "table"))
    if len(tables) > MOST_SHEETS:
        raise InputError(problem("army.too-many-lists", Place(source), most=MOST_SHEETS))
    return list(map(_Book(styles, Place(source)).grid, tables))


def _number(element: Element, key: str) -> int:
    text = element.get(f"number-{key}", "")
    return max(1, int(text)) if text.isdecimal() and len(text) < 10 else 1


def _spans(table: Element, key: str, *tags: str) -> Iterator[tuple[range, Element]]:
    """Rows, columns or cells, each with the numbers that it stands for: a run is saved once."""
    at = 1
    for each in outermost(table, *tags):
        yield range(at, at := at + _number(each, f"{key}-repeated")), each


def _is_hidden(element: Element) -> bool:
    return element.get("visibility", "visible") != "visible"


class _Book:
    def __init__(self, styles: Mapping[str, Element], place: Place) -> None:
        self._styles, self._place, self._room = styles, place, MOST_CELLS

    def grid(self, table: Element) -> Grid:
        hidden = self._style(table.get("style-name"), "display") == "false"
        grid, column_styles = Grid(table.get("name", ""), hidden), {}
        for columns, column in _spans(table, "columns", "table-column"):
            for at in range(columns.start, min(columns.stop, MOST_COLUMNS + 1)):
                column_styles[at] = column.get("default-cell-style-name")
                grid.hidden_columns.update([at] if _is_hidden(column) else [])
        for rows, row in _spans(table, "rows", "table-row"):
            for columns, cell in _spans(row, "columns", "table-cell", "covered-table-cell"):
                for note in cell.iter("annotation"):
                    grid.remarks.append((rows.start, self._lines(note, struck=False)))
                style = cell.get("style-name") or row.get("default-cell-style-name")
                text = self._value(cell, style or column_styles.get(columns.start))
                if text.strip():
                    self._fill(grid, rows, columns, cell, text)
                    grid.hidden_rows.update(rows if _is_hidden(row) else ())
        return grid

    def _fill(self, grid: Grid, rows: range, columns: range, cell: Element, text: str) -> None:
        height = _number(cell, "rows-spanned")
        self._room -= len(rows) * len(columns) * height
        if self._room < 0:
            raise InputError(problem("entries.too-many-cells", self._place, most=MOST_CELLS))
        for row in rows:
            for column in columns:
                if cell.tag == "table-cell":
                    grid.put(row, column, text)
                    grid.merge(row, column, row + height - 1)
                else:  # What a merged cell covers is kept in the file, out of sight.
                    grid.remarks.append((row, text))

    def _value(self, cell: Element, style: str | None) -> str:
        struck = self._is_struck(style, otherwise=False)
        # The number itself: the cell may show it rounded, or in any country's way.
        value = cell.get("date-value") or cell.get("value") or ""
        if text := self._lines(cell, struck=struck):
            if not value:
                return text
            struck = text.startswith("~~")
        value = value or cell.get("string-value") or ("" if len(cell) else cell.get("formula", ""))
        return struck_out(value) if struck else value

    def _lines(self, element: Element, *, struck: bool) -> str:
        return "\n".join(self._text(each, struck) for each in element.findall("p"))

    def _text(self, element: Element, struck: bool) -> str:
        struck = self._is_struck(element.get("style-name"), otherwise=struck)
        mark = struck_out if struck else str
        text = _SPACES.get(element.tag, "") + mark(element.text or "")
        return text + "".join(self._text(it, struck) + mark(it.tail or "") for it in element)

    def _is_struck(self, style: str | None, *, otherwise: bool) -> bool:
        found = self._style(style, "text-line-through-style")
        return otherwise if found is None else found != "none"

    def _style(self, name: str | None, key: str) -> str | None:
        """A property of a style, or of the nearest that it is based on."""
        seen = set()
        while name and name in self._styles and name not in seen:
            seen.add(name)
            if value := next(filter(None, (each.get(key) for each in self._styles[name])), None):
                return value
            name = self._styles[name].get("parent-style-name")
        return None
