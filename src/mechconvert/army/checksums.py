"""Short codes that show whether a catalog, a unit or a force has changed."""

import hashlib
import json
from functools import lru_cache

from attrs import evolve

from mechconvert.core.names import slug, squeezed
from mechconvert.units import Catalog, Unit, unit_text


def short_code(value: object, groups: int) -> str:
    """A code of so many `groups` of four digits, for anything that JSON can hold."""
    digits = hashlib.sha256(json.dumps(value).encode()).hexdigest().upper()
    return "-".join(digits[at * 4 : at * 4 + 4] for at in range(groups))


def same_code(one: str, other: str) -> bool:
    """Whether two codes are the same, however they were typed."""
    return squeezed(one) == squeezed(other)


def catalog_fingerprint(catalog: Catalog) -> str:
    """A code for the names and prices of the author's units. A player's own add nothing to it."""
    authors = Catalog()
    prices = [
        (slug(unit.name), unit.cost)
        for unit in catalog.units
        if catalog.source(unit) == "catalog" or authors.exactly(unit.name)
    ]
    return short_code(sorted(prices), 3)


@lru_cache(maxsize=1024)
def unit_fingerprint(unit: Unit) -> str:
    """A code for all that a unit can do. Its price, its picture and its origin are left out."""
    bare = evolve(
        unit.unadjusted,
        name=slug(unit.name) or unit.name,
        other_names=(),
        cost=1,
        cost_estimated=False,
        classic=None,
        silhouette=None,
    )
    lines = unit_text(bare).splitlines()
    return short_code([line for line in lines if line and not line.startswith("#")], 4)
