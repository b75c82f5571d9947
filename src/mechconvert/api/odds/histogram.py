"""A distribution drawn as a table with bars."""

from fractions import Fraction
from itertools import accumulate

from mechconvert.api.blocks import Table
from mechconvert.api.odds.wording import INDENT, bar, percent
from mechconvert.combat import Distribution
from mechconvert.core.messages import Message, message

_MOST_ROWS = 16
# Each tail this unlikely shares one row.
_TAIL = Fraction(1, 200)
_USUAL_TAIL = Fraction(1, 10)


def usual_range(results: Distribution) -> tuple[int, int]:
    """The results between which at least eight rolls in ten fall."""
    return _without_tails(results, _USUAL_TAIL)


def histogram(results: Distribution, name: Message) -> Table:
    """Each result's chance, in a few rows. Where there are many results, rows hold several."""
    low, high = _without_tails(results, _TAIL)
    if high < _MOST_ROWS:
        low = 0
    step = (high - low) // _MOST_ROWS + 1
    starts = [0, *range(low + step, high + 1, step)]
    if step > 1 and low == 0:
        starts = [0, *range(1, high + 1, step)]  # A miss is always worth its own row.
    tails = [*map(results.at_least, starts), Fraction()]
    ends = [*(start - 1 for start in starts[1:]), results.most]
    chances = [tails[at] - tails[at + 1] for at in range(len(starts))]
    rows = [
        (_span(start, end, results.most), percent(chance), percent(tail), bar(chance, max(chances)))
        for start, end, chance, tail in zip(starts, ends, chances, tails, strict=False)
        if chance
    ]
    header = (name, message("odds.column.chance"), message("odds.column.at-least"), "")
    return Table(header, rows, right=(0, 1, 2), indent=INDENT)


def _span(start: int, end: int, most: int) -> str:
    return str(start) if start == end else f"{start}+" if end == most else f"{start}–{end}"


def _without_tails(results: Distribution, tail: Fraction) -> tuple[int, int]:
    up_to = list(accumulate(results.ways))
    few = results.all_ways * tail
    low = next(result for result, ways in enumerate(up_to) if ways > few)
    return low, next(result for result, ways in enumerate(up_to) if ways >= up_to[-1] - few)
