"""How each die looks, wherever it shows: a colour, and a shape that tells it without the colour.

On a page, a die is the icon `die-NAME` in an element of the class `die-NAME`, and a face is its
`pips`. Where our fonts and style are not at hand, `die_svg` and `face_svg` draw the same.
"""

from collections.abc import Mapping
from typing import NamedTuple

from mechconvert.sheets.fonts import icon_outline
from mechconvert.units.terms import Die

DIE_COLOURS: Mapping[Die, str] = {
    Die.ARTILLERY: "#6a2c9e",
    Die.MISSILE: "#c81e1e",
    Die.LASER: "#00966e",
    Die.PARTICLE: "#1e8cf0",
    Die.HEAT: "#dd7a00",
    Die.MELEE: "#16202a",  # The rulebook calls it the black die.
    Die.ANTI_MISSILE: "#12a0b8",
    Die.DEFENCE: "#17567f",
    Die.COVER: "#6e4318",
    Die.LOCATION: "#66707a",
    Die.SIDE: "#7d8a1e",
    Die.CRITICAL: "#e0409a",
}

# For each number, the size of its pips and their centres.
_NUMBERS = {
    1: (0.62, ((0.5, 0.5),)),
    2: (0.42, ((0.3, 0.3), (0.7, 0.7))),
    3: (0.39, ((0.5, 0.29), (0.29, 0.7), (0.71, 0.7))),
    4: (0.37, ((0.29, 0.29), (0.71, 0.29), (0.29, 0.71), (0.71, 0.71))),
    5: (0.29, ((0.23, 0.23), (0.77, 0.23), (0.5, 0.5), (0.23, 0.77), (0.77, 0.77))),
}


class Pip(NamedTuple):
    """An icon on a face. Its top left corner and its size are shares of the face's side."""

    icon: str
    x: float
    y: float
    size: float


def pips(die: Die, face: int | str) -> tuple[Pip, ...]:
    """What a face shows: so many of the die's shape, or a symbol with the shape in a corner."""
    if face in (0, "blank"):
        return ()
    if isinstance(face, str):
        return Pip(f"die-{die}", 0.07, 0.07, 0.25), Pip(f"face-{face}", 0.3, 0.3, 0.63)
    size, centres = _NUMBERS[face]
    return tuple(Pip(f"die-{die}", x - size / 2, y - size / 2, size) for x, y in centres)


def die_svg(die: Die) -> str:
    """The die's shape in its colour, as a square SVG that needs nothing else."""
    return _svg(die, _path(Pip(f"die-{die}", 0, 0, 1)))


def face_svg(die: Die, face: int | str) -> str:
    """One of the die's `faces` or `symbols`, as a square SVG that needs nothing else."""
    frame = (
        '<rect x="2.5" y="2.5" width="95" height="95" rx="12" fill="#fff"'
        f' stroke="{DIE_COLOURS[die]}" stroke-width="5"/>'
    )
    return _svg(die, frame + "".join(map(_path, pips(die, face))))


def _path(pip: Pip) -> str:
    place = f"translate({100 * pip.x:.1f} {100 * pip.y:.1f}) scale({pip.size / 10:.4f})"
    return f'<path transform="{place}" d="{icon_outline(pip.icon)}"/>'


def _svg(die: Die, shapes: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<g fill="{DIE_COLOURS[die]}">{shapes}</g></svg>'
    )
