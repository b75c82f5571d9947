"""The custom dice, as a look-up table for ordinary ones and as faces to cut out."""

from typing import NamedTuple

from mechconvert.army.numbers import army_numbers
from mechconvert.core.edition import DEFAULT_EDITION, Edition
from mechconvert.core.messages import Message, message
from mechconvert.units import Die, faces, symbols

# Where each pip's centre is on a face, as a share of its side.
_PIPS = {
    0: (),
    1: ((0.5, 0.5),),
    2: ((0.3, 0.3), (0.7, 0.7)),
    3: ((0.5, 0.28), (0.27, 0.72), (0.73, 0.72)),
    4: ((0.28, 0.28), (0.72, 0.28), (0.28, 0.72), (0.72, 0.72)),
    5: ((0.22, 0.22), (0.78, 0.22), (0.5, 0.5), (0.22, 0.78), (0.78, 0.78)),
}
_PIP_MM = {0: 0.0, 1: 8.0, 2: 5.2, 3: 5.0, 4: 4.8, 5: 3.7}


class Face(NamedTuple):
    """One face: its icon at each pip, and the number or the word that it stands for."""

    icon: str | None
    pips: tuple[tuple[float, float], ...]
    pip_mm: float
    reads: int | Message


class DieFaces(NamedTuple):
    """A die, its faces for a d6's 1 to 6, and how many of it are printed."""

    die: Die
    faces: tuple[Face, ...]
    copies: int


def dice(edition: Edition = DEFAULT_EDITION) -> list[DieFaces]:
    """All twelve dice."""
    copies = army_numbers().printed_dice
    return [DieFaces(die, _faces(die, edition), copies[die]) for die in Die]


def _faces(die: Die, edition: Edition) -> tuple[Face, ...]:
    if not symbols(die):
        return tuple(_face(f"face-{die}", number, number) for number in faces(die, edition))
    return tuple(
        _face(f"face-{symbol}", int(symbol != "blank"), message(f"terms.symbol.{symbol}"))
        for symbol in symbols(die)
    )


def _face(icon: str, pips: int, reads: int | Message) -> Face:
    return Face(icon if pips else None, _PIPS[pips], _PIP_MM[pips], reads)
