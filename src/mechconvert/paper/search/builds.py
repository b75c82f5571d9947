"""The load-outs that a search may try, and ways to draw and vary them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import TypeVar

from attrs import frozen

from mechconvert.core.problems import InputError, problem
from mechconvert.paper.catalog import Catalog
from mechconvert.paper.chassis import MOUNTS, Location, MountKind, chassis
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.weapons import Weapon

T = TypeVar("T")

# A load-out by location: each weapon's place in the catalog from 1, or 0 for none; then armour.
Build = tuple[int, ...]

_PARTS = range(len(Location))
_ARMOUR = _PARTS[len(MOUNTS) :]


def build_of(loadout: Loadout, catalog: Catalog) -> Build:
    """A load-out whose weapons are all in the catalog, as numbers."""
    weapons = [(None, *catalog.weapons).index(loadout.weapons.get(mount)) for mount in MOUNTS]
    return (*weapons, loadout.torso, loadout.legs)


def loadout_from(build: Build, catalog: Catalog) -> Loadout:
    """The load-out that a build stands for."""
    a, b, c, d = (catalog.weapons[at - 1] if at else None for at in build[: len(MOUNTS)])
    torso, legs = build[len(MOUNTS) :]
    return Loadout(
        left_shoulder=a, right_shoulder=b, left_arm=c, right_arm=d, torso=torso, legs=legs
    )


def mirrored(build: Build) -> Build:
    """Left for right. The radar and the dice treat both alike."""
    return (build[1], build[0], build[3], build[2], *build[len(MOUNTS) :])


def one_of(entries: Sequence[T], random: Random) -> T:
    """`Random.random` is the one method whose sequence Python promises to keep."""
    return entries[int(random.random() * len(entries))]


@frozen
class Workshop:
    """What may be built: up to a weight, with some parts fixed and some weapons ruled out."""

    catalog: Catalog
    max_weight: int
    fixed: Mapping[Location, int]
    without: frozenset[Weapon]

    @cached_property
    def options(self) -> list[dict[int, int]]:
        """For each location, the weight of each thing that it may hold."""
        base, found = chassis().base_armour, []
        for location in Location:
            if location in MOUNTS:
                weights = {0: 0} | {
                    number: weapon.weight
                    for number, weapon in enumerate(self.catalog.weapons, 1)
                    if MountKind.of(location) in weapon.mounts
                    and (location in self.fixed or weapon not in self.without)
                }
            else:
                weights = {each: each - base for each in range(base, chassis().most_armour + 1)}
            if location in self.fixed:
                weights = {self.fixed[location]: weights[self.fixed[location]]}
            found.append(weights)
        return found

    def weight(self, build: Build) -> int:
        """A build's W."""
        weapons = sum(self.catalog.weapons[at - 1].weight for at in build[: len(MOUNTS)] if at)
        return weapons + sum(build[part] - chassis().base_armour for part in _ARMOUR)

    def allows(self, build: Build) -> bool:
        """Whether a build keeps to every limit, and can cause damage."""
        fits = all(part in options for part, options in zip(build, self.options, strict=True))
        return fits and self.weight(build) <= self.max_weight and self._armed(build)

    def usual_way_round(self, build: Build) -> Build:
        """One build for it and its mirror image, unless a fixed mount tells them apart."""
        other = mirrored(build)
        return other if other > build and self.allows(other) else build

    def lightest(self) -> Build:
        """The lightest build that can cause damage. It is an error if that is too heavy."""
        bare = self._bare()
        armed = [each for each in (bare, *self._changes(bare)) if self._armed(each)]
        if not armed:
            raise InputError(problem("paper-best.nothing-armed"))
        build = min(armed, key=self.weight)
        if self.weight(build) > self.max_weight:
            least, most = self.weight(build), self.max_weight
            raise InputError(problem("paper-best.nothing-fits", least=least, most=most))
        return build

    def swaps(self, build: Build) -> list[Build]:
        """The build with one part changed, no heavier than the limit or than it is already."""
        most = max(self.max_weight, self.weight(build))
        return [b for b in self._changes(build) if self.weight(b) <= most and self._armed(b)]

    def drawn(self, random: Random) -> Build | None:
        """A build at random, or None if it came out unarmed."""
        build, limit = list(self._bare()), self._some_limit(random)
        for part in sorted(_PARTS, key=lambda _: random.random()):
            options = self.options[part]
            spare = max(0, limit - self.weight(tuple(build))) + options[build[part]]
            build[part] = one_of([each for each in options if options[each] <= spare], random)
        return self._armoured(build, limit, random)

    def varied(self, parent: Build, random: Random) -> Build | None:
        """A build with a part or two changed or exchanged, or None if that breaks a limit."""
        build = list(parent)
        for _ in range(one_of((1, 1, 2), random)):
            part, other = one_of(_PARTS, random), one_of(range(len(MOUNTS)), random)
            if part not in _ARMOUR and random.random() < 0.2:
                build[part], build[other] = build[other], build[part]
            else:
                build[part] = one_of(list(self.options[part]), random)
        return self._armoured(build, self._some_limit(random), random)

    def _armoured(self, build: list[int], limit: int, random: Random) -> Build | None:
        """Armour makes up the weight to the limit: more of it never hurts, unless it slows."""
        for part in one_of((_ARMOUR, _ARMOUR[::-1]), random):
            spare, options = limit - self.weight(tuple(build)), self.options[part]
            build[part] = max(min(options), min(max(options), build[part] + spare))
        return self.usual_way_round(tuple(build)) if self.allows(tuple(build)) else None

    def _some_limit(self, random: Random) -> int:
        """The most that some time penalty allows. Half of the time it is no penalty."""
        rules = chassis()
        heaviest = min(self.max_weight, sum(max(each.values()) for each in self.options))
        tops = [*range(rules.rated_weight, heaviest, rules.weight_step), heaviest]
        return tops[0] if random.random() < 0.5 else one_of(tops, random)

    def _bare(self) -> Build:
        return tuple(min(options) for options in self.options)

    def _changes(self, build: Build) -> Iterator[Build]:
        for part, options in enumerate(self.options):
            yield from ((*build[:part], o, *build[part + 1 :]) for o in options if o != build[part])

    def _armed(self, build: Build) -> bool:
        return any(self.catalog.weapons[at - 1].attacks for at in build[: len(MOUNTS)] if at)
