"""Exact odds of each attack action against each enemy."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import comb

from attrs import frozen

from mechconvert.core.problems import InputError, problem
from mechconvert.paper.catalog import Catalog, load_catalog
from mechconvert.paper.check import require_legal
from mechconvert.paper.dice import FACES
from mechconvert.paper.enemies import Enemy
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.radar import RANGES, Range
from mechconvert.paper.shots import Shot, dice_count
from mechconvert.paper.weapons import Action, Keyword, Weapon

MOST_HASTE = 5


@frozen
class DamageOdds:
    """What one action does to an undamaged enemy. `chances[n]` is the chance of n damage."""

    enemy: Enemy
    time: int
    chances: tuple[Fraction, ...]

    @property
    def damage(self) -> Fraction:
        """The expected damage, counting points beyond the enemy's last circle."""
        return sum((points * p for points, p in enumerate(self.chances)), Fraction())

    @property
    def damage_per_time(self) -> Fraction:
        """The expected damage for each unit of time."""
        return self.damage / self.time

    @property
    def circles_filled(self) -> Fraction:
        """The expected damage, up to the enemy's last circle."""
        most = self.enemy.hit_points
        return sum((min(points, most) * p for points, p in enumerate(self.chances)), Fraction())

    @property
    def hit_chance(self) -> Fraction:
        """The chance of any damage, which is what sets off Recoil, EMP and Pull."""
        return 1 - self.chances[0]

    @property
    def destroy_chance(self) -> Fraction:
        """The chance of destroying the enemy with this one action."""
        return sum(self.chances[self.enemy.hit_points :], Fraction())


@frozen
class ActionOdds:
    """One action against every enemy. `range` is set only where it changes the dice."""

    weapon: Weapon
    action: Action
    range: Range | None
    combo: bool
    dice: int
    time: int
    against: tuple[DamageOdds, ...]

    def as_json(self) -> dict[str, object]:
        """The odds as `--json` prints them, unrounded."""
        figures = ("damage", "damage_per_time", "circles_filled", "hit_chance", "destroy_chance")
        return {
            "weapon": self.weapon.id,
            "action": self.action.name,
            "range": self.range,
            "combo": self.combo,
            "dice": self.dice,
            "time": self.time,
            "enemies": {
                odds.enemy.id: {name: float(getattr(odds, name)) for name in figures}
                | {"distribution": {str(n): float(p) for n, p in enumerate(odds.chances) if p}}
                for odds in self.against
            },
        }


def loadout_odds(
    loadout: Loadout, *, haste: int = 0, every_weapon: bool = False, catalog: Catalog | None = None
) -> list[ActionOdds]:
    """The odds of a load-out's attacks, or of the catalog's, with its weight penalty in each T.

    A hasted action takes that much less time; one too quick to be hasted so far is left out.
    """
    require_legal(loadout)
    if not 0 <= haste <= MOST_HASTE:
        raise InputError(problem("paper.bad-haste", most=MOST_HASTE))
    catalog = catalog or load_catalog()
    found = []
    for weapon in catalog.weapons if every_weapon else dict.fromkeys(loadout.weapons.values()):
        for action, at_range, combo, dice in _cases(weapon):
            if (time := action.time + loadout.time_penalty - haste) < 1:
                continue
            against = []
            for enemy in catalog.enemies:
                shot = Shot(weapon.keyword, action.crush, enemy.armour, enemy.hit_points, haste)
                against.append(DamageOdds(enemy, time, damage_chances(shot, dice)))
            found.append(ActionOdds(weapon, action, at_range, combo, dice, time, tuple(against)))
    return found


def _cases(weapon: Weapon) -> Iterator[tuple[Action, Range | None, bool, int]]:
    """Each action, once for each number of dice that its keyword can give it."""
    by_range = weapon.keyword is Keyword.PROXIMITY
    for action in dict.fromkeys(weapon.actions):
        for ring in weapon.rings if by_range else weapon.rings[:1]:
            for combo in (False, True) if weapon.keyword is Keyword.COMBO else (False,):
                if dice := dice_count(weapon, action, ring, combo=combo):
                    yield action, RANGES[ring] if by_range else None, combo, dice


@lru_cache(maxsize=4096)
def damage_chances(shot: Shot, dice: int) -> tuple[Fraction, ...]:
    """The chance of each amount of damage, from 0 up."""
    # The 36 equally likely ways that a die and its re-roll, if it gets one, can end.
    ends = [again if shot.rerolls(die) else die for die in FACES for again in FACES]
    ordinary = [die for die in ends if not shot.crushes(die)]
    hits = sum(map(shot.hits, ordinary))
    misses = len(ordinary) - hits
    ways = [comb(dice, n) * hits**n * misses ** (dice - n) for n in range(dice + 1)]
    if crushing := 36**dice - sum(ways):
        ways += [0] * (shot.hit_points - dice)
        ways[shot.hit_points] += crushing
    return tuple(Fraction(count, 36**dice) for count in ways)
