"""A drawing as SVG: fitted to a square, with a bold line round the whole figure."""

from itertools import groupby, islice

from mechconvert.sheets.portraits.parts import Drawing, Point, Shape, placed

_SIDE = 800
_MARGIN = 12
_INK = "#16202a"
# Presentation attributes only: a strict content policy forbids style attributes.
_PENS = {
    "body": 'stroke-width="5.5"',
    "trim": 'stroke-width="4.4"',
    "line": 'stroke-width="4.4" fill="none"',
    "ink": f'stroke-width="4.4" fill="{_INK}"',
    "glint": 'stroke="none"',
}
_POINTS = {"M": 1, "L": 1, "Q": 2, "Z": 0}


def inked(drawing: Drawing) -> str:
    """The drawing as large as fits, centred."""
    corners = [
        point + reach * shape.radius
        for shape in drawing
        for point in shape.points
        for reach in ((1 + 1j, -1 - 1j) if shape.radius else (0,))
    ]
    xs, ys = [each.real for each in corners], [each.imag for each in corners]
    size = (_SIDE - 2 * _MARGIN) / max(max(xs) - min(xs), max(ys) - min(ys))
    middle = Point(max(xs) + min(xs), max(ys) + min(ys)) / 2
    fitted = placed(drawing, Point(_SIDE, _SIDE) / 2 - middle * size, size)
    traced = [(shape.pen, _traced(shape)) for shape in fitted]
    outline = "".join(path for pen, path in traced if pen == "body")
    layers = "".join(
        f"<g {_PENS[pen]}>" + "".join(f'<path d="{path}"/>' for _, path in run) + "</g>"
        for pen, run in groupby(traced, key=lambda each: each[0])
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_SIDE} {_SIDE}">'
        f'<g fill="#fff" stroke="{_INK}" stroke-linejoin="round" stroke-linecap="round">'
        f'<path stroke-width="14" d="{outline}"/>{layers}</g></svg>'
    )


def _traced(shape: Shape) -> str:
    if shape.radius:
        (centre,), r = shape.points, max(1, round(shape.radius))
        arc = f"a{r} {r} 0 1 0"
        return f"M{round(centre.real) - r} {round(centre.imag)}{arc} {2 * r} 0{arc} {-2 * r} 0Z"
    points = (f"{round(each.real)} {round(each.imag)}" for each in shape.points)
    return "".join(each + " ".join(islice(points, _POINTS[each])) for each in shape.commands)
