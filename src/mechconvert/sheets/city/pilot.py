"""A pilot's sheet: the mecha, the skill grid, the attack zone and the figures."""

from math import ceil

from attrs import frozen

from mechconvert.city.dice_figures import ALIKE, IN_A_ROW
from mechconvert.city.scenario import AttackDice, Mecha
from mechconvert.city.terms import DIFFERENCES, Colours, Figure
from mechconvert.sheets.city.wording import Wording

# Lengths are millimetres. The mecha's panel has what the rest of the page leaves.
_ALL_BUT_THE_MECHA = 198.0
_PART_WIDTH, _PART_WORDS = 60.0, 11.0
_BOX_PITCHES = (9.3, 7.5, 6.0, 5.0)


@frozen
class FigureRow:
    """A figure, with dice that show an example of it."""

    figure: Figure
    example: tuple[int, ...]
    damage: int
    same_colour: str
    always: str


@frozen
class PilotView:
    """What every pilot's sheet shows."""

    mecha: Mecha
    mecha_height: float
    box_pitch: float
    dice: list[tuple[int, AttackDice]]
    rerolls: list[tuple[str, Colours]]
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
            _example(figure),
            reward.damage,
            words.bonuses(reward.same_colour),
            words.bonuses(reward.always),
        )
        for figure, reward in ((figure, mecha.figures[figure]) for figure in Figure)
    ]
    dice = [(difference, mecha.dice[difference]) for difference in DIFFERENCES]
    pitch = next(fitting, _BOX_PITCHES[-1])
    return PilotView(mecha, mecha_height, pitch, dice, _bands(mecha), figures)


def _example(figure: Figure) -> tuple[int, ...]:
    if figure in IN_A_ROW:
        return tuple(range(1, IN_A_ROW[figure] + 1))
    return (ALIKE[figure],) * ALIKE[figure]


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
