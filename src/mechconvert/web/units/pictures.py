"""A player's own picture for a unit's sheet, which the browser remembers."""

import hashlib
from functools import lru_cache

from attrs import frozen

from mechconvert.sheets.picture import Picture, read_picture
from mechconvert.web.addresses import address
from mechconvert.web.forms import beside
from mechconvert.web.kept_files import KeptFile
from mechconvert.web.replies import Go
from mechconvert.web.store import Drawer
from mechconvert.web.units.naming import Named, find_unit
from mechconvert.web.visit import Visit


@frozen(kw_only=True)
class UnitPicture:
    """A JPEG, for the `unit` that an address would name so."""

    title: str
    unit: str
    file: KeptFile


PICTURES = Drawer("picture", UnitPicture)
_read = lru_cache(maxsize=4)(read_picture)


def stored_key(visit: Visit, unit: Named) -> str | None:
    """The key by which to delete a unit's picture, if it has one."""
    return f"{PICTURES.kind}/{_id(unit)}" if visit.store.has(PICTURES, _id(unit)) else None


def picture_of(visit: Visit, unit: Named) -> Picture | None:
    """A unit's picture, if it has one."""
    if not stored_key(visit, unit):
        return None
    return _read(visit.files.uploads([visit.store.get(PICTURES, _id(unit)).file])[0])


def choose(visit: Visit) -> Go:
    """Give a unit a picture. One that it had goes among the deleted."""
    unit = find_unit(visit, visit.form.text("unit"))
    with beside("picture"):
        _read(upload := visit.form.uploads("picture")[0])
    if old := stored_key(visit, unit):
        visit.store.delete(old)
    picture = UnitPicture(title=unit.found.unit.name, unit=unit.name, file=visit.files.keep(upload))
    visit.store.put(PICTURES, _id(unit), picture)
    return Go()


def its_unit(visit: Visit, key: str) -> Go:
    """A saved picture opens on its unit's sheet."""
    return Go(address("/unit", name=visit.store.get(PICTURES, key).unit))


def _id(unit: Named) -> str:
    return hashlib.sha256(unit.name.encode()).hexdigest()[:10]
