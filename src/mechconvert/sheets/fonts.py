"""The fonts of our pages: which they are, our icons in them, and how wide text is."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import font_source_sans_pro
from attrs import frozen

from mechconvert.core.data import TEMPLATES
from mechconvert.sheets.turns import ONE_AT_A_TIME

MM_PER_POINT = 25.4 / 72

_TEXT_FONTS = Path(font_source_sans_pro.font_directory)


@frozen
class Font:
    """A font file, and the CSS that selects it."""

    family: str
    weight: int
    path: Path


REGULAR = Font("Sheet Text", 400, _TEXT_FONTS / "SourceSansPro-Regular.ttf")
BOLD = Font("Sheet Text", 700, _TEXT_FONTS / "SourceSansPro-Bold.ttf")
ICONS = Font("Sheet Icons", 400, TEMPLATES / "fonts" / "icons.ttf")
# Icons are their own bold, or one amid bold text would be smeared into a fake bold.
FONTS = (REGULAR, BOLD, ICONS, Font(ICONS.family, BOLD.weight, ICONS.path))
# Only the static site has this file, which spares it fontTools.
MEASURES = TEMPLATES / "fonts" / "measures.json"


@cache
def icons() -> Mapping[str, str]:
    """Each icon's character in the icon font, by name."""
    codes = json.loads(ICONS.path.with_suffix(".json").read_text(encoding="utf-8"))
    return {name: chr(code) for name, code in codes.items()}


@cache
def icon_outline(name: str) -> str:
    """An icon as the data of an SVG path, 1000 high."""
    if measured := _measured():
        return str(measured["outlines"][name])
    with ONE_AT_A_TIME:
        from fontTools.pens.svgPathPen import SVGPathPen
        from fontTools.pens.transformPen import TransformPen
        from fontTools.ttLib import TTFont

        with TTFont(ICONS.path, lazy=True) as file:
            glyphs = file.getGlyphSet()
            pen = SVGPathPen(glyphs, lambda number: f"{number:g}")
            downwards = TransformPen(pen, (1, 0, 0, -1, 0, file["hhea"].ascent))
            glyphs[file.getBestCmap()[ord(icons()[name])]].draw(downwards)
            return str(pen.getCommands())


@cache
def _advances(font: Font) -> Mapping[str, float]:
    if measured := _measured():
        return dict(measured[font.path.name])
    with ONE_AT_A_TIME:
        from fontTools.ttLib import TTFont

        with TTFont(font.path, lazy=True) as file:
            em, metrics = file["head"].unitsPerEm, file["hmtx"].metrics
            return {chr(code): metrics[name][0] / em for code, name in file.getBestCmap().items()}


def measures() -> dict[str, object]:
    """All that we read from the fonts' files, to be saved as `MEASURES`."""
    widths = {font.path.name: _advances(font) for font in (REGULAR, BOLD)}
    return {**widths, "outlines": {name: icon_outline(name) for name in icons()}}


@cache
def _measured() -> Any:
    return MEASURES.is_file() and json.loads(MEASURES.read_bytes())


def text_width(text: str, points: float, *, bold: bool = False) -> float:
    """How wide a line is, in millimetres. Kerning is off in our style, so this is exact."""
    advances = _advances(BOLD if bold else REGULAR)
    # A letter that we lack comes from some other font: allow for a wide one.
    return sum(advances.get(letter, 1.3) for letter in text) * points * MM_PER_POINT


def wrap(text: str, width: float, points: float, *, bold: bool = False) -> list[str]:
    """Text broken into lines no wider than `width`; a word is cut only if it must be."""
    lines = [""]
    for word in text.split(" "):
        joined = f"{lines[-1]} {word}".lstrip(" ")
        if text_width(joined, points, bold=bold) <= width:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for letter in word:
            if lines[-1] and text_width(lines[-1] + letter, points, bold=bold) > width:
                lines.append("")
            lines[-1] += letter
    return lines
