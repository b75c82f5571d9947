"""A spreadsheet's header row, and the marks that a row's cells give."""

import re
from collections.abc import Mapping, Sequence

from mechconvert.army.drafts import role_fields, whole_number
from mechconvert.army.marks import Marks, marks_of, merged
from mechconvert.army.words import meaning
from mechconvert.core.names import fold, hint
from mechconvert.core.problems import InputError, Place, Problem, Severity, problem
from mechconvert.core.text import excerpt, one_line
from mechconvert.units import Rank

_UNIT_IN_BRACKETS = re.compile(r"\([^()]*\)")


def _field(cell: str) -> str | None:
    cell = cell[:100]
    return meaning("field", cell) or meaning("field", _UNIT_IN_BRACKETS.sub("", cell))


def columns_of(cells: Sequence[str]) -> dict[int, str] | None:
    """What each column holds, if these cells are a header. A form's column for one scenario and
    side, which holds a whole list in each cell, is "role"."""
    found = {at: key for at, cell in enumerate(cells) if (key := _field(cell))}
    roles = {at: "role" for at, cell in enumerate(cells) if len(role_fields(cell)) == 2}
    filled = sum(map(bool, cells))
    # "Units" is a count beside another column that names them.
    units = [at for at, key in found.items() if key == "unit"]
    plural = [at for at in units if meaning("measure", cells[at]) == "count"]
    if plural and "count" not in found.values() and len(units) > 1:
        found[plural[0]] = "count"
    if roles and "unit" not in found.values() and {"player", "name"} & set(found.values()):
        if cells[0] and min(roles) > 0:
            found |= roles
    elif "unit" not in found.values():
        stand_ins = ("name", "title") if "title" not in found.values() else ("title", "name")
        if "count" in found.values():
            stand_ins = ("name", "title")
        at = next((at for key in stand_ins for at in found if found[at] == key), None)
        # "Name, Ana" is a header line of a list, not the header of a table.
        if at is None or (filled > 1 and len(found) < 2):
            return None
        found[at] = "unit"
    columns: dict[int, str] = {}
    for at, key in found.items():
        key = "player" if key == "name" else key
        if key == "role" or key not in columns.values():
            columns[at] = key
    return columns if {"unit", "role"} & set(columns.values()) else None


def row_marks(cells: Mapping[str, str], place: Place) -> tuple[Marks, list[Problem]]:
    """The marks in a row's cells, and what is wrong with those that cannot be read."""
    marks: Marks = {}
    problems: list[Problem] = []
    for key, typed in cells.items():
        try:
            found = _cell_marks(key, one_line(typed), place) if fold(typed) else {}
        except InputError as error:
            problems += error.problems
            continue
        if (both := merged(marks, found)) is None:
            problems.append(problem("army.marks-disagree", place, text=excerpt(typed)))
        marks = marks if both is None else both
    return marks, problems


def _cell_marks(key: str, text: str, place: Place) -> Marks:
    answer = meaning("answer", text)
    if key in ("count", "battles", "price", "total"):
        number = whole_number(text.strip("xX× ") if key == "count" else text)
        is_price = key in ("price", "total")
        if number is None:
            severity = Severity.WARNING if is_price else Severity.ERROR
            raise InputError(problem("army.bad-number", place, severity, found=excerpt(text)))
        return {"prices": (number,)} if is_price else {key: number}
    if key in ("vip", "leader"):
        if answer is None and meaning("mark", text) != key:
            raise InputError(problem("army.bad-answer", place, found=excerpt(text)))
        return {} if answer == "no" else {key: True}
    if key == "squad":
        unnamed = answer == "yes" and not text.isdigit()
        return {} if answer == "no" else {"squad": "" if unnamed else excerpt(text)}
    if key == "rank":
        return {"rank": read_rank(text, place)}
    if key == "pilot":
        found = marks_of(text, bracketed=True)
        return found if found and "prices" not in found else {"pilot": excerpt(text)}
    if key == "notes" and len(text) < 200:
        found = marks_of(text) or {}
        return {} if found.keys() & {"prices", "count", "pilot"} else found
    return {}


def read_rank(text: str, place: Place) -> Rank:
    """A rank in any language."""
    if rank := meaning("rank", text):
        return Rank(rank)
    advice = hint(text, [rank.value for rank in Rank])
    raise InputError(problem("army.unknown-rank", place, found=excerpt(text), hint=advice))
