"""How long a weapon needs to destroy an enemy: the steps to get a shot, then the shooting."""

from collections.abc import Mapping
from functools import lru_cache

from mechconvert.core.floats import added
from mechconvert.paper.actions import Move, radar_shift, squats_after, steps
from mechconvert.paper.chassis import Location, chassis
from mechconvert.paper.enemies import Enemy
from mechconvert.paper.odds import damage_chances
from mechconvert.paper.radar import SPACES, Space
from mechconvert.paper.shots import Shot, dice_count
from mechconvert.paper.weapons import Keyword, Weapon

# Stands for "never" in units of time, but stays finite so that choices can still be compared.
HOPELESS = 60.0


@lru_cache(maxsize=8192)
def outcomes(
    weapon: Weapon, row: int, enemy: Enemy, hit_points: int, ring: int, combo: bool, haste: int
) -> tuple[float, ...]:
    """The chance of leaving an enemy with each number of hit points, from 0 up."""
    action = weapon.actions[row]
    shot = Shot(weapon.keyword, action.crush, enemy.armour, hit_points, haste)
    left = [0.0] * (hit_points + 1)
    chances = damage_chances(shot, dice_count(weapon, action, ring, combo=combo))
    for points, chance in enumerate(chances):
        left[max(0, hit_points - points)] += float(chance)
    return tuple(left)


@lru_cache(maxsize=4096)
def shooting_time(
    weapon: Weapon, rows: tuple[int, ...], enemy: Enemy, ring: int, penalty: int
) -> tuple[float, ...]:
    """The expected time to destroy an enemy that stays in a ring, by its hit points."""
    times = [0.0]
    pause = 1 + penalty if weapon.reloads else 0
    for hit_points in range(1, enemy.hit_points + 1):
        best = HOPELESS
        combo = hit_points < enemy.hit_points
        for row in rows:
            *hurt, unhurt = outcomes(weapon, row, enemy, hit_points, ring, combo, 0)
            if unhurt < 1:
                cost = weapon.actions[row].time + penalty + pause * (1 - hurt[0])
                after = added(chance * time for chance, time in zip(hurt, times, strict=True))
                best = min(best, (cost + after) / (1 - unhurt))
        times.append(best)
    return tuple(times)


def firing_rings(weapon: Weapon) -> list[tuple[int, ...]]:
    """A weapon's rings, grouped where it does equally well."""
    if weapon.keyword is Keyword.PROXIMITY:
        return [(ring,) for ring in weapon.rings]
    return [weapon.rings] if weapon.rings else []


@lru_cache(maxsize=1024)
def steps_to_aim(
    mount: Location, rings: tuple[int, ...], must_squat: bool, moves: tuple[Move, ...]
) -> tuple[Mapping[Space, float], ...]:
    """The fewest moves that bring each space under a weapon: standing, then squatting."""
    aimed = [space for space in SPACES if space.ring in rings]
    aimed = [space for space in aimed if space.sector in chassis().arcs[mount]]
    fewest = tuple(dict.fromkeys(SPACES, HOPELESS) for _ in range(2))
    reached = [(True, space) for space in aimed]
    reached += [] if must_squat else [(False, space) for space in aimed]
    for squatting, space in reached:
        fewest[squatting][space] = 0
    leading_to = _predecessors(moves)
    for squatting, space in reached:  # It grows as the search goes.
        for was_squatting, before in leading_to.get((squatting, space), ()):
            if fewest[was_squatting][before] == HOPELESS:
                fewest[was_squatting][before] = fewest[squatting][space] + 1
                reached.append((was_squatting, before))
    return fewest


@lru_cache(maxsize=16)
def _predecessors(moves: tuple[Move, ...]) -> dict[tuple[bool, Space], list[tuple[bool, Space]]]:
    found: dict[tuple[bool, Space], list[tuple[bool, Space]]] = {}
    for squatting in (False, True):
        for step in (step for move in moves for step in steps(move, squatting)):
            for space, after in radar_shift(step).items():
                found.setdefault((squats_after(step, squatting), after), []).append(
                    (squatting, space)
                )
    return found
