"""A player's list as someone else can use it: whole in itself, as a message, or as a file."""

from enum import StrEnum

from attrs import evolve

from mechconvert.api.army.list_check import CheckedList, check_list
from mechconvert.api.army.list_members import anyones_finder, named_for, with_copies
from mechconvert.api.army.own_list import OwnList
from mechconvert.api.folders import zipped
from mechconvert.army.formats.writing import list_file_text, lists_text
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.reading.inputs import Upload
from mechconvert.core.writing import safe_stem


class ListFormat(StrEnum):
    """The formats that the command line writes, by their endings."""

    TXT = "txt"
    TOML = "toml"
    CSV = "csv"


def portable(own: OwnList, finder: UnitFinder) -> CheckedList:
    """A list with the file of every unit that someone else's finder would not know."""
    own = with_copies(own.afresh(), finder)
    members, copied = check_list(own, finder).members, {it.title for it in own.copies}
    named = {
        it.id: named_for(members[it.id], anyones_finder())
        for it in own.rows
        if it.id in members and it.unit not in copied
    }
    rows = (evolve(it, unit=named[it.id][0]) if it.id in named else it for it in own.rows)
    files = (file for _, file in named.values() if file)
    return check_list(evolve(own, rows=tuple(rows), units=()).with_units(files), finder)


def as_message(army: CheckedList, lang: str) -> str:
    """The list to paste in a chat, with MegaMek's units by name; nothing, if a row has no unit."""
    members = (
        evolve(it, entry=it.entry and evolve(it.entry, name=army.own.row_name(it.entry.name)))
        for it in army.verdict.members
    )
    force, listed = evolve(army.verdict, members=tuple(members)), army.verdict.army_list
    if listed.title == listed.player:  # A list with no title was named after its player.
        force = evolve(force, army_list=evolve(listed, title=""))
    lines = lists_text([force], lang).splitlines() if force.complete else []
    return "\n".join(line for line in lines if line and not line.startswith("# format"))


def as_file(army: CheckedList, title: str, ending: ListFormat, lang: str) -> Upload:
    """A portable list's file; with any unit files that it names, a zip of them all.

    It is named after its player too, since an organiser gets many lists of one title.
    """
    stem = safe_stem(" - ".join(dict.fromkeys(filter(None, (army.own.player, title)))))
    name = f"{stem}.{ending}"
    file = Upload(name, list_file_text([army.whole()], name, lang).encode())
    return Upload(f"{stem}.zip", zipped([file, *army.own.uploads])) if army.own.uploads else file
