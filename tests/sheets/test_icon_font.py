"""The committed icon font is what its drawings give, and every glyph is fit to print."""

import json
import shutil
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import pytest
from fontTools.pens.statisticsPen import StatisticsPen
from fontTools.ttLib import TTFont

from scripts.build_icons import FONTS, DrawingError, Icon, read_icons, write_font

# A drawing leaves 1/24 em free all round; the tip of a stroke may use half of that.
MARGIN = 20


@pytest.fixture(scope="module")
def font():
    with TTFont(FONTS / "icons.ttf") as file:
        yield file


@pytest.fixture(scope="module")
def glyph_names(font) -> dict[str, str]:
    points = points_in(FONTS)
    characters = font.getBestCmap()
    assert sorted(points.values()) == sorted(characters)
    return {name: characters[point] for name, point in points.items()}


def draw(folder: Path, shapes: str) -> Icon:
    """Build one icon on a 10 grid, where a unit is 100 font units."""
    sprite = f'<svg><symbol id="sample" viewBox="0 0 10 10">{shapes}</symbol></svg>'
    (folder / "sprite.svg").write_text(sprite, encoding="utf-8")
    [icon] = read_icons(folder)
    return icon


def points_in(folder: Path) -> dict[str, int]:
    return json.loads((folder / "icons.json").read_text(encoding="utf-8"))


def shapes_in(folder: Path) -> dict[str, tuple[float, ...]]:
    """Each glyph's width, and the amount, centre and spread of its ink, in font units.

    These hold whichever version of a library cut the curves and wrote the bytes.
    """
    shapes = {}
    with TTFont(folder / "icons.ttf") as file:
        glyphs, characters = file.getGlyphSet(), file.getBestCmap()
        for name, point in points_in(folder).items():
            glyph, ink = glyphs[characters[point]], StatisticsPen(glyphs)
            glyph.draw(ink)
            side = abs(ink.area) ** 0.5
            shapes[name] = (glyph.width, side, ink.meanX, ink.meanY, ink.stddevX, ink.stddevY)
    return shapes


def test_the_committed_font_has_the_shapes_of_a_fresh_build(tmp_path):
    shutil.copy(FONTS / "icons.json", tmp_path)
    write_font(read_icons(), tmp_path)
    fresh, committed = shapes_in(tmp_path), shapes_in(FONTS)
    stale = [
        name
        for name in fresh | committed
        if fresh.get(name, ()) != pytest.approx(committed.get(name, ()), abs=1)
    ]
    assert not stale, "run scripts/build_icons.py and commit both files"


def test_adding_or_dropping_an_icon_leaves_the_others_code_points_alone(tmp_path):
    def build(*names: str) -> dict[str, int]:
        square = draw(tmp_path, '<rect width="6" height="6"/>')
        write_font([replace(square, name=name) for name in names], tmp_path)
        return points_in(tmp_path)

    (tmp_path / "icons.json").write_text("{}")
    assert build("b", "d") == {"b": 0xF100, "d": 0xF101}
    assert build("a", "b", "d") == {"b": 0xF100, "d": 0xF101, "a": 0xF102}
    assert build("a", "c", "d") == {"d": 0xF101, "a": 0xF102, "c": 0xF103}


def test_no_two_icons_have_the_same_outline(font, glyph_names):
    outlines = defaultdict(list)
    for name, glyph_name in glyph_names.items():
        # A set, because the same shape may start at any of its points.
        outlines[frozenset(font["glyf"][glyph_name].coordinates)].append(name)
    assert [names for names in outlines.values() if len(names) > 1] == []


def test_every_glyph_stays_in_its_box(font, glyph_names):
    def clearance(glyph_name: str) -> int:
        glyph, line = font["glyf"][glyph_name], font["hhea"]
        advance, _ = font["hmtx"][glyph_name]
        return min(
            glyph.xMin, advance - glyph.xMax, glyph.yMin - line.descent, line.ascent - glyph.yMax
        )

    assert [name for name, glyph in glyph_names.items() if clearance(glyph) < MARGIN] == []


@pytest.mark.parametrize(("prefix", "ems"), [("weapon-", 2), ("unit-", 1), ("at-", 1)])
def test_icons_that_share_a_slot_share_a_width(font, glyph_names, prefix, ems):
    widths = {
        font["hmtx"][glyph][0] for name, glyph in glyph_names.items() if name.startswith(prefix)
    }
    assert widths == {ems * font["head"].unitsPerEm}


def test_white_erases_what_lies_under_it(tmp_path):
    icon = draw(tmp_path, '<rect width="6" height="6"/><rect width="2" height="6" fill="white"/>')
    assert icon.outline.bounds == pytest.approx((200, 250, 600, 850))


@pytest.mark.parametrize(
    ("shapes", "reason"),
    [
        ("", "nothing is drawn"),
        ("<text>A</text>", "unsupported element <text>"),
        ('<circle r="2" fill="red"/>', "fill is 'red'"),
        ('<circle r="2" opacity=".5"/>', "unsupported attribute opacity"),
        ('<circle r="2" transform="skewX(9)"/>', "unsupported transform skewX"),
        ('<use href="#sample"/>', "contains itself"),
    ],
)
def test_a_drawing_that_cannot_be_a_glyph_is_refused_by_name(tmp_path, shapes, reason):
    with pytest.raises(DrawingError, match=rf"sprite\.svg: sample: .*{reason}"):
        draw(tmp_path, shapes)
