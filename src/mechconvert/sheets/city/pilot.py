"""A pilot's sheet: the mecha, the skill grid, the attack zone and the figures."""

from math import ceil

from attrs import frozen

from mechconvert.city.dice_figures import ALIKE, IN_A_ROW
from mechconvert.city.scenario import AttackDice, Mecha
from mechconvert.city.terms import DIFFERENCES, FACES, Colours, Figure, Part
from mechconvert.sheets.city.pictures import Faces, Spot, faces
from mechconvert.sheets.city.skills import SkillGrid, skill_grid
from mechconvert.sheets.city.wording import Wording

# Lengths are millimetres. The mecha's panel has what the rest of the page leaves.
_ALL_BUT_THE_MECHA = 198.0
_PART_WIDTH, _PART_WORDS = 60.0, 11.0
_BOX_PITCHES = (9.3, 7.5, 6.0, 5.0)
_PICTURE_WIDTH = 69


@frozen
class FigureRow:
    """A figure, with dice that show it: one example, or every straight."""

    figure: Figure
    examples: list[Faces]
    damage: int
    same_colour: str
    always: str


@frozen
class PilotView:
    """What every pilot's sheet shows."""

    mecha: Mecha
    mecha_height: float
    picture: Spot
    picture_view: Spot
    parts: dict[Part, Spot]
    box: float
    skills: SkillGrid
    # Each difference, its dice, and whether they are so many that they must be drawn smaller.
    dice: list[tuple[int, AttackDice, bool]]
    rerolls: list[tuple[str, Colours]]
    reroll_height: float
    figures: list[FigureRow]


def pilot_view(words: Wording, height: float) -> PilotView:
    """The sheet for a page so high."""
    mecha = words.scenario.mecha
    mecha_height = height - _ALL_BUT_THE_MECHA
    room, most = (mecha_height - 6) / 2 - _PART_WORDS, max(mecha.parts.values())
    fitting = (p for p in _BOX_PITCHES if ceil(most / (_PART_WIDTH // p)) * p <= room)
    figures = [
        FigureRow(
            figure,
            [faces(example, 5) for example in _examples(figure)],
            reward.damage,
            words.bonuses(reward.same_colour),
            words.bonuses(reward.always),
        )
        for figure, reward in ((figure, mecha.figures[figure]) for figure in Figure)
    ]
    dice = [(difference, mecha.dice[difference]) for difference in DIFFERENCES]
    size = min(mecha_height - 6, 76)
    top = (mecha_height - size) / 2
    # The drawing is 100 units high, and centred on 50.
    units_across = 100 * _PICTURE_WIDTH / size
    upper, lower = (top + size * share - 5.15 for share in (0.1, 0.6))
    return PilotView(
        mecha=mecha,
        mecha_height=mecha_height,
        picture=(62.5, top, _PICTURE_WIDTH, size),
        picture_view=(50 - units_across / 2, 0, units_across, 100),
        parts={
            Part.HEAD: (2.5, upper, 60),
            Part.TORSO: (131.5, upper, 60),
            Part.ARMS: (2.5, lower, 60),
            Part.LEGS: (131.5, lower, 60),
        },
        box=next(fitting, _BOX_PITCHES[-1]) - 1,
        skills=skill_grid(mecha.skills),
        dice=[(key, row, row.red + row.white + row.any > 7) for key, row in dice],
        rerolls=_bands(mecha),
        reroll_height=min(42 / len(mecha.rerolls), 10.5),
        figures=figures,
    )


def _examples(figure: Figure) -> list[tuple[int, ...]]:
    if figure in IN_A_ROW:
        length = IN_A_ROW[figure]
        return [tuple(FACES[at : at + length]) for at in range(len(FACES) - length + 1)]
    return [(ALIKE[figure],) * ALIKE[figure]]


def _bands(mecha: Mecha) -> list[tuple[str, Colours]]:
    rows, low = [], 0
    for band in mecha.rerolls:
        if band is mecha.rerolls[-1]:
            sums = f"{low}+"
        else:
            sums = f"{low}–{band.up_to}" if band.up_to > low else str(low)
        rows.append((sums, band.dice))
        low = band.up_to + 1
    return rows
