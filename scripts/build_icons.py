"""Build the icon font from the drawings in ``templates/icons``.

To add an icon, put a ``<symbol id="NAME" viewBox="0 0 24 24">`` in any ``templates/icons/*.svg``
(a new file will do), then run::

    python scripts/build_icons.py --proof icons.pdf

Print the proof, and commit the drawing with ``templates/fonts/icons.ttf`` and ``icons.json``.
An icon keeps the code point that the JSON gives it, and a new one takes the next. If both files
conflict in a merge, take them as they are on the main branch and run this again.

The viewBox is one em high and as wide as it likes; leave 1/24 of its height free all round. The
house style is a black outline 1.7 wide on a 24 grid, with small solid accents (1.4 for
weapons, 1.3 on a 120 grid for portraits). A drawing may use:

* ``path``, ``rect``, ``circle``, ``ellipse``, ``line``, ``polygon``, ``polyline`` and ``g``;
* ``<use href="#id">`` of anything in the same file (parts that are not icons go in ``defs``);
* ``transform``, ``fill-rule``, ``stroke-width`` and ``stroke-dasharray``;
* ``fill`` and ``stroke`` of ``black``, ``none`` or ``white``, which erases what lies under it.

Caps and joins are always round. A symbol inherits the paint set on its file's ``svg`` element.
"""

from __future__ import annotations

import argparse
import html
import io
import json
import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element

import pathops
from defusedxml import ElementTree
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.timeTools import timestampFromString
from fontTools.misc.transform import Identity, Transform
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path

from mechconvert.core.writing import write_file

TEMPLATES = Path(__file__).resolve().parent.parent / "templates"
DRAWINGS = TEMPLATES / "icons"
FONTS = TEMPLATES / "fonts"

FAMILY = "Mechconvert Icons"
EM = 1000
ASCENT = 850
DESCENT = -150
FIRST_CODE_POINT = 0xF100
TIMESTAMP = timestampFromString("Mon Jan  1 00:00:00 2024")

# Skia's tolerances are absolute and suit pixels, so shapes are stroked at this magnification.
ZOOM = 64
INKS = {"black": True, "#000": True, "#000000": True}
INKS |= {"white": False, "#fff": False, "#ffffff": False}
DEFAULT_STYLE = {
    "fill": "black",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-dasharray": "none",
}


class DrawingError(ValueError):
    """A drawing that cannot become a glyph."""


@dataclass(frozen=True)
class Icon:
    """One drawing as a single outline in font units."""

    name: str
    theme: str
    advance: int
    outline: pathops.Path


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _numbers(text: str) -> list[float]:
    return [float(n) for n in re.findall(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", text)]


def _transform(text: str) -> Transform:
    result = Identity
    for name, arguments in re.findall(r"(\w+)\s*\(([^)]*)\)", text):
        match name, _numbers(arguments):
            case "translate", [x]:
                result = result.translate(x, 0)
            case "translate", [x, y]:
                result = result.translate(x, y)
            case "scale", [factor]:
                result = result.scale(factor)
            case "scale", [x, y]:
                result = result.scale(x, y)
            case "rotate", [angle]:
                result = result.rotate(math.radians(angle))
            case "rotate", [angle, x, y]:
                result = result.translate(x, y).rotate(math.radians(angle)).translate(-x, -y)
            case "matrix", [_, _, _, _, _, _] as matrix:
                result = result.transform(matrix)
            case _:
                raise DrawingError(f"unsupported transform {name}({arguments})")
    return result


def _path_data(element: Element) -> str:
    """Return a basic shape as SVG path data."""

    def values(*names: str) -> list[float]:
        return [float(element.get(name, 0)) for name in names]

    match tag := _tag(element):
        case "path":
            return element.get("d", "")
        case "line":
            return "M{} {}L{} {}".format(*values("x1", "y1", "x2", "y2"))
        case "polygon" | "polyline":
            return f"M{element.get('points', '')}{'Z' if tag == 'polygon' else ''}"
        case "circle" | "ellipse":
            x, y = values("cx", "cy")
            rx, ry = values("r", "r") if tag == "circle" else values("rx", "ry")
            arc = f"A{rx} {ry} 0 0 1"
            return f"M{x - rx} {y}{arc} {x + rx} {y}{arc} {x - rx} {y}Z"
        case "rect":
            x, y, width, height, radius = values("x", "y", "width", "height", "rx")
            right, bottom = x + width, y + height
            r = min(radius, width / 2, height / 2)
            if not r:
                return f"M{x} {y}H{right}V{bottom}H{x}Z"
            arc = f"A{r} {r} 0 0 1"
            return (
                f"M{x + r} {y}H{right - r}{arc} {right} {y + r}V{bottom - r}"
                f"{arc} {right - r} {bottom}H{x + r}{arc} {x} {bottom - r}V{y + r}"
                f"{arc} {x + r} {y}Z"
            )
    raise DrawingError(f"unsupported element <{tag}>")


def _style(element: Element, inherited: Mapping[str, str]) -> dict[str, str]:
    if unsupported := {"class", "style", "opacity", "clip-path", "mask"} & set(element.attrib):
        raise DrawingError(f"unsupported attribute {min(unsupported)}")
    return {name: element.get(name, value) for name, value in inherited.items()}


def _region(data: str, paint: str, style: Mapping[str, str], transform: Transform) -> pathops.Path:
    """Return the area that a shape's fill or stroke covers."""
    path = pathops.Path()
    parse_path(data, TransformPen(Cu2QuPen(path.getPen(), 0.2), Identity.scale(ZOOM)))
    if paint == "stroke":
        dashes = [length * ZOOM for length in _numbers(style["stroke-dasharray"])]
        path.stroke(
            float(style["stroke-width"]) * ZOOM,
            pathops.LineCap.ROUND_CAP,
            pathops.LineJoin.ROUND_JOIN,
            4,
            dashes * 2 or None,
        )
        path.convertConicsToQuads()
    path = path.transform(*transform.scale(1 / ZOOM))
    if paint == "fill" and style["fill-rule"] == "evenodd":
        path.fillType = pathops.FillType.EVEN_ODD
    return path


def _layers(
    element: Element, inherited: Mapping[str, str], outer: Transform, parts: Mapping[str, Element]
) -> Iterator[tuple[pathops.Path, bool]]:
    """Yield the areas that an element paints, bottom first: True for ink, False for erasure."""
    tag = _tag(element)
    style = _style(element, inherited)
    transform = outer.transform(_transform(element.get("transform", "")))
    if tag in {"symbol", "g"}:
        for child in element:
            yield from _layers(child, style, transform, parts)
    elif tag == "use":
        href = element.get("href") or element.get("{http://www.w3.org/1999/xlink}href", "")
        target = href.removeprefix("#")
        if target not in parts:
            raise DrawingError(f"<use> of {href!r}, which is not in this file or contains itself")
        moved = transform.translate(float(element.get("x", 0)), float(element.get("y", 0)))
        others = {name: part for name, part in parts.items() if name != target}
        yield from _layers(parts[target], style, moved, others)
    elif tag not in {"title", "desc", "defs"}:
        data = _path_data(element)
        for paint in ("fill", "stroke"):
            colour = style[paint].lower()
            if colour in INKS:
                yield _region(data, paint, style, transform), INKS[colour]
            elif colour != "none":
                raise DrawingError(f"{paint} is {colour!r}, not black, white or none")


def _icon(symbol: Element, theme: str, root: Element, parts: Mapping[str, Element]) -> Icon:
    name = symbol.get("id", "")
    box = _numbers(symbol.get("viewBox", ""))
    if not name or len(box) != 4 or min(box[2:]) <= 0:
        raise DrawingError("a symbol needs an id and a viewBox")
    left, top, width, height = box
    scale = EM / height
    to_font = Transform(scale, 0, 0, -scale, 0, ASCENT).translate(-left, -top)
    outline = pathops.Path()
    for region, inked in _layers(symbol, _style(root, DEFAULT_STYLE), to_font, parts):
        operation = pathops.PathOp.UNION if inked else pathops.PathOp.DIFFERENCE
        outline = pathops.op(outline, region, operation, clockwise=True)
    if not outline.area:
        raise DrawingError("nothing is drawn")
    return Icon(name, theme, round(width * scale), outline)


def read_icons(directory: Path = DRAWINGS) -> list[Icon]:
    """Return the icons of every sprite file in a directory, in the order they are drawn."""
    icons: dict[str, Icon] = {}
    for file in sorted(directory.glob("*.svg")):
        try:
            root = ElementTree.parse(file).getroot()
        except ElementTree.ParseError as error:
            raise DrawingError(f"{file.name}: {error}") from error
        parts = {part.attrib["id"]: part for part in root.iter() if "id" in part.attrib}
        for symbol in (element for element in root.iter() if _tag(element) == "symbol"):
            name = symbol.get("id", "")
            if name in icons:
                raise DrawingError(f"{file.name}: {name}: already in {icons[name].theme}.svg")
            try:
                icons[name] = _icon(symbol, file.stem, root, parts)
            except (ValueError, pathops.PathOpsError) as error:
                raise DrawingError(f"{file.name}: {name}: {error}") from error
    return list(icons.values())


def code_points(icons: list[Icon], directory: Path = FONTS) -> dict[str, int]:
    """Give each icon the private-use code point that it has in a directory's font, or the next."""
    known: dict[str, int] = json.loads((directory / "icons.json").read_text(encoding="utf-8"))
    names = {icon.name for icon in icons}
    free = count(max(known.values(), default=FIRST_CODE_POINT - 1) + 1)
    kept = {name: point for name, point in known.items() if name in names}
    return kept | {name: next(free) for name in sorted(names - known.keys())}


def write_font(icons: list[Icon], directory: Path = FONTS) -> None:
    """Write ``icons.ttf`` and ``icons.json``; the same drawings give the same bytes."""
    points = code_points(icons, directory)
    glyph_names = {point: f"uni{point:04X}" for point in points.values()}
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    metrics = {".notdef": (EM, 0)}
    for icon in sorted(icons, key=lambda icon: points[icon.name]):
        pen = TTGlyphPen(None)
        icon.outline.draw(pen)
        glyph_name = glyph_names[points[icon.name]]
        glyphs[glyph_name] = glyph = pen.glyph()
        metrics[glyph_name] = (icon.advance, min(x for x, _ in glyph.coordinates))

    builder = FontBuilder(EM, isTTF=True)
    builder.updateHead(created=TIMESTAMP, modified=TIMESTAMP)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(glyph_names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT, lineGap=0)
    builder.setupNameTable(
        {
            "familyName": FAMILY,
            "styleName": "Regular",
            "uniqueFontIdentifier": FAMILY,
            "fullName": FAMILY,
            "psName": FAMILY.replace(" ", ""),
            "version": "Version 1.000",
        }
    )
    builder.setupOS2(
        sTypoAscender=ASCENT,
        sTypoDescender=DESCENT,
        sTypoLineGap=0,
        usWinAscent=ASCENT,
        usWinDescent=-DESCENT,
        fsType=0,
        fsSelection=0x40,
    )
    builder.setupPost()
    font = io.BytesIO()
    builder.save(font)
    write_file(directory / "icons.ttf", font.getvalue())
    write_file(directory / "icons.json", json.dumps(points, indent=2) + "\n")


def _printed_sizes(icon: Icon) -> tuple[int, ...]:
    """Return the heights in millimetres at which sheets print an icon."""
    if icon.name.startswith("unit-"):
        return (10, 5)
    if icon.name.startswith("weapon-"):
        return (7,)
    if icon.name.startswith("die-"):
        return (6, 4, 4, 4)
    return (7, 4) if icon.name.startswith("at-") else (6, 4)


def write_proof(icons: list[Icon], target: Path, directory: Path = FONTS) -> None:
    """Print every glyph of the built font at its true sizes, above its name."""
    from weasyprint import CSS, HTML
    from weasyprint.text.fonts import FontConfiguration

    points = code_points(icons, directory)
    body = []
    for theme in dict.fromkeys(icon.theme for icon in icons):
        body.append(f"<h2>{html.escape(theme)}</h2>")
        for icon in (icon for icon in icons if icon.theme == theme):
            glyphs = "".join(
                f'<span style="font-size: {size}mm">{chr(points[icon.name])}</span>'
                for size in _printed_sizes(icon)
            )
            body.append(f"<figure>{glyphs}<br>{html.escape(icon.name)}</figure>")
    fonts = FontConfiguration()
    style = CSS(
        string=f"""
        @font-face {{ font-family: Icons; src: url("{(directory / "icons.ttf").as_uri()}") }}
        @page {{ size: A4; margin: 10mm }}
        body {{ font: 5pt sans-serif; margin: 0 }}
        h2 {{ font-size: 9pt; margin: 2mm 0 1mm; break-after: avoid }}
        figure {{ display: inline-block; min-width: 20mm; margin: 0.5mm; text-align: center }}
        span {{ font-family: Icons; line-height: 1 }}
        """,
        font_config=fonts,
    )
    HTML(string="".join(body)).write_pdf(target, stylesheets=[style], font_config=fonts)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--proof", type=Path, metavar="FILE.pdf", help="also print a contact sheet")
    arguments = parser.parse_args()
    try:
        icons = read_icons()
    except DrawingError as error:
        raise SystemExit(f"error: {error}") from error
    write_font(icons)
    if arguments.proof:
        write_proof(icons, arguments.proof)
    print(f"{len(icons)} icons")


if __name__ == "__main__":
    main()
