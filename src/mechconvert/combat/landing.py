"""What a located hit does to a unit: its boxes, its criticals, and whoever clings to it."""

from attrs import evolve

from mechconvert.combat.house import house_numbers
from mechconvert.combat.rolling import Impact
from mechconvert.combat.situation import Clinger
from mechconvert.combat.state import UnitState
from mechconvert.combat.steps import Cup, Stage
from mechconvert.units import Die, Location, faces

# The faces of the critical die that do something.
CROSSHAIR, FLAME = "aim", "heat"


def boxes_lost(state: UnitState, impact: Impact, limit: int | None, cup: Cup) -> UnitState:
    """After a hit, with a step for each location that lost boxes. Armour stops at most `limit`."""
    after = state.damaged(impact.location, impact.points, armour_limit=limit)
    # `Location` runs from the centre outwards, and damage runs inwards.
    others = (each for each in reversed(Location) if each in state.unit.locations)
    for at in dict.fromkeys((impact.location, *others)):
        armour = after.armour_lost.get(at, 0) - state.armour_lost.get(at, 0)
        structure = state.structure(at) - after.structure(at)
        if armour or structure:
            name, lost = state.unit.name, armour + structure
            cup.tell(
                Stage.BOXES, name=name, location=at, armour=armour, structure=structure, points=lost
            )
    return after


def bases_lost(state: UnitState, points: int, cup: Cup) -> UnitState:
    """Infantry after a hit."""
    after = state.thinned(points)
    cup.tell(Stage.BASES, name=state.unit.name, points=points, bases=state.bases - after.bases)
    return after


def diverts(clinger: Clinger | None, host: UnitState, location: Location) -> bool:
    """Whether infantry still clings to this location, and so takes a hit on it."""
    if clinger is None or clinger.location is not location:
        return False
    return bool(clinger.state.bases) and not host.has_lost(location)


def broken_into(before: UnitState, after: UnitState) -> Location | None:
    """The location that lost structure to a hit and survives, if there is one."""
    hurt = (at for at in after.structure_lost if 0 < after.structure(at) < before.structure(at))
    return next(hurt, None)


def critical_effect(state: UnitState, location: Location, face: str, cup: Cup) -> UnitState:
    """After a critical, by our house rule. Left to us, the owner gives up the weakest weapon."""
    if face == FLAME:
        return state.heated(house_numbers().critical_heat)
    # Identical weapons are one choice.
    working = {
        mounted.weapon: index
        for index, mounted in enumerate(state.weapons)
        if mounted.location is location and index not in state.spent
    }
    if face != CROSSHAIR or not working or state.has_lost(location):
        return state
    weakest_first = sorted(
        working,
        key=lambda each: each.shots * sum(faces(each.die)) * max(band.dice for band in each.bands),
    )
    options = [working[weapon] for weapon in weakest_first]
    lost = cup.pick(
        Stage.WEAPON_LOST, options, name=state.unit.name, location=location, is_ours=True
    )
    cup.add(lost_weapon=state.weapons[lost].weapon)
    return evolve(state, spent=state.spent | {lost})


def roll_critical(location: Location | None, cup: Cup, *, is_ours: bool = False) -> str:
    """The face of the critical die."""
    return str(cup.roll(Stage.CRITICAL, [Die.CRITICAL], location=location, is_ours=is_ours)[0])
