"""What attack dice are worth, exactly, when the best of them are kept for the re-roll."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations_with_replacement

from mechconvert.city.choices import Faces, Keep, RollDice, Score
from mechconvert.city.dice_figures import scores
from mechconvert.city.terms import FACES, Colour, Colours

# A row for each set of red faces, and in it a column for each set of white ones.
Grid = list[Sequence[float]]


@cache
def _hands(dice: int) -> dict[Faces, int]:
    """Every set of up to so many faces, the largest first, and its place in a grid."""
    sizes = range(dice, -1, -1)
    hands = (hand for size in sizes for hand in combinations_with_replacement(FACES, size))
    return {hand: at for at, hand in enumerate(hands)}


def _full_hands(dice: int) -> list[Faces]:
    return list(combinations_with_replacement(FACES, dice))


def _averaged(grid: Grid, dice: int) -> Grid:
    """Rows for whole hands, followed by the mean outcome of keeping only some dice."""
    rows, hands = list(grid), _hands(dice)
    for hand in list(hands)[len(rows) :]:
        larger = (rows[hands[tuple(sorted((*hand, face)))]] for face in FACES)
        # `added`, written out for the bot's busiest line.
        columns = zip(*larger, strict=True)
        rows.append([(a + b + c + d + e + f) / 6 for a, b, c, d, e, f in columns])
    return rows


def _best_kept(grid: Grid, dice: int) -> Grid:
    """For each whole hand, the best of the rows of the dice that could be kept from it."""
    rows, hands = list(grid), _hands(dice)
    for hand, at in reversed(hands.items()):
        if hand:
            smaller = {hands[hand[:n] + hand[n + 1 :]] for n in range(len(hand))}
            rows[at] = list(map(max, rows[at], *(rows[each] for each in smaller)))
    return rows[: len(_full_hands(dice))]


def _flipped(grid: Grid) -> Grid:
    return list(zip(*grid, strict=True))


class Odds:
    """Expected worths, given the worth of each score. Each table is worked out when first used."""

    def __init__(self, worth: Callable[[Score], float]) -> None:
        self._best = cache(lambda found: max(map(worth, found)))
        self._kept = cache(self._kept_grid)
        self.before_rolling = cache(self._before_rolling)

    def keeping(self, red: int, white: int) -> Callable[[Keep], float]:
        """The mean worth of keeping some of so many dice, and rolling the rest again."""
        grid, reds, whites = self._kept(red, white), _hands(red), _hands(white)
        return lambda kept: grid[reds[kept.red]][whites[kept.white]]

    def _kept_grid(self, red: int, white: int) -> Grid:
        whites = _full_hands(white)
        grid: Grid = [
            [self._best(scores(reds, each)) for each in whites] for reds in _full_hands(red)
        ]
        return _flipped(_averaged(_flipped(_averaged(grid, red)), white))

    def _before_rolling(self, dice: RollDice, allowed: Colours) -> float:
        grid = self._kept(dice.red, dice.white)
        sides = ((Colour.RED, dice.red), (Colour.WHITE, dice.white))
        for colour, count in sides:
            if allowed.allows(colour):
                grid = _best_kept(grid, count)
            grid = _flipped(grid[: len(_full_hands(count))])
        for _, count in sides:
            grid = _flipped(_averaged(grid, count)[-1:])
        return grid[0][0]
