"""Standees and markers in rows, and rows on pages."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from mechconvert.sheets.document import Document
from mechconvert.sheets.page import WIDTH, PrintOptions
from mechconvert.sheets.record.sheet import RecordSheet
from mechconvert.sheets.standees.pieces import BASE, MARKER, MODEL, Marker, Standee, markers, models

MOST_STANDEES = 200
_HEADING = 17.0
_FOOTER = 6.0
_GAP = 2.0


class _Placed(NamedTuple):
    x: float
    y: float
    piece: Standee | Marker


class _Row(NamedTuple):
    pieces: Sequence[_Placed]
    height: float


def standees(
    sheets: Sequence[RecordSheet], options: PrintOptions | None = None, *, stamp: str = ""
) -> Document:
    """Standees and pace markers for one force's sheets, with copies numbered in their order.

    `stamp` is a line for the foot of each page.
    """
    options = options or PrintOptions()
    every = models(sheets)
    printed = list(islice(every, MOST_STANDEES))
    rows = _rows(printed, markers(sheets))
    context = {
        "pages": _pages(rows, options.height - _FOOTER),
        "left_out": sum(1 for _ in every),
        "marker": MARKER,
        "stamp": stamp,
    }
    return Document("standees/standees.html.j2", context, options)


def _rows(printed: Sequence[Standee], paces: list[Marker]) -> Iterator[_Row]:
    """Neighbours touch, so that one cut parts them. Markers fill the gaps, then follow."""
    for size in (MODEL, BASE):
        alike = [each for each in printed if each.size == size]
        across = int(WIDTH / size.width)
        for start in range(0, len(alike), across):
            row = alike[start : start + across]
            pieces = [_Placed(at * size.width, 0, each) for at, each in enumerate(row)]
            pieces += _take(paces, len(row) * size.width + _GAP, size.length)
            yield _Row(pieces, size.length + _GAP)
    while paces:
        yield _Row(_take(paces, 0, MARKER), MARKER)


def _take(paces: list[Marker], left: float, height: float) -> list[_Placed]:
    """Take as many markers off the list as fit between `left` and the margin."""
    spots = product(range(int(height / MARKER)), range(int((WIDTH - left) / MARKER)))
    return [_Placed(left + x * MARKER, y * MARKER, paces.pop(0)) for y, x in spots if paces]


def _pages(rows: Iterable[_Row], bottom: float) -> list[list[_Placed]]:
    pages: list[list[_Placed]] = [[]]
    top = _HEADING
    for pieces, height in rows:
        if top + height > bottom:
            pages.append([])
            top = _HEADING
        pages[-1] += (_Placed(x, top + y, piece) for x, y, piece in pieces)
        top += height
    return pages
