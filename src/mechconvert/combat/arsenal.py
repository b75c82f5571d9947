"""Which of an attacker's weapons are ready and bear on the target (§5.4)."""

from functools import lru_cache

from attrs import evolve

from mechconvert.combat.rules import rules
from mechconvert.combat.situation import Attacker
from mechconvert.combat.state import Mounted
from mechconvert.units import Keyword, Kind, Location, Weapon

_AHEAD, _BEHIND, _ALL_ROUND = 0, 180, 360
_MOUNT_BEARINGS = {Location.RIGHT: 90, Location.REAR: _BEHIND, Location.LEFT: 270}
_ARCS = {Keyword.TURRET: _ALL_ROUND, Keyword.ARC_90: 90, Keyword.ARC_180: 180}


def ready_weapons(attacker: Attacker) -> dict[Weapon, list[int]]:
    """The weapons that one unit can fire, identical ones together, as indexes into its state's."""
    found: dict[Weapon, list[int]] = {}
    if state := attacker.state:
        for index, mounted in enumerate(state.weapons):
            if state.can_fire(index) and bears(mounted, attacker):
                found.setdefault(unmounted(mounted.weapon), []).append(index)
    return found


@lru_cache(maxsize=512)
def unmounted(weapon: Weapon) -> Weapon:
    """A weapon without its arc: a laser in the turret and one in the hull are identical."""
    keywords = tuple(each for each in weapon.keywords if each not in (*_ARCS, Keyword.REAR))
    return weapon if keywords == weapon.keywords else evolve(weapon, keywords=keywords)


def bears(mounted: Mounted, attacker: Attacker) -> bool:
    """Whether the target is within a weapon's arc."""
    keywords = mounted.weapon.keywords
    if Keyword.REAR in keywords:
        centre, usual = _BEHIND, rules().rear_arc
    else:
        centre, usual = _MOUNT_BEARINGS.get(mounted.location, _AHEAD), rules().unmarked_arc
    arc = next((degrees for keyword, degrees in _ARCS.items() if keyword in keywords), usual)
    if arc == _ALL_ROUND or attacker.kind is Kind.INFANTRY:
        return True
    if attacker.bearing is None:
        return centre != _BEHIND
    off_centre = abs((attacker.bearing - centre + _BEHIND) % _ALL_ROUND - _BEHIND)
    return off_centre <= arc / 2
