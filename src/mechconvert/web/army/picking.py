"""Choosing units, for a list or for the collection of miniatures."""

from collections import Counter

from attrs import evolve

from mechconvert.core.messages import message
from mechconvert.web.army.findings import Checked, changed_elsewhere, checked
from mechconvert.web.army.keeping import keep
from mechconvert.web.army.miniatures import MINIATURES, beside_miniatures, owned
from mechconvert.web.army.rows import counted
from mechconvert.web.army.shelves import shelf_page
from mechconvert.web.army.wording import reworded
from mechconvert.web.own_lists import LISTS, OwnList, Row
from mechconvert.web.replies import Go, Screen, screen
from mechconvert.web.store import Drawer, new_id
from mechconvert.web.visit import Visit


def for_list(visit: Visit, key: str) -> Screen:
    """The units that a list may take, beside its total and its problems."""
    return _picker("army/pick", LISTS.kind, key, checked(visit.store.get(LISTS, key), visit), visit)


def for_miniatures(visit: Visit, key: str) -> Screen:
    """Every unit, with how many of it the player owns."""
    return _picker(
        "army/miniatures", MINIATURES.kind, key, checked(owned(visit, key), visit), visit
    )


def add(visit: Visit, kind: str, key: str) -> Go:
    """Add one model."""
    own = with_unit(_opened(visit, kind, key), visit.form.text("unit"), visit)
    visit.store.put(Drawer(kind, OwnList), key, own)
    return Go()


def take(visit: Visit, kind: str, key: str) -> Go:
    """Take one model away: one without a pilot or a mark, if there is one."""
    own = _opened(visit, kind, key)
    if not (rows := [row for row in own.rows if row.unit == visit.form.text("unit")]):
        raise changed_elsewhere()
    row = max(reversed(rows), key=lambda row: (_is_plain(row), row.count > 1))
    visit.store.put(Drawer(kind, OwnList), key, counted(own, row, -1))
    return Go()


def add_from_elsewhere(visit: Visit) -> Go:
    """Add a unit to a list, or to a new one, and open that list."""
    key, name = visit.form.text("list"), visit.form.text("unit")
    own = with_unit(visit.store.get(LISTS, key) if key else OwnList(), name, visit)
    if key:
        visit.store.put(LISTS, key, own)
    added = message("web-army.added", name=own.finder(visit).find(name).unit.name)
    return Go(f"/list/{key or keep(visit, own)}", added)


def with_unit(own: OwnList, name: str, visit: Visit, count: int = 1) -> OwnList:
    """A list with more models of a unit. They join a row that has no pilot and no mark."""
    with reworded():
        beside_miniatures(own, visit).finder(visit).find(name)
    if all(it.file != name for it in own.units):
        files = (it for it in beside_miniatures(own, visit).units if it.file == name)
        own = evolve(own, units=(*own.units, *files))
    if row := next((it for it in own.rows if it.unit == name and _is_plain(it)), None):
        return counted(own, row, count)
    return own.with_rows((*own.rows, Row(id=new_id(), unit=name, count=count)))


def _is_plain(row: Row) -> bool:
    return row == Row(id=row.id, unit=row.unit, count=row.count)


def _opened(visit: Visit, kind: str, key: str) -> OwnList:
    return owned(visit, key) if kind == MINIATURES.kind else visit.store.get(LISTS, key)


def _picker(template: str, kind: str, key: str, army: Checked, visit: Visit) -> Screen:
    held: Counter[str] = Counter()
    for row in army.own.rows:
        held[row.unit] += row.count
    page = shelf_page(army, visit)
    return screen(template, kind=kind, key=key, army=army, held=held, page=page)
