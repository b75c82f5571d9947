"""Reading lists from any file that holds them."""

from pathlib import Path

from attrs import evolve

from mechconvert.army.formats.text_list import numbered_lines, read_lines
from mechconvert.army.formats.words import meaning, role_in
from mechconvert.army.lists import ArmyList
from mechconvert.core.problems import InputError, Place, Severity, problem
from mechconvert.core.reading.decoding import decode
from mechconvert.core.reading.files import AnyPath
from mechconvert.core.reading.inputs import DISK, Files, Upload, path_of, upload_of
from mechconvert.core.reading.toml import parse_toml

_TEXT = (".txt", ".text", ".md", ".list")
_TABLE = (".csv", ".tsv")
_WORKBOOK = (".xlsx", ".xlsm")
_OTHER_PROGRAMS = (".xls", ".ods", ".numbers", ".doc", ".docx", ".odt", ".pages", ".rtf", ".pdf")
_MAIL = (".eml", ".msg", ".html", ".htm", ".jpg", ".jpeg", ".png", ".heic", ".zip")
_HEADER_SEARCH_LENGTH = 20_000
CLASSIC_ENDINGS = (".mtf", ".blk", ".ssw")


def is_list_file(path: AnyPath | Upload, files: Files = DISK) -> bool:
    """Whether a path names a list, and not a unit: by its ending, and for TOML by its keys."""
    source = path_of(path)
    ending = Path(source).suffix.lower()
    if ending != ".toml":
        return ending in (*_TEXT, *_TABLE, *_WORKBOOK, ".mul")
    from mechconvert.army.formats.toml_list import holds_lists

    try:
        is_there = isinstance(path, Upload) or files.is_file(path)
        return is_there and holds_lists(parse_toml(upload_of(path, files).text(), source))
    except InputError:
        return False  # Whoever reads it as a unit reports the same fault.


def read_lists(path: AnyPath | Upload, files: Files = DISK) -> list[ArmyList]:
    """Every list in a text, TOML, CSV, xlsx or .mul file: always at least one.

    A file that cannot be read raises `InputError`. A line that cannot is a problem of its list.
    """
    source, data = path_of(path), upload_of(path, files).read()
    ending = Path(source).suffix.lower()
    if ending in (*_OTHER_PROGRAMS, *_MAIL):
        raise InputError(problem("army.unsupported-format", Place(source), ending=ending))
    if ending in CLASSIC_ENDINGS:
        raise InputError(problem("army.not-a-list", Place(source)))
    if ending in _WORKBOOK:
        lists = _workbook_lists(data, source)
    else:
        lists = _lists_in(decode(data, source), source, ending)
    folder = Path(source).parent
    return [evolve(each, folder=folder) for each in lists]


def parse_lists(text: str, source: str = "") -> list[ArmyList]:
    """Every list in some plain text, such as the body of an e-mail."""
    return _lists_in(decode(text.encode(errors="replace"), source), source, ".txt")


def with_role_from(army_list: ArmyList, name: str, *, alone: bool = True) -> ArmyList:
    """A list with any scenario or side that it leaves out taken from a file's or sheet's name.

    Unless it is `alone` there, it must state one of the two, to tell it from the others.
    """
    if not (alone or army_list.scenario or army_list.side):
        return army_list
    role = role_in(name)
    if army_list.scenario not in (None, role.scenario) and role.scenario:
        return army_list
    scenario, side = army_list.scenario or role.scenario, army_list.side or role.side
    return evolve(army_list, scenario=scenario, side=side)


def _lists_in(text: str, source: str, ending: str) -> list[ArmyList]:
    if ending == ".toml":
        from mechconvert.army.formats.toml_list import read_toml_lists

        return read_toml_lists(parse_toml(text, source))
    if ending == ".mul":
        from mechconvert.army.formats.mul_list import read_mul

        return read_mul(text, source)
    # Cells pasted into an e-mail, or saved as text, are still a table.
    if ending in _TABLE or "\t" in text:
        from mechconvert.army.formats.spreadsheets import csv_rows, separators
        from mechconvert.army.formats.table_list import header_width, read_table

        widths = {
            separator: header_width(
                csv_rows(text[:_HEADER_SEARCH_LENGTH], source, separator, strict=False)
            )
            for separator in (separators(text) if ending in _TABLE else ["\t"])
        }
        best = max(widths, key=widths.__getitem__)
        if ending in _TABLE or widths[best] > 1:
            return read_table(csv_rows(text, source, best), Place(source))
    return read_lines(numbered_lines(text, source), Place(source))


def _workbook_lists(data: bytes, source: str) -> list[ArmyList]:
    from mechconvert.army.formats.spreadsheets import workbook_rows
    from mechconvert.army.formats.table_list import read_table

    sheets = workbook_rows(data, source)
    # A template may have a sheet of instructions, or of prices for its formulas to look up.
    aside = [name for name in sheets if meaning("line", name) == "sheet"]
    aside = aside if len(aside) < len(sheets) else []
    notes = tuple(
        problem("army.unread-sheet", Place(source), Severity.NOTE, name=it) for it in aside
    )
    lists = [
        with_role_from(evolve(each, problems=(*each.problems, *notes)), name)
        for name, rows in sheets.items()
        if name not in aside
        for each in read_table(rows, rows[0][0].at(None))
    ]
    return lists or [ArmyList(place=Place(source))]
