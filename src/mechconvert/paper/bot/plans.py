"""The quickest way to destroy each enemy with what still works, in tables that fill as asked."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from mechconvert.paper.abilities import Abilities, Mounted
from mechconvert.paper.actions import Move
from mechconvert.paper.bot import weights
from mechconvert.paper.bot.defence import dice_rates
from mechconvert.paper.bot.offence import (
    HOPELESS,
    firing_rings,
    outcomes,
    shooting_time,
    steps_to_aim,
)
from mechconvert.paper.chassis import Location
from mechconvert.paper.enemies import Enemy
from mechconvert.paper.radar import Space
from mechconvert.paper.weapons import Keyword, Weapon

# An attack, the ring of its target, whether it has Combo, and its haste.
ShotAt = tuple[Mounted, int, bool, int]


class Plan(NamedTuple):
    """One way to destroy an enemy: the moves to aim a weapon, then its time by hit points."""

    steps: tuple[Mapping[Space, float], ...]
    shooting: tuple[float, ...]


class _Best(dict[Space, tuple[float, tuple[float, ...] | None]]):
    """By an enemy's space: the least time to destroy it, and that plan's time by hit points."""

    __slots__ = ("asked",)
    # The plans, the 'mech's stance, the time of a step and the enemy's hit points.
    asked: tuple[list[Plan], bool, float, int]

    def __missing__(self, space: Space) -> tuple[float, tuple[float, ...] | None]:
        plans, squatting, step_time, hit_points = self.asked
        least, best = 3 * HOPELESS, None
        for steps, shooting in plans:
            time = steps[squatting][space] * step_time + shooting[hit_points]
            if time < least:
                least, best = time, shooting
        self[space] = found = least, best
        return found


class _Shots(dict[ShotAt, tuple[float, ...]]):
    """The chance that a shot leaves an enemy with each number of hit points."""

    def __init__(self, enemy: Enemy, hit_points: int) -> None:
        self._target = enemy, hit_points

    def __missing__(self, shot: ShotAt) -> tuple[float, ...]:
        mounted, *how = shot
        self[shot] = left = outcomes(mounted.weapon, mounted.attack.row, *self._target, *how)
        return left


class Quarry:
    """An enemy with so many hit points. Each pair is for a standing 'mech, then a squatting one."""

    __slots__ = ("best", "exposure", "rates", "shots")

    def __init__(self, plans: list[Plan], step_time: float, enemy: Enemy, hit_points: int) -> None:
        self.rates, self.exposure, self.shots = _about(enemy, hit_points)
        standing, squatting = _Best(), _Best()
        self.best: tuple[_Best, _Best] = standing, squatting
        standing.asked = plans, False, step_time, hit_points
        squatting.asked = plans, True, step_time, hit_points


class Plans(dict[tuple[Enemy, int], Quarry]):
    """A quarry for each kind of enemy and number of hit points."""

    def __init__(self, able: Abilities) -> None:
        self._able = able
        self._rows: dict[Location, tuple[int, ...]] = {}
        for mount, row in able.attacks:
            self._rows[mount] = (*self._rows.get(mount, ()), row)
        self._by_enemy: dict[Enemy, list[Plan]] = {}

    def __missing__(self, key: tuple[Enemy, int]) -> Quarry:
        able, enemy = self._able, key[0]
        plans = self._by_enemy.get(enemy)
        if plans is None:
            weapons, penalty, plans = able.loadout.weapons, able.move_time - 1, []
            for mount, rows in self._rows.items():
                plans += _plans(weapons[mount], mount, rows, able.moves, enemy, penalty)
            self._by_enemy[enemy] = plans
        self[key] = quarry = Quarry(plans, weights.AIMING_STEP * able.move_time, *key)
        return quarry


plans_with = lru_cache(maxsize=1024)(Plans)


@lru_cache(maxsize=256)
def _about(enemy: Enemy, hit_points: int) -> tuple[tuple[float, ...], list[float], _Shots]:
    rates = dice_rates(enemy, hit_points)
    return rates, [weights.EXPOSURE * rate for rate in rates], _Shots(enemy, hit_points)


@lru_cache(maxsize=16384)
def _plans(
    weapon: Weapon,
    mount: Location,
    rows: tuple[int, ...],
    moves: tuple[Move, ...],
    enemy: Enemy,
    penalty: int,
) -> list[Plan]:
    return [
        Plan(
            steps_to_aim(mount, rings, weapon.keyword is Keyword.KICKBACK, moves),
            shooting_time(weapon, rows, enemy, rings[0], penalty),
        )
        for rings in firing_rings(weapon)
    ]
