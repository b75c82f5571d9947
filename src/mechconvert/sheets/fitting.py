"""Keeping text inside its place, in any language and with any player's names."""

from mechconvert.sheets.fonts import MM_PER_POINT, text_width, wrap

LEADING = 1.1


def exact_size(text: str, width: float, largest: float, *, bold: bool) -> float:
    """The size of type, up to `largest`, at which text just fits on one line."""
    natural = text_width(text, largest, bold=bold)
    return largest if natural <= width else largest * width / natural


def line_size(text: str, width: float, largest: float, smallest: float = 0, *, bold: bool) -> float:
    """The same in whole tenths of a point, but no less than `smallest`, even if that overflows."""
    size = exact_size(text, width, largest, bold=bold)
    return size if size == largest else max(smallest, int(size * 10) / 10)


def block_size(text: str, width: float, height: float, points: float) -> float:
    """The size, up to `points`, at which a paragraph fits a rectangle."""
    # A little narrower, for the bold word that may open it.
    while len(wrap(text, width * 0.97, points)) * points * MM_PER_POINT * LEADING > height:
        points = round(points - 0.1, 1)
    return points
