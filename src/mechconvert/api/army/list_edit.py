"""A player's changes to the rows of a list. Each gives a new list, and can be undone."""

from itertools import chain, count
from string import ascii_uppercase

from attrs import evolve

from mechconvert.api.army.list_row import Row, new_row_id
from mechconvert.api.army.own_list import OwnList


def with_count(own: OwnList, row: Row, more: int) -> OwnList:
    """A list with more or fewer of a row's models. A row with none goes."""
    left = row.count + more
    return own.with_row(row.id, *([evolve(row, count=left)] if left > 0 else []))


def with_unit(own: OwnList, name: str, more: int = 1) -> OwnList:
    """A list with more models of a unit. They join a row that has no pilot and no mark."""
    if row := next((it for it in own.rows if it.unit == name and it.is_plain), None):
        return with_count(own, row, more)
    return own.with_rows((*own.rows, Row(id=new_row_id(), unit=name, count=more)))


def with_models_of(own: OwnList, *others: OwnList) -> OwnList:
    """A list with the models of some others too, without their pilots and marks."""
    joined = own
    for row in (row for other in others for row in other.rows):
        joined = with_unit(joined, row.unit, row.count)
    copies = {it.title: it for each in (*others, own) for it in each.copies}
    own = evolve(own.with_rows(joined.rows), copies=tuple(copies.values()))
    return own.with_units(it for other in others for it in other.units)


def spare_row(own: OwnList, name: str) -> Row | None:
    """The row that can best lose a model of a unit: one without a pilot or a mark, if any."""
    rows = (row for row in reversed(own.rows) if row.unit == name)
    return max(rows, key=lambda row: (row.is_plain, row.count > 1), default=None)


def with_details(own: OwnList, row: Row, wanted: Row) -> OwnList:
    """A list in which a row has another pilot, squad or marks."""
    rank, battles = wanted.rank, wanted.battles
    # Whichever of the two was changed, the other follows it, unless it may stand as it is.
    if battles != row.battles:
        rank = None if battles is not None else rank
    elif rank and battles is not None and rank.battles > battles:
        battles = rank.battles
    new = evolve(wanted, rank=rank, battles=battles, leader=bool(wanted.squad) and wanted.leader)
    changed = own.with_row(row.id, new)
    if own.earlier and _but(row, own.earlier[-1]) == _but(row, own.rows):
        return evolve(changed, earlier=own.earlier)  # A name is undone whole, not by letters.
    return changed


def _but(row: Row, rows: tuple[Row, ...]) -> list[Row | int]:
    """Some rows, of which one is known only by its count."""
    return [it.count if it.id == row.id else it for it in rows]


def squads_for(own: OwnList, row: Row) -> list[str]:
    """The squads of a row's own model, and then a new one."""
    taken = {it.squad for it in own.rows}
    new = next(it for it in chain(ascii_uppercase, map(str, count(1))) if it not in taken)
    return [*sorted({it.squad for it in own.rows if it.squad and it.unit == row.unit}), new]


def after_battle(
    own: OwnList, row_id: str, pilot: str = "", *, leader: bool = False, platoon: bool = False
) -> OwnList:
    """A list once one pilot of a row has survived another battle (§3.2).

    The pilot's name, and whether they lead, tell them from the others of a row of several;
    a `platoon` survives as one. If the row has gone, nothing changes.
    """
    if (row := own.row(row_id)) is None:
        return own
    if row.count == 1 or platoon:
        return own.with_row(row_id, row.promoted())
    first, others = row.parted()
    if (pilot, leader) == (row.pilot, row.leader):
        return own.with_row(row_id, first.promoted(), others)
    one = evolve(others, id=first.id, count=1).promoted()
    return own.with_row(row_id, evolve(row, count=row.count - 1), one)
