"""How an address names a unit: by its name, or by its file if it is the workshop's."""

from attrs import evolve, frozen

from mechconvert.api.units.looking_up import UnitRequest, show_unit
from mechconvert.conversion.finder import Found, UnitFinder
from mechconvert.core.problems import MechconvertError
from mechconvert.core.reading.inputs import NO_FILES
from mechconvert.units.catalog import Catalog
from mechconvert.web.own_units import OWN_UNITS, OwnUnit
from mechconvert.web.visit import Visit

# Before the name of a classic unit that one of the author's would hide.
CLASSIC = "classic:"


@frozen
class Named:
    """A unit, what an address calls it, and its id if it is in the workshop."""

    name: str
    found: Found
    own: str | None = None

    @property
    def origin(self) -> str:
        """Whose it is: "author", "classic" or "own"."""
        if self.found.official and not self.own:
            return "author"
        return "classic" if self.found.conversion and not self.own else "own"


def name_for(found: Found, catalog: Catalog) -> str:
    """What finds a unit of the catalog, the shelf or MegaMek again."""
    name = found.unit.name
    return CLASSIC + name if found.conversion and catalog.exactly(name) else name


def find_unit(visit: Visit, name: str) -> Named:
    """The unit that an address names."""
    finder = visit.finder
    for key, own in visit.store.all(OWN_UNITS).items():
        if own.file == name:
            return Named(name, _with_steps(own, finder), key)
    if name.startswith(CLASSIC):
        return Named(name, finder.find_classic(name.removeprefix(CLASSIC)))
    found = show_unit(UnitRequest(unit=name), finder).found
    return Named(name_for(found, finder.catalog), found)


def read_own(own: OwnUnit, catalog: Catalog) -> Found:
    """A unit of the workshop."""
    return show_unit(UnitRequest(unit=own.upload), UnitFinder(catalog, files=NO_FILES)).found


def own_units(visit: Visit) -> list[Named]:
    """The workshop's units. The workshop itself tells of any that cannot be read."""
    units, catalog = [], visit.finder.catalog
    for key, own in visit.store.all(OWN_UNITS).items():
        try:
            units.append(Named(own.file, read_own(own, catalog), key))
        except MechconvertError:
            continue
    return units


def _with_steps(own: OwnUnit, finder: UnitFinder) -> Found:
    found = read_own(own, finder.catalog)
    loadouts = finder.in_text(own.classic.text, own.classic.name) if own.classic else ()
    same = next((each for each in loadouts if each.unit == found.unit), found)
    return evolve(found, conversion=same.conversion)
