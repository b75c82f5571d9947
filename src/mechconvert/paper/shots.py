"""What an attack's dice do to an enemy. The game and the odds both follow these rules."""

from functools import cached_property, lru_cache

from attrs import frozen

from mechconvert.paper.dice import FACES
from mechconvert.paper.weapons import Action, Keyword, Weapon

_ARMOUR_CHANGE: dict[Keyword | None, int] = {Keyword.SNIPER: -1, Keyword.WEAK: 2}


def dice_count(weapon: Weapon, action: Action, ring: int, *, combo: bool = False) -> int:
    """How many dice an action rolls at a target in a ring: none if it is out of range."""
    if not action.power or ring not in weapon.rings:
        return 0
    if weapon.keyword is Keyword.PROXIMITY:
        return max(0, action.power - ring)
    return action.power + (combo and weapon.keyword is Keyword.COMBO)


def can_haste(weapon: Weapon, action: Action) -> bool:
    """Every attack action can be hasted, except raising a wall."""
    return bool(action.power) or weapon.keyword is not Keyword.WALL


@frozen
class Shot:
    """An attack on one enemy, as far as each die is concerned."""

    keyword: Keyword | None
    crush: bool
    armour: int
    hit_points: int
    haste: int = 0

    def hits(self, die: int) -> bool:
        """Whether a die causes a point of damage."""
        result = die - self.haste
        if self.keyword is Keyword.WEAK and result == 6:
            return True
        return result > self.armour + _ARMOUR_CHANGE.get(self.keyword, 0)

    def crushes(self, die: int) -> bool:
        """Whether a die destroys the target outright."""
        return self.crush and die - self.haste > self.hit_points

    def rerolls(self, die: int) -> bool:
        """Whether a die gets a second roll."""
        return self.keyword is Keyword.ACCURATE and not (self.hits(die) or self.crushes(die))

    @cached_property
    def faces(self) -> tuple[frozenset[int], ...]:
        """The faces that hit, those that crush, and those that get a second roll."""
        tests = self.hits, self.crushes, self.rerolls
        return tuple(frozenset(filter(test, FACES)) for test in tests)

    def damage(self, dice: list[int]) -> int:
        """The damage of the dice as they finally lie."""
        hits, crushes, _ = self.faces
        return sum(map(hits.__contains__, dice)) if crushes.isdisjoint(dice) else self.hit_points


# Few shots differ, and each works out its faces once.
shot_at = lru_cache(maxsize=4096)(Shot)
