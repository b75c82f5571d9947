"""One row of a spreadsheet: its unit, or why that is not counted."""

from collections.abc import Mapping, Sequence

from attrs import evolve

from mechconvert.army.formats.beside_name import Details
from mechconvert.army.formats.columns import is_yes, row_details
from mechconvert.army.formats.drafts import Draft
from mechconvert.army.formats.header_lines import OWNER_FIELDS, header_of
from mechconvert.army.formats.lines import has_count, has_cross_in_box
from mechconvert.army.formats.side_notes import without_fenced, without_strikes
from mechconvert.army.formats.spreadsheets import Merged, Paragraph
from mechconvert.army.formats.table_header import Header
from mechconvert.army.formats.words import meaning
from mechconvert.army.parts import Fate, Part, Reason
from mechconvert.core.names import fold
from mechconvert.core.problems import Place, problem
from mechconvert.core.text import excerpt, one_line


def shown(cells: Sequence[str]) -> str:
    """A row as a message quotes it."""
    return " | ".join(one_line(cell) for cell in cells if cell)


def as_line(cells: Sequence[str]) -> str:
    """A row as the line of text that says the same."""
    own = (cell for cell in cells if cell.isdigit() or not isinstance(cell, Merged))
    first, *rest = [one_line(cell) for cell in own if cell] or [""]
    if rest and header_of(header := f"{first.rstrip(':')}: {' '.join(rest)}"):
        return header
    for cell in rest:
        first += f" {cell}" if first.isdigit() or cell.isdigit() else f", {cell}"
    return first


class UnitRows:
    """Reads the rows that name a unit each. Those below "Reserves" are `left_out`."""

    def __init__(self, header: Header) -> None:
        self.header = header
        self.left_out = self.blank_counts = False

    def read(self, typed: Mapping[str, str], draft: Draft, line: str, place: Place) -> None:
        """Add a row to its list. Its cells go by what their columns hold."""
        before = len(draft.parts)
        cells = self._own_cells(typed, draft, place)
        # With its unit or its count struck out, and no other in its place, the row is withdrawn.
        if any(typed.get(key) and not cells.get(key) for key in ("unit", "count")) and "~" in line:
            del draft.parts[before:]
            draft.pass_over(line.replace("~~", ""), place, Reason.STRUCK_OUT)
            return
        details, problems = row_details(cells, place)
        draft.problems += problems
        draft.set("cap", cells.get("cap", ""), place)
        text, fenced = without_fenced(one_line(cells.get("unit", "")))
        for note, why in fenced:
            draft.pass_over(note, place, why)
        draft.crossed_boxes += [place] if has_cross_in_box(text) else []
        text = draft.stripped(text, place)
        if text and fold(variant := one_line(cells.get("variant", ""))):
            text = variant if fold(variant).startswith(fold(text)) else f"{text} {variant}"
        if (header := header_of(text)) and header[0] in ("total", "cap"):
            draft.set(*header, place)
            draft.header(line, place)
        elif text and (reason := self._why_not_counted(text, cells, details)):
            draft.pass_over(line, place, reason)
        elif text:
            at = len(draft.parts)
            draft.add(text, place, details, numbered="number" in cells)
            draft.parts[at] = evolve(draft.parts[at], text=line)
        elif fold(cells.get("unit", "")):
            return  # All of it was passed over.
        elif _is_sum(details, draft):
            draft.fields |= {"total": max(details["prices"])} if any(details["prices"]) else {}
            draft.header(line, place)
        elif details:
            draft.problems.append(problem("army.no-unit", place, text=excerpt(line)))
            draft.parts.append(Part(line, place, Fate.UNREAD))
        elif cells.keys() & {*OWNER_FIELDS, "cap"}:
            draft.header(line, place)

    @staticmethod
    def _own_cells(typed: Mapping[str, str], draft: Draft, place: Place) -> dict[str, str]:
        """A row's cells, less what is struck out, and what a merged cell has given already."""
        cells = {}
        has_own_count = "count" in typed and not isinstance(typed["count"], Merged)
        for key, cell in typed.items():
            if isinstance(cell, Merged) and (
                key == "total" or (key == "unit" and not has_own_count)
            ):
                continue
            cells[key], struck = without_strikes(cell)
            for text, reason in struck:
                draft.pass_over(text, place, reason)
        return cells

    def _why_not_counted(
        self, text: str, cells: Mapping[str, str], details: Details
    ) -> Reason | None:
        notes, is_paragraph = cells.get("notes", ""), isinstance(cells["unit"], Paragraph)
        # A "no" among blank notes withdraws its row; one in every row answers "Any notes?".
        is_no = fold(notes) == "no" and self.header.has_blank_notes
        if self.left_out or is_no or meaning("change", notes) == "off":
            return Reason.CROSSED_OFF
        if self.header.has("taken") and not is_paragraph and not is_yes(cells.get("taken", "")):
            return Reason.CROSSED_OFF
        if details.get("count") == 0:
            return Reason.ZERO
        is_blank = self.header.has("count") and not fold(cells.get("count", ""))
        if not is_blank or has_count(text) or is_paragraph:
            return None
        self.blank_counts = not self.header.has_counts
        return Reason.NO_COUNT if self.header.has_counts else None


def _is_sum(details: Details, draft: Draft) -> bool:
    """Whether a row without a unit is the sum of those above it, or a form's unused row."""
    counts = (None, 0, sum(entry.count for entry in draft.entries))
    return details.keys() - {"count"} == {"prices"} and details.get("count") in counts
