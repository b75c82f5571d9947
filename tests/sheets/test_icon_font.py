"""The committed icon font is what its drawings give, and every glyph is fit to print."""

import json
from collections import defaultdict
from pathlib import Path

import pytest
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
    points = json.loads((FONTS / "icons.json").read_text(encoding="utf-8"))
    characters = font.getBestCmap()
    assert sorted(points.values()) == sorted(characters)
    return {name: characters[point] for name, point in points.items()}


def draw(folder: Path, shapes: str) -> Icon:
    """Build one icon on a 10 grid, where a unit is 100 font units."""
    sprite = f'<svg><symbol id="sample" viewBox="0 0 10 10">{shapes}</symbol></svg>'
    (folder / "sprite.svg").write_text(sprite, encoding="utf-8")
    [icon] = read_icons(folder)
    return icon


def test_the_committed_files_equal_a_fresh_build(tmp_path):
    write_font(read_icons(), tmp_path)
    stale = [
        name
        for name in ("icons.ttf", "icons.json")
        if (tmp_path / name).read_bytes() != (FONTS / name).read_bytes()
    ]
    assert not stale, "run scripts/build_icons.py and commit both files"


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
