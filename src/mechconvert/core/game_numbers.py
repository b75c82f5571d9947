"""The games' numbers, from our own catalog, as typed records."""

import tomllib
from functools import cache
from typing import Any, TypeVar, cast

from mechconvert.core.data import CATALOG
from mechconvert.core.reading.records import structure

T = TypeVar("T")


def game_numbers(name: str, record: type[T]) -> T:
    """`catalog/NAME.toml` as a record, read once."""
    return cast("T", _read(name, cast("Any", record)))


@cache
def _read(name: str, record: type[object]) -> object:
    return structure(tomllib.loads((CATALOG / f"{name}.toml").read_text(encoding="utf-8")), record)
