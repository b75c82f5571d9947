"""The lists in a workbook's sheets."""

from collections.abc import Sequence

from attrs import evolve

from mechconvert.army.formats.drafts import Draft, with_parts
from mechconvert.army.formats.grids import Grid
from mechconvert.army.formats.reading import with_role_from
from mechconvert.army.formats.table_list import read_table
from mechconvert.army.formats.words import is_heading, meaning
from mechconvert.army.lists import ArmyList
from mechconvert.army.parts import Part, Reason, passed_over
from mechconvert.core.problems import Place, Severity, problem
from mechconvert.core.text import one_line


def workbook_lists(grids: Sequence[Grid], source: str) -> list[ArmyList]:
    """A list for each sheet, except that sheets such as "Mechs" and "Vehicles" are one."""
    filled = [grid for grid in grids if grid.cells]
    shown = [grid for grid in filled if not grid.hidden]
    # A template may have a sheet of instructions, or of prices for its formulas to look up.
    read = [grid for grid in shown if meaning("line", grid.name) != "sheet"] or shown
    lists: list[ArmyList] = []
    unread: list[Part] = []
    for grid in filled:
        start = Place(source, None, grid.name if len(filled) > 1 else None)
        if not any(grid is each for each in read):
            reason = Reason.HIDDEN if grid.hidden else Reason.SHEET
            text = one_line(", ".join(grid.cells.values()))
            unread.append(passed_over(text, evolve(start, key=grid.name), reason))
            continue
        for each in _sheet_lists(grid, start):
            if lists and is_heading(grid.name) and _may_join(lists[-1], each):
                draft = Draft(Place(source))
                draft.take(evolve(lists.pop(), total=None))
                draft.take(evolve(each, total=None))
                each = draft.finished()
            lists.append(each)
    return with_parts(lists or [ArmyList(place=Place(source))], unread)


def _sheet_lists(grid: Grid, start: Place) -> list[ArmyList]:
    rows, parts = grid.rows(start)
    hidden = tuple(
        problem("entries.hidden-column", start, Severity.WARNING, name=_letters(column))
        for column in sorted(grid.hidden_columns & {column for _, column in grid.cells})
    )
    lists = with_parts(read_table(rows, start), parts)
    return [with_role_from(evolve(it, problems=(*it.problems, *hidden)), grid.name) for it in lists]


def _letters(column: int) -> str:
    first, last = divmod(column - 1, 26)
    return (chr(ord("A") + first - 1) if first else "") + chr(ord("A") + last)


def _may_join(first: ArmyList, second: ArmyList) -> bool:
    keys = ("player", "scenario", "side")
    return all(getattr(second, key) in (None, "", getattr(first, key)) for key in keys)
