"""The workshop's units, and the ways to start another."""

from mechconvert.api.units.editing_statistics import StatisticsEditor
from mechconvert.api.units.editing_units import UnitEditor
from mechconvert.classic.design import Body
from mechconvert.core.messages import say
from mechconvert.core.names import slug
from mechconvert.core.problems import MechconvertError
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
    return _start(visit, name, StatisticsEditor.blank(name, body, visit.finder.catalog).text)


def from_unit(visit: Visit) -> Go:
    """Start on a copy of any unit."""
    unit = find_unit(visit, visit.form.text("unit")).found.unit
    name = say("web-workshop.first-name.copy", visit.lang, name=unit.name)
    return _start(visit, name, UnitEditor(unit, visit.finder.catalog, visit.lang).copied(name))


def _start(visit: Visit, name: str, text: str) -> Go:
    # Another device may start a unit of the same name, and bring it here in a copy.
    file = f"{safe_stem(slug(name))}-{new_id()[:4]}.toml"
    key = keep_unit(visit.store, OwnUnit(title=name, file=file, text=text))
    return Go(f"/workshop/{key}")
