"""Type sizes that keep text inside its place, in any language and with any player's names."""

from mechconvert.sheets.fonts import MM_PER_POINT, text_width, wrap

LEADING = 1.1


def line_size(text: str, width: float, points: float, bold: bool) -> float:
    """The size, up to `points`, at which text fits on one line."""
    natural = text_width(text, points, bold=bold)
    return points if natural <= width else int(points * width / natural * 10) / 10


def block_size(text: str, width: float, height: float, points: float) -> float:
    """The size, up to `points`, at which a paragraph fits a rectangle."""
    # A little narrower, for the bold word that may open it.
    while len(wrap(text, width * 0.97, points)) * points * MM_PER_POINT * LEADING > height:
        points = round(points - 0.1, 1)
    return points
