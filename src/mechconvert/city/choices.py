"""The choices that the rules put to a player. A player is handed the legal ones, and picks one."""

from collections.abc import Mapping

from attrs import frozen

from mechconvert.city.terms import Colour, Figure, Part, Space

__all__ = [
    "Choice",
    "CrossBox",
    "Draw",
    "Keep",
    "PlaceBlack",
    "PlacePair",
    "RollDice",
    "Score",
    "TakeDamage",
    "Unlock",
    "UseSkill",
]

Faces = tuple[int, ...]


@frozen
class PlacePair:
    """Put one die of a colour in the enemy's attack zone, and the other in the pilot's own."""

    colour: Colour
    enemy: int
    own: int


@frozen
class PlaceBlack:
    """Put the black die on a space."""

    space: Space
    face: int


@frozen
class TakeDamage:
    """Cross out boxes of the mecha's parts."""

    parts: Mapping[Part, int]


@frozen
class Draw:
    """Outline a shape on the map. `game.board.squares(draw.bits)` gives its rows and columns."""

    bits: int


@frozen
class CrossBox:
    """Cross out a box of the skill grid, counting from 0."""

    row: int
    column: int


@frozen
class RollDice:
    """Attack with so many dice of each colour."""

    red: int
    white: int


@frozen
class Keep:
    """Keep these attack dice, and roll the others again."""

    red: Faces
    white: Faces


@frozen
class UseSkill:
    """Fill in a skill's circle to change a die. It `becomes` None when it is rolled again."""

    skill: int
    circle: int
    colour: Colour
    face: int
    becomes: int | None


@frozen
class Score:
    """End the attack with a figure, or with None when the dice show none."""

    figure: Figure | None
    same_colour: bool = False


@frozen
class Unlock:
    """Gain a skill without completing its line."""

    skill: int


Choice = (
    PlacePair
    | PlaceBlack
    | TakeDamage
    | Draw
    | CrossBox
    | RollDice
    | Keep
    | UseSkill
    | Score
    | Unlock
)
