"""What enemy dice are expected to cost, and where enemies are expected to be."""

from collections.abc import Mapping
from functools import cache, lru_cache

from mechconvert.core.floats import added
from mechconvert.paper.bot import weights
from mechconvert.paper.chassis import Location, chassis
from mechconvert.paper.damage import BODY_CIRCLES, Damage, circles
from mechconvert.paper.enemies import Enemy
from mechconvert.paper.enemy_turn import armour_against, enemy_dice
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.radar import SPACES, Side, Space, after_enemy_move
from mechconvert.paper.weapons import Keyword

# By sector; there is no sector 0.
BySector = tuple[float, ...]
_SIDE_OF = [Space(0, sector or 8).side for sector in range(9)]
# An enemy's reach, when it next acts, how often after that, and whether it moves at all.
Pace = tuple[int, int, int, bool]
# Only a location with fewer circles left than this is expected to spill over.
_NEARLY_FULL = 3


def risks_with(loadout: Loadout, damage: Damage) -> "Risks":
    """The risks that a 'mech runs with some damage."""
    blank = _all_blank(loadout).copy()
    for location, _ in damage:
        blank[location] -= 1
    torso = Location.TORSO
    telling = [n if n < _NEARLY_FULL or at is torso else _NEARLY_FULL for at, n in blank.items()]
    return _risks(loadout, tuple(telling))


@lru_cache(maxsize=16)
def _all_blank(loadout: Loadout) -> dict[Location, int]:
    return {location: len(circles(loadout, location)) for location in Location}


class Risks:
    """The expected cost of one enemy die, where a circle of a sound weapon costs 1."""

    def __init__(self, loadout: Loadout, blank: tuple[int, ...]) -> None:
        worth = {
            location: _worth(loadout, location, left)
            for location, left in zip(Location, blank, strict=True)
        }
        for location, left in zip(Location, blank, strict=True):
            if left < _NEARLY_FULL and location is not Location.TORSO:
                spilt = added(map(worth.__getitem__, chassis().spill_over[location])) / 3
                worth[location] += (spilt - worth[location]) / (1 + 2 * left)
        self.worth = worth
        self._loadout = loadout
        # Standing, then squatting.
        self.per_die = [self._by_sector(squatting) for squatting in (False, True)]
        self.typical = added(self.per_die[0][1:]) / 8

    def on_shield(self, mount: Location, side: Side) -> float:
        """The cost of a die that a shield takes."""
        return _wound_chance(self._loadout, mount, side) * self.worth[mount]

    def _by_sector(self, squatting: bool) -> BySector:
        cost = {
            side: added([chance * self.worth[location] for location, chance in chances])
            for side, chances in _wound_chances(self._loadout, squatting).items()
        }
        return tuple([cost[side] for side in _SIDE_OF])


_risks = lru_cache(maxsize=1024)(Risks)


def _worth(loadout: Loadout, location: Location, left: int) -> float:
    if location is Location.TORSO:
        return weights.TORSO_CIRCLE * BODY_CIRCLES / max(left, 1)
    if location is Location.LEGS:
        return weights.LEG_CIRCLE
    weapon = loadout.weapons.get(location)
    return (
        weights.SHIELD_CIRCLE
        if weapon and weapon.keyword in (Keyword.REFLEX, Keyword.WALL)
        else 1.0
    )


def _wound_chance(loadout: Loadout, location: Location, side: Side) -> float:
    chance = (6 - armour_against(loadout.armour[location], side)) / 6
    weapon = loadout.weapons.get(location)
    parries = weapon and weapon.keyword is Keyword.PARRY and side is not Side.REAR
    return chance**2 if parries else chance


@lru_cache(maxsize=16)
def _wound_chances(loadout: Loadout, squatting: bool) -> dict[Side, list[tuple[Location, float]]]:
    """The chance that a die from each side wounds each location."""
    found = {}
    for side, table in chassis().hit_locations.items():
        exposed = [each for each in table if not (squatting and each is Location.LEGS)]
        found[side] = [
            (each, exposed.count(each) / len(exposed) * _wound_chance(loadout, each, side))
            for each in dict.fromkeys(exposed)
        ]
    return found


@lru_cache(maxsize=256)
def dice_rates(enemy: Enemy, hit_points: int) -> tuple[float, ...]:
    """The dice that an enemy rolls per unit of time, at a standing 'mech and at a squatting one."""
    first = enemy.disabled(hit_points)
    picks = [enemy.attacks[max(first, number)] for number in range(len(enemy.attacks))]
    time = sum(attack.time for attack in picks)
    return tuple(
        sum(enemy_dice(each.power, squatting) for each in picks) / time
        for squatting in (False, True)
    )


@lru_cache(maxsize=8192)
def route(pace: Pace, start: int, end: int) -> Mapping[Space, Space]:
    """Where an enemy in each space at time `start` should be at `end`, if it keeps its attack."""
    reach, first, period, moves = pace
    return _after_moves(reach, moves * sum(at > start for at in range(first, end + 1, period)))


@cache
def _after_moves(reach: int, count: int) -> Mapping[Space, Space]:
    if not count:
        return {space: space for space in SPACES}
    before = _after_moves(reach, count - 1)
    return {space: after_enemy_move(before[space], reach) for space in SPACES}
