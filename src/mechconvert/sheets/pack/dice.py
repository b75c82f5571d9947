"""The custom dice, as a look-up table for ordinary ones and as faces to cut out."""

from typing import NamedTuple

from mechconvert.army.numbers import army_numbers
from mechconvert.core.edition import DEFAULT_EDITION, Edition
from mechconvert.core.messages import Message, message
from mechconvert.sheets.dice_looks import Pip, pips
from mechconvert.units import Die, faces, symbols


class Face(NamedTuple):
    """One face: what is drawn on it, and the number or the word that it stands for."""

    pips: tuple[Pip, ...]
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
    named = [Face(pips(die, each), message(f"terms.symbol.{each}")) for each in symbols(die)]
    return tuple(named or (Face(pips(die, each), each) for each in faces(die, edition)))
