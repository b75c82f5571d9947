"""The cost of a base of infantry, by our own formula. It is exact: halves go up."""

from fractions import Fraction

from mechconvert.conversion.infantry_rules import rules
from mechconvert.conversion.steps import RULING, Step, nearest
from mechconvert.core.messages import message
from mechconvert.units.rulebook import faces
from mechconvert.units.terms import Die, Keyword
from mechconvert.units.unit import MOST_COST, Unit
from mechconvert.units.weapon import Weapon


def firepower(weapon: Weapon) -> Fraction:
    """Its die's mean, times its dice over every centimetre of its range."""
    reach = sum(band.dice * (band.to_cm - band.from_cm) for band in weapon.bands)
    die = faces(weapon.die)
    pips = rules().cost.artillery_pips if weapon.die is Die.ARTILLERY else sum(die)
    power = Fraction(pips, len(die)) * reach * weapon.shots
    return power / 2 if Keyword.ONE_SHOT in weapon.keywords else power


def base_cost_step(unit: Unit) -> Step:
    """The estimate for one base, with its bill."""
    prices = rules().cost
    fire = sum(firepower(row.weapon) * row.count for row in unit.weapons)
    bill: dict[str, float | Fraction] = {
        "base": prices.base,
        "firepower": Fraction(fire) / prices.firepower_per_point,
        "defence": prices.defence_die * unit.defence.walk,
        "jump": prices.jump * (unit.jump_cm > 0),
        "traits": prices.trait * len(set(prices.paid_traits) & set(unit.traits)),
        "boxes": prices.box * max(0, unit.boxes - prices.free_boxes),
    }
    total = sum((Fraction(points) for points in bill.values()), Fraction(0))
    cost = min(max(prices.least, nearest(total)), MOST_COST)
    shown = {name: float(points) for name, points in bill.items()}
    return Step("cost", message("infantry.bill", least=prices.least, **shown), cost, RULING)
