"""A drawing as SVG: fitted to a square, with a bold line round the whole figure."""

from itertools import islice
from typing import NamedTuple

from mechconvert.sheets.portraits.parts import Drawing, Point, Shape, placed

_SIDE = 800
_MARGIN = 12
_WIDEST_LINE = 6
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


class _Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class _Layer(NamedTuple):
    pen: str
    boxes: list[_Box]
    paths: list[str]


def inked(drawing: Drawing) -> str:
    """The drawing as large as fits, centred."""
    lefts, tops, rights, bottoms = zip(*map(_box, drawing), strict=True)
    near, far = Point(min(lefts), min(tops)), Point(max(rights), max(bottoms))
    size = (_SIDE - 2 * _MARGIN) / max((far - near).real, (far - near).imag)
    stack = _layers(placed(drawing, (Point(_SIDE, _SIDE) - (near + far) * size) / 2, size))
    outline = "".join(path for pen, _, paths in stack if pen == "body" for path in paths)
    layers = "".join(f'<path {_PENS[pen]} d="{"".join(paths)}"/>' for pen, _, paths in stack)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_SIDE} {_SIDE}">'
        f'<g fill="#fff" stroke="{_INK}" stroke-linejoin="round" stroke-linecap="round">'
        f'<path stroke-width="14" d="{outline}"/>{layers}</g></svg>'
    )


def _layers(drawing: Drawing) -> list[_Layer]:
    """Shapes that do not touch share a path, since a PDF's cost goes by the number of paths."""
    layers: list[_Layer] = []
    for shape in drawing:
        box, home = _box(shape), None
        for layer in reversed(layers):
            if any(_touch(box, other) for other in layer.boxes):
                break
            home = layer if layer.pen == shape.pen else home
        if home is None:
            layers.append(home := _Layer(shape.pen, [], []))
        home.boxes.append(box)
        home.paths.append(_traced(shape))
    return layers


def _box(shape: Shape) -> _Box:
    xs, ys, r = [it.real for it in shape.points], [it.imag for it in shape.points], shape.radius
    return _Box(min(xs) - r, min(ys) - r, max(xs) + r, max(ys) + r)


def _touch(one: _Box, other: _Box) -> bool:
    return (
        one.left - _WIDEST_LINE < other.right
        and other.left - _WIDEST_LINE < one.right
        and one.top - _WIDEST_LINE < other.bottom
        and other.top - _WIDEST_LINE < one.bottom
    )


def _traced(shape: Shape) -> str:
    if shape.radius:
        (centre,), r = shape.points, max(1, round(shape.radius))
        arc = f"a{r} {r} 0 1 0"
        return f"M{round(centre.real) - r} {round(centre.imag)}{arc} {2 * r} 0{arc} {-2 * r} 0Z"
    points = (f"{round(each.real)} {round(each.imag)}" for each in shape.points)
    return "".join(each + " ".join(islice(points, _POINTS[each])) for each in shape.commands)
