"""Standees and markers in rows, and rows on pages."""

from collections.abc import Iterator, Sequence
from itertools import islice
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
    pieces: Sequence[Standee | Marker]
    width: float
    height: float
    gap: float


def standees(
    sheets: Sequence[RecordSheet], options: PrintOptions | None = None, *, stamp: str = ""
) -> Document:
    """Standees and pace markers for one force's sheets, with copies numbered in their order.

    `stamp` is a line for the foot of each page.
    """
    options = options or PrintOptions()
    every = models(sheets)
    printed = list(islice(every, MOST_STANDEES))
    rows = [
        row
        for size in (MODEL, BASE)
        for row in _rows([it for it in printed if it.size == size], size.width, size.length, _GAP)
    ]
    rows += _rows(markers(sheets), MARKER, MARKER, 0)
    context = {
        "pages": _pages(rows, options.height - _FOOTER),
        "left_out": sum(1 for _ in every),
        "marker": MARKER,
        "stamp": stamp,
    }
    return Document("standees/standees.html.j2", context, options)


def _rows(
    pieces: Sequence[Standee | Marker], width: float, height: float, gap: float
) -> Iterator[_Row]:
    across = int(WIDTH / width)
    for at in range(0, len(pieces), across):
        yield _Row(pieces[at : at + across], width, height, gap)


def _pages(rows: Sequence[_Row], bottom: float) -> list[list[_Placed]]:
    """Neighbours in a row touch, so that one cut parts them."""
    pages: list[list[_Placed]] = [[]]
    y = _HEADING
    for pieces, width, height, gap in rows:
        if y + height > bottom:
            pages.append([])
            y = _HEADING
        pages[-1] += (_Placed(at * width, y, piece) for at, piece in enumerate(pieces))
        y += height + gap
    return pages
