"""A target's present damage, as a player types it: "left arm=3, centre torso=1+2, shield=4"."""

import re

from attrs import evolve

from mechconvert.api.odds.request import misuse
from mechconvert.combat import UnitState
from mechconvert.core.messages import either
from mechconvert.core.names import is_called, squeezed
from mechconvert.core.text import excerpt, plain
from mechconvert.units import Location, Trait

# A place, then its boxes lost: all of them, or its armour + its structure.
_ENTRY = re.compile(r"([^=:\d]{0,40}[^=:\d -]) ?[=:]? ?(\d{1,4})(?: ?\+ ?(\d{1,4}))?", re.ASCII)


def with_damage(state: UnitState, typed: str) -> UnitState:
    """The state with these boxes marked."""
    unit = state.unit
    if unit.is_infantry:
        raise misuse("damage-infantry", name=unit.name)
    places: list[Location | Trait] = [at for at in Location if at in unit.locations]
    places += [Trait.SHIELD] if unit.shield_boxes else []
    seen = set()
    entries = (" ".join(each.split()) for each in re.split(r"[,;]", plain(typed)))
    for entry in filter(None, entries):
        if not (found := _ENTRY.fullmatch(entry)):
            raise misuse("damage-form", value=excerpt(entry))
        name = found[1].strip()
        place = next((each for each in places if _names(each, name)), None)
        if place is None:
            known = either(each.label for each in places)
            raise misuse("damage-place", name=unit.name, value=excerpt(name), places=known)
        if place in seen:
            raise misuse("damage-twice", place=place.label)
        seen.add(place)
        state = _marked(state, place, int(found[2]), None if found[3] is None else int(found[3]))
    if state.is_destroyed:
        raise misuse("damage-destroyed", name=unit.name)
    return state


def _names(place: Location | Trait, typed: str) -> bool:
    return squeezed(typed) == squeezed(place.value) or is_called(place.label, typed)


def _marked(state: UnitState, place: Location | Trait, first: int, second: int | None) -> UnitState:
    has = (
        (state.armour(place), state.structure(place))
        if isinstance(place, Location)
        else (state.shield, 0)
    )
    armour = min(first, has[0]) if second is None else first
    structure = first - armour if second is None else second
    if armour > has[0] or structure > has[1]:
        key = "damage-too-much" if isinstance(place, Location) else "damage-shield"
        raise misuse(key, place=place.label, armour=has[0], structure=has[1])
    if isinstance(place, Location):
        return state.damaged(place, armour + structure, armour_limit=armour)
    return evolve(state, shield_lost=armour)
