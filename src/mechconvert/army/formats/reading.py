"""Reading lists from any file that holds them."""

import re
from pathlib import Path

from attrs import evolve

from mechconvert.army.formats.drafts import with_parts
from mechconvert.army.formats.text_list import numbered_lines, read_lines
from mechconvert.army.formats.words import role_in
from mechconvert.army.limits import MAIL_BYTES
from mechconvert.army.lists import ArmyList
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.decoding import decode
from mechconvert.core.reading.files import AnyPath
from mechconvert.core.reading.inputs import DISK, Files, Upload, path_of, upload_of
from mechconvert.core.reading.toml import parse_toml

_TEXT = (".txt", ".text", ".md", ".list")
_TABLE = (".csv", ".tsv")
_OFFICE = (".xlsx", ".xlsm", ".ods", ".docx")
_OTHER_PROGRAMS = (".xls", ".numbers", ".doc", ".odt", ".pages", ".rtf", ".pdf")
_MAIL = (".msg", ".html", ".htm", ".jpg", ".jpeg", ".png", ".heic", ".zip")
_HEADER_SEARCH_LENGTH = 20_000
_DEEPEST_FORWARD = 3
_CLOCK = re.compile(r"\d[:.]\d\d")
_PIPED_ROW = re.compile(r"^ *\|(.*)\| *$", re.MULTILINE)
CLASSIC_ENDINGS = (".mtf", ".blk", ".ssw")


def is_list_file(path: AnyPath | Upload, files: Files = DISK) -> bool:
    """Whether a path names a list, and not a unit: by its ending, and for TOML by its keys."""
    source = path_of(path)
    ending = Path(source).suffix.lower()
    if ending != ".toml":
        return ending in (*_TEXT, *_TABLE, *_OFFICE, ".eml", ".mul")
    from mechconvert.army.formats.toml_list import holds_lists

    try:
        is_there = isinstance(path, Upload) or files.is_file(path)
        return is_there and holds_lists(parse_toml(upload_of(path, files).text(), source))
    except InputError:
        return False  # Whoever reads it as a unit reports the same fault.


def read_lists(path: AnyPath | Upload, files: Files = DISK) -> list[ArmyList]:
    """Every list in a text, an e-mail, a document, a spreadsheet, TOML or .mul: at least one.

    A file that cannot be read raises `InputError`. A line that cannot is a problem of its list.
    """
    source = path_of(path)
    if Path(source).suffix.lower() == ".eml":
        file = path if isinstance(path, Upload) else files.upload(path, MAIL_BYTES)
    else:
        file = upload_of(path, files)
    return [evolve(each, folder=Path(source).parent) for each in _file_lists(file)]


def _file_lists(file: Upload, depth: int = 0) -> list[ArmyList]:
    source, ending = file.name, Path(file.name).suffix.lower()
    if ending in (*_OTHER_PROGRAMS, *_MAIL) or depth > _DEEPEST_FORWARD:
        raise InputError(problem("army.unsupported-format", Place(source), ending=ending))
    if ending in CLASSIC_ENDINGS:
        raise InputError(problem("army.not-a-list", Place(source)))
    if ending == ".eml":
        from mechconvert.army.formats.mail import read_mail

        def read(part: Upload) -> list[ArmyList]:
            if part.name == source:
                return _lists_in(part.text(), source, ".txt")
            lists = _file_lists(part, depth + 1)
            name = Path(part.name).stem
            is_role = role_in(name).scenario and role_in(name).side
            return (
                [with_role_from(it, name, alone=len(lists) == 1) for it in lists]
                if is_role
                else lists
            )

        return read_mail(file.read(MAIL_BYTES), source, read)
    if ending == ".docx":
        from mechconvert.army.formats.docx import docx_text

        text, parts = docx_text(file.read(), source)
        return with_parts(_lists_in(text, source, ending), parts)
    if ending in _OFFICE:
        return _workbook_lists(file.read(), source, ending)
    return _lists_in(file.text(), source, ending)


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
    if ending not in _TABLE and "|" in text:
        text = _PIPED_ROW.sub(lambda row: row[1].replace("|", "\t"), text)
    if (ending in _TABLE or "\t" in text) and (lists := _table_lists(text, source, ending)):
        return lists
    lines = numbered_lines(text, source)
    if _CLOCK.search(text) or text.lstrip().startswith("> "):
        from mechconvert.army.formats.chats import read_chat

        if lists := read_chat(lines, Place(source)):
            return lists
    return [evolve(it, player=it.player or it.sender) for it in read_lines(lines, Place(source))]


def _table_lists(text: str, source: str, ending: str) -> list[ArmyList] | None:
    from mechconvert.army.formats.spreadsheets import Paragraph, csv_rows, separators
    from mechconvert.army.formats.table_header import header_width
    from mechconvert.army.formats.table_list import read_table

    top = text[:_HEADER_SEARCH_LENGTH]
    widths = {
        separator: header_width(csv_rows(top, source, separator, strict=False))
        for separator in (separators(text) if ending in _TABLE else ["\t"])
    }
    best = max(widths, key=widths.__getitem__)
    if ending in _TABLE:
        return read_table(csv_rows(text, source, best), Place(source))
    if widths[best] < 2:
        return None
    lines = text.split("\n")
    # A quote that opens a paragraph is no cell's.
    quoted = "\n".join(it if "\t" in it or not it.startswith('"') else f"“{it[1:]}" for it in lines)
    rows = csv_rows(quoted, source, best)
    for place, cells in rows:
        if len(cells) == 1 and "\t" not in lines[(place.line or 1) - 1]:
            cells[0] = Paragraph(cells[0])
    return read_table(rows, Place(source))


def _workbook_lists(data: bytes, source: str, ending: str) -> list[ArmyList]:
    from mechconvert.army.formats.workbooks import workbook_lists

    if ending == ".ods":
        from mechconvert.army.formats.ods import ods_grids

        return workbook_lists(ods_grids(data, source), source)
    from mechconvert.army.formats.xlsx import xlsx_grids

    return workbook_lists(xlsx_grids(data, source), source)
