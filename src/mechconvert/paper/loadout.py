"""A load-out: four mounts and the armour of the body."""

from collections.abc import Mapping
from functools import cached_property

from attrs import field, frozen

from mechconvert.core.checks import a_name
from mechconvert.paper.chassis import BODY, MOUNTS, Location, chassis
from mechconvert.paper.weapons import Weapon


@frozen(cache_hash=True, kw_only=True)
class Loadout:
    """A 'mech as built. An illegal one can be built too: `check_loadout` lists its faults."""

    left_shoulder: Weapon | None
    right_shoulder: Weapon | None
    left_arm: Weapon | None
    right_arm: Weapon | None
    torso: int
    legs: int
    name: str | None = field(default=None, validator=a_name)

    @cached_property
    def weapons(self) -> Mapping[Location, Weapon]:
        """The weapon of each mount that has one."""
        return {mount: weapon for mount in MOUNTS if (weapon := getattr(self, mount.key))}

    @cached_property
    def armour(self) -> Mapping[Location, int]:
        """The armour of all six locations."""
        bare = dict.fromkeys(MOUNTS, chassis().base_armour)
        mounted = {mount: weapon.armour for mount, weapon in self.weapons.items()}
        return bare | mounted | {Location.TORSO: self.torso, Location.LEGS: self.legs}

    def weight_at(self, location: Location) -> int:
        """The W of a mount's weapon, or of the armour added to the torso or the legs."""
        if location in BODY:
            return max(0, self.armour[location] - chassis().base_armour)
        return self.weapons[location].weight if location in self.weapons else 0

    @property
    def weight(self) -> int:
        """The total W."""
        return sum(map(self.weight_at, Location))

    @cached_property
    def time_penalty(self) -> int:
        """What the weight adds to the T of every action."""
        return chassis().time_penalty(self.weight)

    def as_json(self) -> dict[str, object]:
        """Its parts by the keys of a load-out file."""
        ids = {m.key: self.weapons[m].id if m in self.weapons else "none" for m in MOUNTS}
        return {**ids, "torso": self.torso, "legs": self.legs}
