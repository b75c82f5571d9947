"""The figures that attack dice show, and what each is worth."""

from collections.abc import Mapping
from functools import cache

from mechconvert.city.choices import Faces, Score
from mechconvert.city.scenario import Reward
from mechconvert.city.terms import FACES, Bonus, Figure

ALIKE = {
    Figure.PAIR: 2,
    Figure.THREE_OF_A_KIND: 3,
    Figure.FOUR_OF_A_KIND: 4,
    Figure.FIVE_OF_A_KIND: 5,
    Figure.SIX_OF_A_KIND: 6,
}
IN_A_ROW = {Figure.STRAIGHT: 5, Figure.LONG_STRAIGHT: 6}
DICE_NEEDED = ALIKE | IN_A_ROW
_RANKS = {figure: rank for rank, figure in enumerate(Figure)}


def scores(red: Faces, white: Faces) -> tuple[Score, ...]:
    """Every figure among some dice, worst first. Three of a kind holds a pair too."""
    alike, in_a_row = _pattern(tuple(sorted(red + white)))
    return _scores(alike, in_a_row, max(_pattern(red)[0], _pattern(white)[0]))


@cache
def _pattern(faces: Faces) -> tuple[int, int]:
    """The most dice that are alike, and the most that run in a row."""
    runs = "".join("x" if face in faces else " " for face in FACES).split()
    return max(map(faces.count, FACES)), max(map(len, runs), default=0)


@cache
def _scores(alike: int, in_a_row: int, alike_in_one_colour: int) -> tuple[Score, ...]:
    found = tuple(
        Score(figure, figure in ALIKE and alike_in_one_colour >= ALIKE[figure])
        for figure in Figure
        if (alike if figure in ALIKE else in_a_row) >= DICE_NEEDED[figure]
    )
    return found or (Score(None),)


def reward_of(
    score: Score, figures: Mapping[Figure, Reward], needs: Figure
) -> tuple[int, tuple[Bonus, ...]]:
    """A score's damage and bonuses, against an enemy that only `needs` or better can hurt."""
    if score.figure is None:
        return 0, ()
    reward = figures[score.figure]
    damage = reward.damage if _RANKS[score.figure] >= _RANKS[needs] else 0
    return damage, reward.always + (reward.same_colour if score.same_colour else ())
