"""The dice stay apart in grey and to colour-blind eyes."""

import math
from itertools import combinations

import pytest
from defusedxml import ElementTree
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFont

from mechconvert.sheets.dice_looks import DIE_COLOURS, die_svg, face_svg, pips
from mechconvert.sheets.fonts import ICONS, icons
from mechconvert.units import Die, Edition, faces, symbols
from mechconvert.units.weapon import WEAPON_DICE

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
EYES = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
# From linear sRGB to XYZ, with white at 1, 1, 1.
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


def times(matrix, vector):
    return [max(sum(a * b for a, b in zip(row, vector, strict=True)), 0) for row in matrix]


def xyz(die, eye):
    shares = [part / 255 for part in ImageColor.getrgb(DIE_COLOURS[die])]
    linear = [it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in shares]
    return times(TO_XYZ, times(EYES[eye], linear))


def lab(die, eye):
    x, y, z = (it ** (1 / 3) if it > 0.008856 else 7.787 * it + 16 / 116 for it in xyz(die, eye))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def ink(die):
    """The die in black and white, at about the pixels that a child's eye gets from 5 mm."""
    picture = Image.new("1", (32, 32))
    ImageDraw.Draw(picture).text(
        (0, 0), icons()[f"die-{die}"], 1, ImageFont.truetype(ICONS.path, 32)
    )
    return picture


@pytest.mark.parametrize("eye", EYES)
def test_the_weapon_dice_differ_in_colour_to_every_eye(eye):
    # A difference of about 2 in CIELAB can just be seen.
    apart = {
        pair: math.dist(*(lab(it, eye) for it in pair)) for pair in combinations(WEAPON_DICE, 2)
    }
    assert {pair: gap for pair, gap in apart.items() if gap < 15} == {}


def test_every_die_stands_out_from_the_paper_in_grey():
    # WCAG asks 3 to 1 of a drawing.
    assert [die for die in Die if 1.05 / (xyz(die, "usual")[1] + 0.05) < 3] == []


def test_any_two_dice_differ_in_a_quarter_of_their_ink_with_no_colour_at_all():
    def differing(one, other):
        either, one_only = ImageChops.logical_or(one, other), ImageChops.logical_xor(one, other)
        return one_only.histogram()[-1] / either.histogram()[-1]

    shares = {pair: differing(*map(ink, pair)) for pair in combinations(Die, 2)}
    assert {pair: share for pair, share in shares.items() if share < 0.25} == {}


@pytest.mark.parametrize("die", Die)
def test_every_face_is_drawn_in_its_dies_colour_and_shape(die):
    shape = ElementTree.fromstring(die_svg(die)).find(".//{*}path").get("d")
    for face in symbols(die) or {it for edition in Edition for it in faces(die, edition)}:
        drawing = ElementTree.fromstring(face_svg(die, face))
        shapes = [path.get("d") for path in drawing.findall(".//{*}path")]
        assert drawing[0].get("fill") == DIE_COLOURS[die]
        assert shapes.count(shape) == (face != "blank" if symbols(die) else face)
        assert all(0 < it.x < it.x + it.size < 1 > it.y + it.size for it in pips(die, face))
