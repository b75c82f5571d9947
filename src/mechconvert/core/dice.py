"""Exact chances of dice, in whole numbers: nothing here is rounded."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate
from math import gcd, lcm, prod
from operator import mul

from attrs import field, frozen

Faces = tuple[int, ...]
# How many dice show each of a die's low faces, lowest face first.
_Counts = tuple[int, ...]
# How many dice may be dropped, fewest first, each with its number of ways.
_Drops = tuple[tuple[int, int], ...]
# Up to this many like results are quicker to add one by one.
_FEW_TIMES = 4


def _lowest_terms(ways: Iterable[int]) -> tuple[int, ...]:
    found = list(ways)
    while not found[-1]:
        found.pop()
    common = gcd(*found)
    return tuple(found) if common == 1 else tuple(each // common for each in found)


@frozen
class Distribution:
    """The chance of each whole number from 0 up: `ways[n]` out of all the ways give n."""

    ways: tuple[int, ...] = field(converter=_lowest_terms)

    @classmethod
    def of(cls, results: Iterable[tuple[int, int]]) -> "Distribution":
        """From results, each with its number of ways. A result below 0 counts as 0."""
        ways = [0]
        for result, count in results:
            if result >= len(ways):
                ways += [0] * (result + 1 - len(ways))
            ways[result if result > 0 else 0] += count
        return cls(ways)

    @classmethod
    def mix(cls, parts: Iterable[tuple["Distribution", int]]) -> "Distribution":
        """One of several distributions, each picked in its number of ways."""
        found = list(parts)
        if len(found) == 1:
            return found[0][0]
        common = lcm(*(part.all_ways for part, _ in found))
        ways = [0] * max(len(part.ways) for part, _ in found)
        for part, picks in found:
            _add(ways, part.ways, 0, picks * (common // part.all_ways))
        return cls(ways)

    @cached_property
    def all_ways(self) -> int:
        """What `ways` is out of."""
        return sum(self.ways)

    @cached_property
    def mean(self) -> Fraction:
        """The average result."""
        return Fraction(sum(result * ways for result, ways in self), self.all_ways)

    @property
    def most(self) -> int:
        """The highest result that can come up."""
        return len(self.ways) - 1

    def chances(self) -> dict[int, Fraction]:
        """Every result that can come up, with its chance."""
        return {result: Fraction(ways, self.all_ways) for result, ways in self}

    def at_least(self, result: int) -> Fraction:
        """The chance of this result or a higher one."""
        return Fraction(sum(self.ways[max(result, 0) :]), self.all_ways)

    def map(self, rule: Callable[[int], int]) -> "Distribution":
        """The results after a rule has changed each."""
        return Distribution.of((rule(result), ways) for result, ways in self)

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return ((result, ways) for result, ways in enumerate(self.ways) if ways)

    def __add__(self, other: "Distribution") -> "Distribution":
        """The sum of two results that do not depend on each other."""
        short, long = (self, other) if self.most < other.most else (other, self)
        if not short.most:
            return long
        ways = [0] * (self.most + other.most + 1)
        for result, count in short:
            _add(ways, long.ways, result, count)
        return Distribution(ways)

    def __sub__(self, other: "Distribution") -> "Distribution":
        """One result less another, never below 0."""
        ways = [0] * len(self.ways)
        for taken, count in other:
            ways[0] += count * sum(self.ways[:taken])
            _add(ways, self.ways[taken:], 0, count)
        return Distribution(ways)


NOTHING = Distribution([1])


def is_low(face: int, faces: Faces) -> bool:
    """Whether a face is under its die's mean, and so worth rolling again."""
    return face * len(faces) < sum(faces)


@lru_cache(maxsize=4096)
def pool(
    faces: Faces, dice: int, *, rerolls: int = 0, drop: int | Distribution = 0
) -> Distribution:
    """The sum of some dice.

    Up to `rerolls` of the lowest dice under the mean are rolled again, all at once. Then the
    `drop` lowest are taken away: a number, or the result of another roll.
    """
    drops = ((drop, 1),) if isinstance(drop, int) else tuple(drop)
    return Distribution(_ways(faces, dice, min(rerolls, dice), drops))


def successes(chance: Fraction, tries: int) -> Distribution:
    """How many of some tries succeed."""
    good, bad = chance.numerator, chance.denominator - chance.numerator
    ways, choices = [], 1
    for count in range(tries + 1):
        ways.append(choices * good**count * bad ** (tries - count))
        choices = choices * (tries - count) // (count + 1)
    return Distribution(ways)


def total(parts: Mapping[Distribution, int]) -> Distribution:
    """The sum of results that do not depend on each other, each taken so many times."""
    often = {part: times for part, times in parts.items() if times > _FEW_TIMES}
    others = (part for part, times in parts.items() if part not in often for _ in range(times))
    return sum(others, _repeated(often) if often else NOTHING)


def _repeated(parts: Mapping[Distribution, int]) -> Distribution:
    """The same as adding them one by one, in a single pass over the result.

    Read ways as polynomials: the sum is F, the product of each P to the power n. Its derivative
    is the sum of each n P' F/P, which gives every term of F from the terms before it.
    """
    leasts = {part: next(iter(part))[0] for part in parts}
    powers = [(part.ways[leasts[part] :], times) for part, times in parts.items()]
    slopes = [[times * at * each for at, each in enumerate(p)][1:] for p, times in powers]
    # The latest terms of each F/P, newest first.
    quotients = [deque[int](maxlen=len(p) - 1) for p, _ in powers]
    ways = [prod(p[0] ** times for p, times in powers)]
    for result in range(1, sum((len(p) - 1) * times for p, times in powers) + 1):
        derivative = 0
        for (p, _), slope, quotient in zip(powers, slopes, quotients, strict=True):
            quotient.appendleft((ways[-1] - sum(map(mul, p[1:], quotient))) // p[0])
            derivative += sum(map(mul, slope, quotient))
        ways.append(derivative // result)
    return Distribution([0] * sum(leasts[part] * times for part, times in parts.items()) + ways)


def _add(ways: list[int], more: Sequence[int], start: int, times: int) -> None:
    for at, count in enumerate(more, start):
        ways[at] += count * times


@lru_cache(maxsize=16384)
def _ways(faces: Faces, dice: int, rerolls: int, drops: _Drops) -> Sequence[int]:
    """The ways to each sum, out of `len(faces) ** (dice + rerolls)` for each way to drop.

    Re-rolls touch only the low faces and drops take them first, so only those are counted one by
    one. The other dice are a smaller pool of the high faces, worked out in the same way.
    """
    ways = [0] * (max(faces) * max(dice - drops[0][0], 0) + 1)
    low = sorted({face for face in faces if is_low(face, faces)})
    if not low or drops[0][0] >= dice:
        for drop, picks in drops:
            ways[faces[0] * max(dice - drop, 0)] += picks * len(faces) ** (dice + rerolls)
    elif not rerolls and drops == ((0, 1),):
        fewer = _ways(faces, dice - 1, 0, drops)
        for face in set(faces):
            _add(ways, fewer, face, faces.count(face))
    else:
        # Counting the high faces from the least of them keeps their lists short.
        least = min(face for face in faces if face > low[-1])
        high = tuple(face - least for face in faces if face >= least)
        sides = tuple(faces.count(face) for face in low)
        rolls = _after_rerolls(sides, len(faces), dice, rerolls)
        for (lows, points, drop), count in _after_drops(rolls, low, dice, drops).items():
            start = points + least * (dice - lows - drop)
            _add(ways, _ways(high, dice - lows, 0, ((drop, 1),)), start, count)
    return ways


def _after_drops(
    rolls: dict[_Counts, int], low: list[int], dice: int, drops: _Drops
) -> dict[tuple[int, int, int], int]:
    """The ways to each: low dice rolled, the sum of those kept, and high dice still to drop."""
    found: dict[tuple[int, int, int], int] = defaultdict(int)
    by_lows: dict[int, int] = defaultdict(int)
    for counts, ways in rolls.items():
        highest_first: list[int] = []
        for face, count in zip(low, counts, strict=True):
            highest_first[:0] = [face] * count
        lows, sums = len(highest_first), list(accumulate(highest_first))
        by_lows[lows] += ways
        for drop, picks in drops:
            if drop >= lows:
                break
            found[lows, sums[lows - drop - 1], 0] += ways * picks
    # Once every low die is dropped, it no longer matters which they were.
    for lows, ways in by_lows.items():
        for drop, picks in drops:
            if drop >= lows:
                found[lows, 0, min(drop, dice) - lows] += ways * picks
    return found


@lru_cache(maxsize=256)
def _after_rerolls(
    sides: tuple[int, ...], all_sides: int, dice: int, rerolls: int
) -> dict[_Counts, int]:
    """The ways to each count of low faces, where a high die counts as one way."""
    waiting: list[dict[_Counts, int]] = [defaultdict(int) for _ in range(rerolls + 1)]
    for counts, ways in _first_roll(sides, dice).items():
        kept, again = _without_lowest(counts, rerolls)
        waiting[again][kept] += ways * all_sides ** (rerolls - again)
    found: dict[_Counts, int] = {}
    for joining in reversed(waiting):  # Those with the most dice still to roll start first.
        found = _with_one_more(found, sides)
        for counts, ways in joining.items():
            found[counts] += ways
    return found


@lru_cache(maxsize=256)
def _first_roll(sides: tuple[int, ...], dice: int) -> dict[_Counts, int]:
    return _with_one_more(_first_roll(sides, dice - 1), sides) if dice else {(0,) * len(sides): 1}


def _with_one_more(pools: dict[_Counts, int], sides: tuple[int, ...]) -> dict[_Counts, int]:
    found = defaultdict(int, pools)  # The new die is high.
    for at, count in enumerate(sides):
        for counts, ways in pools.items():
            found[(*counts[:at], counts[at] + 1, *counts[at + 1 :])] += ways * count
    return found


def _without_lowest(counts: _Counts, most: int) -> tuple[_Counts, int]:
    """The counts left after taking up to `most` of the lowest dice, and how many were taken."""
    kept, wanted = [], most
    for count in counts:
        kept.append(count - wanted if count > wanted else 0)
        wanted -= count - kept[-1]
    return tuple(kept), most - wanted
