"""A unit's weapons as things to draw: each one's shape and size, from its card."""

from collections.abc import Sequence
from typing import NamedTuple

from mechconvert.sheets.portraits.parts import Drawing, Point, family, part
from mechconvert.units.terms import Die, Keyword, Location
from mechconvert.units.unit import Unit
from mechconvert.units.weapon import Weapon

# For a card whose icon has no drawing of its own.
_BY_DIE = {
    Die.ARTILLERY: "gun-cannon",
    Die.MISSILE: "gun-missiles",
    Die.LASER: "gun-laser",
    Die.PARTICLE: "gun-particle-cannon",
    Die.HEAT: "gun-flamethrower",
    Die.MELEE: "hand",
}
# A particle die hurts about twice as much as most, and a heat die half.
_BULK = {Die.PARTICLE: 2, Die.HEAT: 0.5}
_MOST_MUZZLES = 4


class Gun(NamedTuple):
    """One weapon. Its `bulk` goes from 1 to 5."""

    bulk: int
    shape: str
    die: Die
    icon: str
    mount: Location
    in_turret: bool

    @property
    def size(self) -> float:
        """How much to scale its drawing."""
        return 0.56 + 0.14 * self.bulk

    @property
    def is_launcher(self) -> bool:
        """Whether it fires missiles."""
        return self.die is Die.MISSILE

    @property
    def is_melee(self) -> bool:
        """Whether it is a fist, a blade or a tool."""
        return self.die is Die.MELEE

    def from_the_side(self, at: Point = 0, turn: float = 0, size: float = 1) -> Drawing:
        """The weapon pointing right, before it is turned."""
        upright = 90 if self.shape.startswith("held") else 0
        return part(self.shape, at, self.size * size, turn + upright)

    def pod(self, at: Point = 0, turn: float = 0, size: float = 1) -> Drawing:
        """A launcher from the front: the larger its card, the more tubes."""
        tubes = (4, 6, 9) if self.icon == "lrm" else (2, 4, 7)
        return part(f"pod-{tubes[min(self.bulk, 3) - 1]}", at, self.size * size, turn)


def guns_of(unit: Unit) -> list[Gun]:
    """Every weapon, largest first."""
    guns = [
        _gun(row.weapon, mount)
        for row in unit.weapons
        for mount, count in row.mounts.items()
        for _ in range(count)
    ]
    return sorted(guns, reverse=True)


def at_mounts(guns: Sequence[Gun], *mounts: Location) -> list[Gun]:
    """Those in some locations."""
    return [gun for gun in guns if gun.mount in mounts]


def muzzles(guns: Sequence[Gun], at: Point, across: Point = 1) -> Drawing:
    """The largest few weapons as mouths in the armour. Two stand in line along `across`."""
    shown = guns[:_MOST_MUZZLES]
    spots, size = (
        ((), 0.0),
        ((0,), 1.1),
        ((-6.2, 6.2), 0.8),
        ((-5 - 4.4j, 5 - 4.4j, 4.4j), 0.66),
        ((-4.8 - 4.8j, 4.8 - 4.8j, -4.8 + 4.8j, 4.8 + 4.8j), 0.62),
    )[len(shown)]
    return [
        shape
        for gun, spot in zip(shown, spots, strict=True)
        for shape in part(f"muzzle-{gun.die}", at + spot * across, size * (0.7 + 0.08 * gun.bulk))
    ]


def _gun(weapon: Weapon, mount: Location) -> Gun:
    icon = weapon.icon or ""
    name = "rocket" if icon in ("rockets", "thunderbolt") else icon
    drawn = (
        f"{kind}-{name}" for kind in ("gun", "tool", "held") if f"{kind}-{name}" in family(kind)
    )
    dice = max(band.dice for band in weapon.bands) * _BULK.get(weapon.die, 1)
    bulk = max(1, min(5, round(dice)))
    turret = Keyword.TURRET in weapon.keywords
    return Gun(bulk, next(drawn, _BY_DIE[weapon.die]), weapon.die, icon, mount, turret)
