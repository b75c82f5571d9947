"""What a damaged 'mech can still do. It is asked at every tick, so it is worked out once."""

from collections.abc import Mapping
from functools import lru_cache

from mechconvert.paper.actions import FREE_MOVES, LEG_CIRCLES, Attack, Move, steps
from mechconvert.paper.chassis import MOUNTS, Location, chassis
from mechconvert.paper.damage import SLOWED, Circle, Damage
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.radar import SPACES, Space
from mechconvert.paper.shots import can_haste, dice_count
from mechconvert.paper.weapons import Keyword, Weapon

_ROWS = range(3)
# A filled circle changes what the 'mech can do only once its partner is filled too.
_PARTNER: dict[Circle, Circle] = {
    **dict(Attack(mount, row).circles for mount in MOUNTS for row in _ROWS),
    **{circle: circle for circle in (*LEG_CIRCLES.values(), SLOWED)},
}


class Mounted:
    """An attack action of a weapon on a mount, with the spaces where it can hit."""

    def __init__(self, weapon: Weapon, attack: Attack) -> None:
        self.weapon, self.attack, self.action = weapon, attack, weapon.actions[attack.row]
        self.keyword, self.can_haste = weapon.keyword, can_haste(weapon, self.action)
        self.pairs = weapon.keyword is Keyword.AREA
        self.arc = chassis().arcs[attack.mount]
        self.in_range: frozenset[Space] = frozenset(
            space for space in SPACES if space.sector in self.arc and space.ring in weapon.rings
        )
        self.targets: frozenset[Space] = frozenset(
            space for space in self.in_range if dice_count(weapon, self.action, space.ring)
        )


class Abilities:
    """The actions that damage has left, and the T of each with every penalty."""

    def __init__(self, loadout: Loadout, telling: Damage) -> None:
        self.loadout, self.mounted = loadout, _mounted(loadout)
        self.penalty = loadout.time_penalty + (SLOWED in telling)
        self.move_time = chassis().move_time + self.penalty
        lost = {(circle.location, circle.number // 2) for circle in telling}
        self.attacks = tuple([attack for attack in self.mounted if attack not in lost])
        self.moves = tuple([move for move, circle in LEG_CIRCLES.items() if circle not in telling])
        self.working: tuple[Attack | Move, ...] = (*self.attacks, *self.moves)
        self.armed = any(self.mounted[attack].action.power for attack in self.attacks)
        free = [move for move in FREE_MOVES if move in self.moves]
        self.free_steps = tuple([step for move in free for step in steps(move, False)])
        self._legal: dict[tuple[bool, Location | None], tuple[Attack | Move, ...]] = {}

    def legal(self, squatting: bool, reloading: Location | None) -> tuple[Attack | Move, ...]:
        """The actions that may be chosen in a stance, while a weapon may be reloading."""
        found = self._legal.get((squatting, reloading))
        if found is None:
            barred = _barred(self.loadout, squatting, reloading)
            found = tuple([action for action in self.working if action not in barred])
            self._legal[squatting, reloading] = found
        return found


def abilities(loadout: Loadout, damage: Damage) -> Abilities:
    """One object for all the patterns of damage that take the same things away."""
    return _abilities(loadout, frozenset([each for each in damage if _PARTNER.get(each) in damage]))


_abilities = lru_cache(maxsize=1024)(Abilities)
_one_mounted = lru_cache(maxsize=1024)(Mounted)


@lru_cache(maxsize=16)
def _mounted(loadout: Loadout) -> Mapping[Attack, Mounted]:
    attacks = [Attack(mount, row) for mount in loadout.weapons for row in _ROWS]
    return {attack: _one_mounted(loadout.weapons[attack.mount], attack) for attack in attacks}


@lru_cache(maxsize=64)
def _barred(loadout: Loadout, squatting: bool, reloading: Location | None) -> set[Attack | Move]:
    barred: set[Attack | Move] = {move for move in Move if not steps(move, squatting)}
    for attack, each in _mounted(loadout).items():
        if attack.mount is reloading or (each.keyword is Keyword.KICKBACK and not squatting):
            barred.add(attack)
    return barred
