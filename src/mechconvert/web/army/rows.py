"""Changing the rows of a list."""

from attrs import evolve

from mechconvert.api.army.list_check import check_list, mended, stamp_of
from mechconvert.api.army.list_edit import with_count, with_details
from mechconvert.api.army.list_members import with_copies
from mechconvert.api.army.list_row import MOST_BATTLES, Row
from mechconvert.api.army.own_list import OwnList
from mechconvert.army.limits import MOST_MODELS
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, problem
from mechconvert.units.pilots import Rank
from mechconvert.web.own_lists import LISTS
from mechconvert.web.replies import Go
from mechconvert.web.store import Drawer
from mechconvert.web.visit import Visit


def count(visit: Visit, key: str) -> Go:
    """Add models to a row, or take some away."""
    own = visit.store.get(LISTS, key)
    more = visit.form.needed_whole("more", -MOST_MODELS, 1)
    visit.store.put(LISTS, key, with_count(own, _row(visit, own), more))
    return Go()


def change(visit: Visit, key: str) -> Go:
    """Set a row's pilot, squad and marks."""
    own, form = visit.store.get(LISTS, key), visit.form
    row = _row(visit, own)
    wanted = evolve(
        row,
        pilot=form.name("pilot"),
        rank=form.choice("rank", Rank),
        battles=form.whole("battles", 0, MOST_BATTLES),
        squad=form.name("squad") or None,
        leader=form.ticked("leader"),
        vip=form.ticked("vip"),
    )
    visit.store.put(LISTS, key, with_details(own, row, wanted))
    return Go()


def part(visit: Visit, key: str) -> Go:
    """Give one model of a row a row of its own."""
    own = visit.store.get(LISTS, key)
    if (row := _row(visit, own)).count == 1:
        raise changed_elsewhere()
    visit.store.put(LISTS, key, own.with_row(row.id, *row.parted()))
    return Go()


def fix(visit: Visit, key: str) -> Go:
    """Make one of the fixes that were offered."""
    own = visit.store.get(LISTS, key)
    if (chosen := check_list(own, visit.finder).fix(visit.form.text("fix"))) is None:
        raise changed_elsewhere()
    visit.store.put(LISTS, key, with_copies(mended(own, chosen), visit.finder))
    return Go(notice=message("web-army.mended"))


def undo(visit: Visit, kind: str, key: str) -> Go:
    """Put the rows back as they were before the last change."""
    drawer = Drawer(kind, OwnList)
    own = visit.store.get(drawer, key)
    if not own.earlier or visit.form.text("stamp") != stamp_of(own.rows):
        raise changed_elsewhere()
    visit.store.put(drawer, key, own.undone())
    return Go()


def changed_elsewhere() -> InputError:
    """The error for a form that was drawn before another tab changed its list."""
    return InputError(problem("web-army.changed"))


def _row(visit: Visit, own: OwnList) -> Row:
    if row := own.row(visit.form.text("row")):
        return row
    raise changed_elsewhere()
