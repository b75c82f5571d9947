"""Dice are a function, so that a test can script them and a seed can repeat them."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")
Die = Callable[[], int]

FACES = range(1, 7)


def seeded_die(random: Random) -> Die:
    """A D6. `Random.random` is the one method whose sequence Python promises to keep."""
    fraction = random.random
    return lambda: int(fraction() * 6) + 1


def picked(entries: Sequence[T], roll: int) -> T:
    """The entry that a roll picks, when the faces are shared out equally."""
    return entries[(roll - 1) * len(entries) // 6]


def faces_text(number: int, count: int) -> str:
    """The faces that pick entry `number` (from 0) of `count`: "3-4"."""
    share = 6 // count
    return f"{number * share + 1}-{(number + 1) * share}"
