"""The workshop's units, and the ways to start another."""

from collections.abc import Callable
from itertools import count

from mechconvert.api.units.editing_statistics import StatisticsEditor
from mechconvert.api.units.editing_units import UnitEditor
from mechconvert.classic.design import Body
from mechconvert.core.limits import NAME_LENGTH
from mechconvert.core.messages import say
from mechconvert.core.names import slug
from mechconvert.core.problems import MechconvertError
from mechconvert.core.text import excerpt
from mechconvert.core.writing import safe_stem
from mechconvert.web.own_units import OWN_UNITS, OwnUnit, keep_unit
from mechconvert.web.replies import Go, Screen, screen
from mechconvert.web.store import new_id
from mechconvert.web.units.naming import find_unit, read_own
from mechconvert.web.visit import Visit


def workshop(visit: Visit) -> Screen:
    """Every unit that a player has made or brought in."""
    catalog, faults = visit.finder.catalog, visit.store.faults(OWN_UNITS)
    units = {}
    for key, own in visit.store.all(OWN_UNITS).items():
        try:
            units[key] = read_own(own, catalog).unit
        except MechconvertError as error:  # It may have a card of a catalog that is not here.
            faults += error.problems
    return screen("workshop/workshop", units=units, faults=faults)


def from_paper(visit: Visit) -> Go:
    """Start on a classic mech or vehicle."""
    body = Body.VEHICLE if visit.form.ticked("vehicle") else Body.BIPED
    name = say(f"web-workshop.first-name.{body}", visit.lang)
    catalog = visit.finder.catalog
    return _start(visit, name, lambda title: StatisticsEditor.blank(title, body, catalog).text)


def from_unit(visit: Visit) -> Go:
    """Start on a copy of any unit."""
    unit = find_unit(visit, visit.form.text("unit")).found.unit
    name = say("web-workshop.first-name.copy", visit.lang, name=unit.name)
    return _start(visit, name, UnitEditor(unit, visit.finder.catalog, visit.lang).copied)


def _start(visit: Visit, name: str, text_of: Callable[[str], str]) -> Go:
    """A new unit under a name that no other has; or one that was started so and never used."""
    store, name = visit.store, excerpt(name, NAME_LENGTH - 4)
    taken = {own.title: (key, own) for key, own in store.all(OWN_UNITS).items()}
    titles = (f"{name} {number}" if number > 1 else name for number in count(1))
    while (title := next(titles)) in taken:
        key, own = taken[title]
        is_named_elsewhere = sum(own.file in text for text in store.texts.values()) > 1
        if own.text == text_of(title).strip() and not (own.waiting or is_named_elsewhere):
            return Go(f"/workshop/{key}")
    # Another device may start a unit of the same name, and bring it here in a copy.
    file = f"{safe_stem(slug(title))}-{new_id()[:4]}.toml"
    key = keep_unit(store, OwnUnit(title=title, file=file, text=text_of(title)))
    return Go(f"/workshop/{key}")
