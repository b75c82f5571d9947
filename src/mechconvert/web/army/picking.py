"""Choosing units, for a list or for the collection of miniatures."""

from collections import Counter

from mechconvert.api.army.list_check import check_list
from mechconvert.api.army.list_edit import spare_row, with_count, with_unit
from mechconvert.api.army.own_list import OwnList
from mechconvert.core.messages import message
from mechconvert.web.army.keeping import keep
from mechconvert.web.army.miniatures import MINIATURES, collection, owned
from mechconvert.web.army.rows import changed_elsewhere
from mechconvert.web.army.shelves import shelf_page
from mechconvert.web.own_lists import LISTS
from mechconvert.web.replies import Go, Screen, screen
from mechconvert.web.store import Drawer
from mechconvert.web.visit import Visit


def for_list(visit: Visit, key: str) -> Screen:
    """The units that a list may take, beside its total and its problems."""
    return _picker("army/pick", LISTS.kind, key, visit.store.get(LISTS, key), visit)


def for_miniatures(visit: Visit, key: str) -> Screen:
    """Every unit, with how many of it the player owns."""
    return _picker("army/miniatures", MINIATURES.kind, key, owned(visit, key), visit)


def add(visit: Visit, kind: str, key: str) -> Go:
    """Add one model."""
    own = _with_chosen(_opened(visit, kind, key), visit)
    visit.store.put(Drawer(kind, OwnList), key, own)
    return Go()


def take(visit: Visit, kind: str, key: str) -> Go:
    """Take one model away: one without a pilot or a mark, if there is one."""
    own = _opened(visit, kind, key)
    if (row := spare_row(own, visit.form.text("unit"))) is None:
        raise changed_elsewhere()
    visit.store.put(Drawer(kind, OwnList), key, with_count(own, row, -1))
    return Go()


def add_from_elsewhere(visit: Visit) -> Go:
    """Add a unit to a list, or to a new one, and open that list."""
    key, name = visit.form.text("list"), visit.form.text("unit")
    own = _with_chosen(visit.store.get(LISTS, key) if key else OwnList(), visit)
    if key:
        visit.store.put(LISTS, key, own)
    added = message("web-army.added", name=own.finder(visit.finder).find(name).unit.name)
    return Go(f"/list/{key or keep(visit, own)}", added)


def _with_chosen(own: OwnList, visit: Visit) -> OwnList:
    """A list with one more of the form's unit, whose file may be among the miniatures'."""
    name = visit.form.text("unit")
    own = own.with_units(it for it in collection(visit).units if it.file == name)
    own.finder(visit.finder).find(name)
    return with_unit(own, name)


def _opened(visit: Visit, kind: str, key: str) -> OwnList:
    return owned(visit, key) if kind == MINIATURES.kind else visit.store.get(LISTS, key)


def _picker(template: str, kind: str, key: str, own: OwnList, visit: Visit) -> Screen:
    held: Counter[str] = Counter()
    for row in own.rows:
        held[row.unit] += row.count
    army = check_list(own, visit.finder)
    page = shelf_page(army, visit)
    return screen(template, kind=kind, key=key, army=army, held=held, page=page)
