"""Where the lines and marks of a chart of damage by distance go."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from attrs import frozen

from mechconvert.api.blocks import Table
from mechconvert.api.odds.wording import average
from mechconvert.api.units.damage import Damage, side_by_side
from mechconvert.core.messages import message

# The plot's edges, in the 400 by 220 picture of templates/web/units/parts.html.j2.
_LEFT, _RIGHT, _TOP, _FOOT = 34, 386, 12, 182
_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 50_000)


@frozen
class Chart:
    """Each line's name and points, each axis's figures and places, and the same as a table."""

    lines: list[tuple[object, str]]
    across: list[tuple[int, float]]
    up: list[tuple[int, float]]
    table: Table


def chart(*named: tuple[object, Sequence[Damage]]) -> Chart | None:
    """A chart with a stepped line for each name; none if nothing does any damage."""
    if not (rows := side_by_side(*(damage for _, damage in named))):
        return None
    across = _scale(rows[-1][1], 10)
    up = _scale(max(mean for *_, means in rows for mean in means), 5)

    def x(cm: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * cm / across[-1], 1)

    def y(mean: Fraction | int) -> float:
        return round(_FOOT - (_FOOT - _TOP) * float(mean) / up[-1], 1)

    def points(damage: Sequence[Damage]) -> str:
        tops = [(cm, each.mean) for each in damage for cm in (each.from_cm, each.to_cm)]
        corners = [(tops[0][0], Fraction()), *tops, (tops[-1][0], Fraction())] if tops else []
        return " ".join(f"{x(cm)},{y(mean)}" for cm, mean in corners)

    table = Table(
        [message("odds.column.distance"), *(name for name, _ in named)],
        [[f"{near}–{far} cm", *map(average, means)] for near, far, means in rows],
        right=range(1, len(named) + 1),
    )
    lines = [(name, points(damage)) for name, damage in named]
    return Chart(lines, [(cm, x(cm)) for cm in across], [(it, y(it)) for it in up], table)


def _scale(highest: Fraction | int, most_steps: int) -> range:
    step = next((it for it in _STEPS if it * most_steps >= highest), _STEPS[-1])
    return range(0, ceil(highest / step) * step + 1, step)
