"""Changing one row of a list."""

from attrs import evolve

from mechconvert.army.limits import MOST_MODELS
from mechconvert.units.pilots import Rank
from mechconvert.web.army.findings import changed_elsewhere, stamp_of
from mechconvert.web.own_lists import LISTS, MOST_BATTLES, OwnList, Row
from mechconvert.web.replies import Go
from mechconvert.web.store import Drawer
from mechconvert.web.visit import Visit


def count(visit: Visit, key: str) -> Go:
    """Add models to a row, or take some away."""
    own = visit.store.get(LISTS, key)
    more = visit.form.needed_whole("more", -MOST_MODELS, 1)
    visit.store.put(LISTS, key, counted(own, _row(visit, own), more))
    return Go()


def counted(own: OwnList, row: Row, more: int) -> OwnList:
    """A list with more or fewer of a row's models. A row with none goes."""
    left = row.count + more
    return own.with_row(row.id, *([evolve(row, count=left)] if left > 0 else []))


def change(visit: Visit, key: str) -> Go:
    """Set a row's pilot, squad and marks."""
    own, form = visit.store.get(LISTS, key), visit.form
    row = _row(visit, own)
    rank, battles = form.choice("rank", Rank), form.whole("battles", 0, MOST_BATTLES)
    # Whichever of the two was changed, the other follows it, unless it may stand as it is.
    if battles != row.battles:
        rank = None if battles is not None else rank
    elif rank and battles is not None and rank.battles > battles:
        battles = rank.battles
    squad = form.name("squad") or None
    new = evolve(
        row,
        pilot=form.name("pilot"),
        rank=rank,
        battles=battles,
        squad=squad,
        leader=bool(squad) and form.ticked("leader"),
        vip=form.ticked("vip"),
    )
    changed = own.with_row(row.id, new)
    if own.earlier and _but(row, own.earlier[-1]) == _but(row, own.rows):
        changed = evolve(changed, earlier=own.earlier)  # A name is undone whole, not by letters.
    visit.store.put(LISTS, key, changed)
    return Go()


def part(visit: Visit, key: str) -> Go:
    """Give one model of a row a row of its own."""
    own = visit.store.get(LISTS, key)
    if (row := _row(visit, own)).count == 1:
        raise changed_elsewhere()
    visit.store.put(LISTS, key, own.with_row(row.id, *row.parted()))
    return Go()


def undo(visit: Visit, kind: str, key: str) -> Go:
    """Put the rows back as they were before the last change."""
    drawer = Drawer(kind, OwnList)
    own = visit.store.get(drawer, key)
    if not own.earlier or visit.form.text("stamp") != stamp_of(own.rows):
        raise changed_elsewhere()
    visit.store.put(drawer, key, evolve(own, rows=own.earlier[-1], earlier=own.earlier[:-1]))
    return Go()


def _row(visit: Visit, own: OwnList) -> Row:
    if row := next((it for it in own.rows if it.id == visit.form.text("row")), None):
        return row
    raise changed_elsewhere()


def _but(row: Row, rows: tuple[Row, ...]) -> list[Row | int]:
    """Some rows, of which one is known only by its count."""
    return [it.count if it.id == row.id else it for it in rows]
