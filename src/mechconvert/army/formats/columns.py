"""A spreadsheet's header row, and the details that a row's cells give."""

import re
from collections.abc import Mapping, Sequence

from mechconvert.army.formats.beside_name import Details, details_in, merged
from mechconvert.army.formats.drafts import role_fields, whole_number
from mechconvert.army.formats.lines import is_ticked
from mechconvert.army.formats.words import holds, meaning, role_in
from mechconvert.core.names import fold, hint
from mechconvert.core.problems import InputError, Place, Problem, Severity, problem
from mechconvert.core.text import excerpt, one_line
from mechconvert.units import Rank

_UNIT_IN_BRACKETS = re.compile(r"\([^()]*\)")
# The first that fits wins: "Any comments on your list?" asks for no list.
_QUESTIONS = ("notes", "email", "other", "total", "scenario", "side", "unit", "player")


def _field(cell: str) -> str | None:
    cell = cell[:100]
    return meaning("field", cell) or meaning("field", _UNIT_IN_BRACKETS.sub("", cell))


def _question(cell: str) -> str | None:
    """What a form's question asks for, however it is worded: "What's your name?"."""
    text = _UNIT_IN_BRACKETS.sub("", cell[:300])
    asked = {key for key in _QUESTIONS if holds("question", text, key)}
    if meaning("field", text.rstrip(" #0123456789")) == "unit" and text[-1].isdigit():
        return "unit"  # "Mech 1", "Mech 2".
    role = role_in(text)
    if role.scenario and role.side:
        return "role"
    if role.side and "unit" in asked:
        return "role"
    if {"player", "unit"} <= asked and not asked & {"notes", "other"}:
        return "title"  # "The name of your army".
    return next((key for key in _QUESTIONS if key in asked), None)


def _form_columns(cells: Sequence[str]) -> dict[int, str] | None:
    """The columns of a form's answers: who, when, and a whole list in a cell."""
    found = {}
    for at, cell in enumerate(cells):
        key = _field(cell)
        if key in (None, "title", "name") or (key == "unit" and _question(cell) == "unit"):
            key = _question(cell) or key
        elif key in ("unit", "chassis", "count", "number"):
            return None
        if key:
            found[at] = key
    keys = set(found.values())
    is_asked = "sent" in keys or any(not _field(cells[at]) for at in found)
    if not (is_asked and keys & {"unit", "role"} and keys & {"player", "email"}):
        return None
    # Of "Start time" and "Completion time", and of an account's name and a typed one, the last.
    last = {key: at for at, key in found.items()}
    several = ("role", "unit", "notes", "other")
    found = {at: key if key in several or last[key] == at else "other" for at, key in found.items()}
    return {at: "answer" if key == "unit" else key for at, key in found.items()}


def columns_of(cells: Sequence[str]) -> dict[int, str] | None:
    """What each column holds, if these cells are a header.

    A form's column for one scenario and side, with a whole list in each cell, is a "role".
    """
    if len(cells) > 1 and (form := _form_columns(cells)):
        return form
    found = {at: key for at, cell in enumerate(cells) if (key := _field(cell))}
    units = [at for at, key in found.items() if key == "unit"]
    # "Model" beside "Chassis" is the rest of a name.
    if "chassis" in found.values():
        found |= dict.fromkeys(units, "variant")
        units = [at for at, key in found.items() if key == "chassis"]
        found |= dict.fromkeys(units, "unit")
    # "Units" is a count beside another column that names them.
    plural = [at for at in units if meaning("measure", cells[at]) == "count"]
    if plural and len(units) > 1 and "count" not in found.values():
        found[plural[0]] = "count"
    if not units:
        found |= _in_place_of_units(cells, found)
    columns: dict[int, str] = {}
    for at, key in sorted(found.items(), key=lambda pair: pair[1] == "name"):
        key = "player" if key == "name" else key
        # "No." counts models, unless another column does: then it numbers the rows.
        key = "other" if key == "number" and "count" in found.values() else key
        if key in ("role", "other", "other-game") or key not in columns.values():
            columns[at] = key
    return columns if {"unit", "role"} & set(columns.values()) else None


def _in_place_of_units(cells: Sequence[str], found: Mapping[int, str]) -> dict[int, str]:
    roles = {at: "role" for at, cell in enumerate(cells) if len(role_fields(cell)) == 2}
    if roles and {"player", "name"} & set(found.values()):
        return roles
    # "Name, Ana" is a header line of a list, not the header of a table.
    if len(found) < min(2, sum(map(bool, cells))):
        return {}
    stand_ins = ("name", "title") if {"count", "number"} & {*found.values()} else ("title", "name")
    return next(({at: "unit"} for key in stand_ins for at in found if found[at] == key), {})


def row_details(cells: Mapping[str, str], place: Place) -> tuple[Details, list[Problem]]:
    """The details in a row's cells, and what is wrong with those that cannot be read."""
    details: Details = {}
    problems: list[Problem] = []
    for key, typed in cells.items():
        try:
            found = _cell_details(key, one_line(typed), place) if fold(typed) else {}
        except InputError as error:
            problems += error.problems
            continue
        if (both := merged(details, found)) is None:
            problems.append(problem("army.marks-disagree", place, text=excerpt(typed)))
        details = details if both is None else both
    return details, problems


def _cell_details(key: str, text: str, place: Place) -> Details:
    answer = meaning("answer", text)
    key = "count" if key == "number" else key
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
    if key == "taken" and answer is None and is_ticked(text) is None:
        raise InputError(problem("army.bad-answer", place, found=excerpt(text)))
    if key == "squad":
        unnamed = answer == "yes" and not text.isdigit()
        return {} if answer == "no" else {"squad": "" if unnamed else excerpt(text)}
    if key == "rank":
        return {"rank": read_rank(text, place)}
    if key == "pilot":
        found = details_in(text, bracketed=True)
        return found if found and "prices" not in found else {"pilot": excerpt(text)}
    return marks_in_notes(text) if key == "notes" else {}


def is_yes(cell: str) -> bool:
    """Whether a cell says yes, or is ticked."""
    return meaning("answer", cell) == "yes" or bool(is_ticked(cell))


def marks_in_notes(text: str) -> Details:
    """The details in a cell of notes, if it holds nothing else."""
    found = (details_in(text) if len(text) < 200 else None) or {}
    is_prose = found.keys() & {"prices", "count"} or ("pilot" in found and "rank" not in found)
    return {} if is_prose else found


def read_rank(text: str, place: Place) -> Rank:
    """A rank in any language."""
    if rank := meaning("rank", text) or meaning("short-rank", text):
        return Rank(rank)
    advice = hint(text, [rank.value for rank in Rank])
    raise InputError(problem("army.unknown-rank", place, found=excerpt(text), hint=advice))
