"""Estimating a cost. The rulebook has no formula (§4.8), so this follows the author's prices.

The estimate is a bill: so many points for each thing that the unit has. No price is negative,
so more of anything never costs less. `scripts/fit_cost.py` finds the prices.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from attrs import frozen

from mechconvert.conversion.steps import Step
from mechconvert.core.game_numbers import game_numbers
from mechconvert.core.messages import message
from mechconvert.units.rulebook import faces
from mechconvert.units.terms import Keyword, Trait
from mechconvert.units.unit import MOST_COST, Unit
from mechconvert.units.weapon import Weapon, WeaponRow


@frozen
class _Settings:
    usual_range_cm: float
    reroll_damage: float
    one_shot_share: float
    spare_heat: float
    least_armed: int
    cheap_share: float
    battle_gear: tuple[Trait, ...]


@frozen
class Tariff:
    """`catalog/conversion/cost.toml`, which explains each field."""

    settings: _Settings
    prices: Mapping[str, float]


class Assets(NamedTuple):
    """All that the bill counts. A conversion knows it before there is a unit to give a cost."""

    weapons: Sequence[WeaponRow]
    has_heat: bool
    dissipation: int
    boxes: int
    shield_boxes: int
    move_cm: int
    jump_cm: int
    traits: Sequence[Trait]


@cache
def tariff() -> Tariff:
    """The estimate's settings and prices."""
    return game_numbers("conversion/cost", Tariff)


@lru_cache(maxsize=4096)
def _shots(weapon: Weapon, count: int) -> tuple[float, int, int]:
    """One shot's punch and heat, and how many such shots there are in a turn."""
    return _punch(weapon), weapon.heat, count * weapon.shots


def _punch(weapon: Weapon) -> float:
    """One shot's average damage, weighed by how much of the table each band covers."""
    per_die = sum(faces(weapon.die)) / len(faces(weapon.die))
    bonus = weapon.modifier + tariff().settings.reroll_damage * (Keyword.REROLL in weapon.keywords)
    damage = sum(
        max(0, band.dice * per_die + bonus) * (band.to_cm - band.from_cm + (band.from_cm == 1))
        for band in weapon.bands
        if band.dice
    )
    share = tariff().settings.one_shot_share if Keyword.ONE_SHOT in weapon.keywords else 1
    return share * damage / tariff().settings.usual_range_cm


def firepower(unit: Unit | Assets) -> float:
    """What its weapons do in a turn, a mech firing the best for their heat until it is too hot."""
    shots = [_shots(row.weapon, row.count) for row in unit.weapons]
    if not unit.has_heat:
        return sum(punch * count for punch, _, count in shots)
    total, spare = 0.0, unit.dissipation + tariff().settings.spare_heat
    for punch, heat, count in sorted(shots, key=lambda shot: shot[1] / (shot[0] or 1e-9)):
        # Part of a shot counts, so that one more weapon can never crowd out a better choice.
        fired = min(count, spare / heat) if heat else count
        total, spare = total + fired * punch, spare - fired * heat
    return total


def amounts(unit: Unit | Assets) -> dict[str, float]:
    """How much the unit has of each thing that is priced."""
    fire, boxes, pace = firepower(unit), unit.boxes + unit.shield_boxes, unit.move_cm / 10
    return {
        "firepower": fire,
        "fast_firepower": fire * pace,
        "boxes": boxes,
        "fast_boxes": boxes * pace,
        "dissipation": unit.dissipation,
        "jump": unit.jump_cm,
        "gear": len(set(unit.traits).intersection(tariff().settings.battle_gear)),
        "base": 1,
    }


def cost_from(has: Mapping[str, float], prices: Mapping[str, float], *, armed: bool = False) -> int:
    """The bill's total, as a whole cost of at least 1. An `armed` unit has a cheap end."""
    total = _total(has, prices)
    return _whole(max(total, _cheap_end(total, prices)) if armed else total)


def _total(has: Mapping[str, float], prices: Mapping[str, float]) -> float:
    return sum(amount * prices[name] for name, amount in has.items())


def _cheap_end(total: float, prices: Mapping[str, float]) -> float:
    """The bill has a negative base, so under the author's cheapest units it would run to nothing.

    There a gentler line takes over, which starts at the least that an armed unit is worth.
    """
    settings = tariff().settings
    return settings.least_armed + settings.cheap_share * (total - prices["base"])


def _whole(total: float) -> int:
    return min(max(1, int(total + 0.5)), MOST_COST)


def estimate_cost(unit: Unit) -> int:
    """What the author would probably charge for a unit."""
    return cost_step(unit).result


def fresh_estimate(unit: Unit) -> int | None:
    """The estimate for a unit whose cost no longer fits its figures.

    A cost that is the plain bill still fits: files were saved with it before the cheap end.
    """
    estimate = estimate_cost(unit)
    plain = estimate if unit.is_infantry else cost_from(amounts(unit), tariff().prices)
    return None if unit.cost in (estimate, plain) else estimate


def cost_step(unit: Unit | Assets) -> Step:
    """The estimate, with its bill."""
    if isinstance(unit, Unit) and unit.is_infantry:
        from mechconvert.conversion.infantry_cost import base_cost_step

        return base_cost_step(unit)
    has, prices = amounts(unit), tariff().prices
    points = {name: float(amount * prices[name]) for name, amount in has.items()}
    bill = message(
        "conversion.bill", speed=points["fast_firepower"] + points["fast_boxes"], **points
    )
    total = sum(points.values())
    if unit.weapons and (cheap := _cheap_end(total, prices)) > total:
        bill = message(
            "conversion.cheap-end",
            bill=bill,
            least=tariff().settings.least_armed,
            share=tariff().settings.cheap_share,
            points=total - prices["base"],
        )
        total = cheap
    return Step("cost", bill, _whole(total), "4.8")
