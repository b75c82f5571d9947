"""Choosing units, for a list or for the collection of miniatures."""

from collections import Counter

from mechconvert.api.army.list_check import check_list
from mechconvert.api.army.list_edit import spare_row, with_count, with_models_of
from mechconvert.api.army.list_members import with_copies
from mechconvert.api.army.list_row import Row
from mechconvert.api.army.own_list import OwnList
from mechconvert.core.messages import message
from mechconvert.core.names import fold
from mechconvert.web.army.checking import checked
from mechconvert.web.army.keeping import start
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
    own = _with_unit(_opened(visit, kind, key), visit.form.text("unit"), visit)
    visit.store.put(Drawer(kind, OwnList), key, own)
    return Go()


def take(visit: Visit, kind: str, key: str) -> Go:
    """Take one model away: one without a pilot or a mark, if there is one."""
    own = _opened(visit, kind, key)
    if (row := spare_row(own, visit.form.text("unit"))) is None:
        raise changed_elsewhere()
    visit.store.put(Drawer(kind, OwnList), key, with_count(own, row, -1))
    return Go()


def add_found(visit: Visit, kind: str, key: str) -> Go:
    """Enter, in the search: add the one unit that it finds, or that has just that name."""
    own, text = _opened(visit, kind, key), fold(visit.form.name("q"))
    offers = shelf_page(checked(own, visit), visit).offers
    found = [it for it in offers if fold(it.unit.name) == text] or offers
    if not text or len(found) != 1:
        return Go()
    visit.store.put(Drawer(kind, OwnList), key, _with_unit(own, found[0].name, visit))
    return Go(notice=message("web-army.added", name=found[0].unit.name, title=own.title))


def add_from_elsewhere(visit: Visit) -> Go:
    """Add a unit to a list, or to a new one, and open that list."""
    key, name = visit.form.text("list") or start(visit), visit.form.text("unit")
    own = _with_unit(visit.store.get(LISTS, key), name, visit)
    visit.store.put(LISTS, key, own)
    unit = checked(own, visit).members[next(it.id for it in own.rows if it.unit == name)].unit
    return Go(f"/list/{key}", message("web-army.added", name=unit.name, title=own.title))


def _with_unit(own: OwnList, name: str, visit: Visit) -> OwnList:
    """A list with one more of a unit, whose file or copy may be among the miniatures'."""
    owning = collection(visit)
    one = OwnList(
        rows=(Row(id="", unit=name),),
        units=tuple(it for it in (*owning.units, *own.units) if it.file == name),
        copies=tuple(it for it in (*owning.copies, *own.copies) if it.title == name),
    )
    check_list(one, visit.finder).whole()
    return with_copies(with_models_of(own, one), visit.finder)


def _opened(visit: Visit, kind: str, key: str) -> OwnList:
    return owned(visit, key) if kind == MINIATURES.kind else visit.store.get(LISTS, key)


def _picker(template: str, kind: str, key: str, own: OwnList, visit: Visit) -> Screen:
    held: Counter[str] = Counter()
    for row in own.rows:
        held[row.unit] += row.count
    army = checked(own, visit)
    page = shelf_page(army, visit)
    return screen(template, kind=kind, key=key, army=army, held=held, page=page)
