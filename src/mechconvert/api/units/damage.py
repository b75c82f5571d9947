"""A unit's average damage at each distance, against a target with no defence."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from mechconvert.api.odds.attack import OddsByDistance, work_out_odds
from mechconvert.api.odds.request import OddsRequest
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.edition import Edition
from mechconvert.core.reading.inputs import NO_FILES, Upload
from mechconvert.units.catalog import Catalog
from mechconvert.units.unit import Unit
from mechconvert.units.unit_file import unit_text


class Damage(NamedTuple):
    """The average between two distances: firing all, and within what the unit can cool."""

    from_cm: int
    to_cm: int
    mean: Fraction
    cool: Fraction


@lru_cache(maxsize=32)
def damage_by_distance(unit: Unit, catalog: Catalog, edition: Edition) -> tuple[Damage, ...]:
    """The figures of `odds` for any unit, whether or not a name would find it."""
    request = OddsRequest(attacker=Upload("unit.toml", unit_text(unit).encode()), edition=edition)
    odds = work_out_odds(request, UnitFinder(catalog, files=NO_FILES))
    if not isinstance(odds, OddsByDistance) or not any(it.odds.mean for it in odds.stretches):
        return ()
    return tuple(
        Damage(each.from_cm, each.to_cm, each.odds.mean, cool.mean)
        for each, cool in zip(odds.stretches, odds.within_dissipation, strict=True)
    )


def side_by_side(*units: Sequence[Damage]) -> list[tuple[int, int, list[Fraction]]]:
    """Each stretch in which no unit's damage changes, with every unit's average."""
    edges = sorted({cm for unit in units for each in unit for cm in (each.from_cm, each.to_cm)})
    return [(near, far, [_from(near, unit) for unit in units]) for near, far in pairwise(edges)]


def _from(cm: int, unit: Sequence[Damage]) -> Fraction:
    return next((each.mean for each in unit if each.from_cm <= cm < each.to_cm), Fraction())
