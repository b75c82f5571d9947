"""A player's list as someone else can use it: whole in itself, as a message, or as a file."""

from enum import StrEnum
from functools import lru_cache

from attrs import evolve

from mechconvert.api.army.list_check import CheckedList, check_list
from mechconvert.api.army.list_members import named_for
from mechconvert.api.army.own_list import OwnList
from mechconvert.api.folders import zipped
from mechconvert.army.formats.writing import list_file_text, lists_text
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.reading.inputs import NO_FILES, Upload
from mechconvert.core.writing import safe_stem


class ListFormat(StrEnum):
    """The formats that the command line writes, by their endings."""

    TXT = "txt"
    TOML = "toml"
    CSV = "csv"


def portable(own: OwnList, finder: UnitFinder) -> CheckedList:
    """A list with the file of every unit that someone else's finder would not know."""
    members = check_list(own, finder).members
    named = {it.id: named_for(members[it.id], _anyones()) for it in own.rows if it.id in members}
    rows = (evolve(it, unit=named[it.id][0]) if it.id in named else it for it in own.rows)
    files = (file for _, file in named.values() if file)
    return check_list(evolve(own, rows=tuple(rows), units=()).with_units(files).afresh(), finder)


def as_message(army: CheckedList, lang: str) -> str:
    """The list to paste in a chat; nothing, if some row names no unit."""
    force, listed = army.verdict, army.verdict.army_list
    if listed.title == listed.player:  # A list with no title was named after its player.
        force = evolve(force, army_list=evolve(listed, title=""))
    lines = lists_text([force], lang).splitlines() if force.complete else []
    return "\n".join(line for line in lines if line and not line.startswith("# format"))


def as_file(army: CheckedList, title: str, ending: ListFormat, lang: str) -> Upload:
    """A portable list's file; with any unit files that it names, a zip of them all."""
    stem = safe_stem(title)
    name = f"{stem}.{ending}"
    file = Upload(name, list_file_text([army.whole()], name, lang).encode())
    if not army.own.units:
        return file
    return Upload(f"{stem}.zip", zipped([file, *(unit.upload for unit in army.own.units)]))


@lru_cache(maxsize=1)
def _anyones() -> UnitFinder:
    return UnitFinder(files=NO_FILES)
