"""Fit the prices of the cost estimate to the author's mechs and vehicles.

    python scripts/fit_cost.py           prints the prices and their leave-one-out error
    python scripts/fit_cost.py --write   also saves them in catalog/conversion/cost.toml

The fit makes the relative error small. It weighs down the few prices that are far from the
rest, and lets no price but the base go below zero.
"""

import statistics
import sys
from collections.abc import Sequence

from mechconvert.conversion.cost import amounts, cost_from
from mechconvert.core.data import CATALOG
from mechconvert.units import Catalog

Example = tuple[dict[str, float], int]

FREE = "base"
# An error under this counts in full; a larger one counts in proportion, not as its square.
TOLERANCE = 0.1
REWEIGHTINGS = 8
SWEEPS = 400
MEANINGS = {
    "firepower": "each point of firepower",
    "fast_firepower": "and again for each 10 cm of move",
    "boxes": "each box of armour, structure or shield",
    "fast_boxes": "and again for each 10 cm of move",
    "dissipation": "each point of dissipation",
    "jump": "each cm of jump",
    "gear": "each trait in battle_gear",
    "base": "once",
}


def examples() -> list[Example]:
    return [(amounts(unit), unit.cost) for unit in Catalog().units if not unit.is_infantry]


def fit(known: Sequence[Example]) -> dict[str, float]:
    """Least squares by coordinate descent, re-weighted to shrug off outliers."""
    names = list(known[0][0])
    rows = [[has[name] / cost for name in names] for has, cost in known]
    columns = range(len(names))
    prices, weights = [0.0] * len(names), [1.0] * len(rows)
    for _ in range(REWEIGHTINGS + 1):
        weighed = list(zip(weights, rows, strict=True))
        gram = [[sum(w * r[i] * r[j] for w, r in weighed) for j in columns] for i in columns]
        target = [sum(w * r[i] for w, r in weighed) for i in columns]
        for _ in range(SWEEPS):
            for i in columns:
                best = prices[i] + (target[i] - _dot(gram[i], prices)) / gram[i][i]
                prices[i] = best if names[i] == FREE else max(0.0, best)
        weights = [1 / max(abs(_dot(row, prices) - 1), TOLERANCE) for row in rows]
    return {name: round(price, 3) for name, price in zip(names, prices, strict=True)}


def _dot(a: Sequence[float], b: Sequence[float]) -> float:
    return sum(x * y for x, y in zip(a, b, strict=True))


def left_out_errors(known: list[Example]) -> list[float]:
    """Each unit's relative error, priced by a fit that never saw it."""
    return [
        abs(
            cost_from(has, fit(known[:at] + known[at + 1 :]), armed=has["firepower"] > 0) / cost - 1
        )
        for at, (has, cost) in enumerate(known)
    ]


def main() -> None:
    known = examples()
    errors = sorted(left_out_errors(known))
    table = "[prices]\n# Written by scripts/fit_cost.py. Points for:\n" + "".join(
        f"{name} = {price}  # {MEANINGS[name]}\n" for name, price in fit(known).items()
    )
    most = errors[len(errors) * 9 // 10]
    print(table)
    print(
        f"Leave-one-out error over {len(errors)} units: median {statistics.median(errors):.1%}, "
        f"mean {statistics.mean(errors):.1%}, nine in ten within {most:.0%}"
    )
    if "--write" in sys.argv:
        path = CATALOG / "conversion" / "cost.toml"
        path.write_text(path.read_text("utf-8").partition("[prices]")[0] + table, "utf-8")


if __name__ == "__main__":
    main()
