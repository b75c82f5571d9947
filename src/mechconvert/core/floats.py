"""Arithmetic that gives the same last digit on every Python, so that a seed gives one game."""

from collections.abc import Iterable
from functools import reduce
from operator import add


def added(values: Iterable[float]) -> float:
    """Floats added from left to right. `sum` rounds them otherwise from Python 3.12 on."""
    return reduce(add, values, 0.0)
