"""Turning a force's members into rows, with the file of any unit that its name would not find."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from math import ceil

from attrs import evolve

from mechconvert.api.army.list_row import MOST_BATTLES, Row, new_row_id
from mechconvert.api.army.own_list import USUAL_CAP, OwnList, UnitFile
from mechconvert.army.checksums import unit_fingerprint
from mechconvert.army.forces import Member, Verdict
from mechconvert.army.limits import MOST_CAP
from mechconvert.conversion.finder import UnitFinder, names_a_file
from mechconvert.core.names import slug
from mechconvert.core.problems import MechconvertError
from mechconvert.core.reading.inputs import NO_FILES
from mechconvert.units.unit import Unit
from mechconvert.units.unit_file import unit_text

_CAP_STEP = 50
_LONGEST_STEM = 24


def list_of(force: Verdict, finder: UnitFinder) -> OwnList:
    """A force as a list to keep. With no cap of its own, it gets one that it fits."""
    listed = force.army_list
    roomy = min(max(USUAL_CAP, ceil(force.total / _CAP_STEP) * _CAP_STEP), MOST_CAP)
    own = OwnList(
        title=listed.title,
        player=listed.player or listed.sender,
        cap=force.agreed_cap or roomy,
        scenario=force.scenario,
        side=force.side,
    )
    return with_members(own, force.members, finder)


def with_members(own: OwnList, members: Iterable[Member], finder: UnitFinder) -> OwnList:
    """A list with a row more for each member."""
    rows, files = list(own.rows), []
    for member in members:
        name, file = named_for(member, finder)
        battles = member.entry.battles if member.entry and member.pilot.rank else None
        row = Row(
            id=new_row_id(),
            unit=own.row_name(name),
            count=member.count,
            vip=member.vip,
            squad=member.squad,
            leader=member.leader,
            pilot=member.pilot.name,
            rank=member.pilot.rank,
            battles=battles and min(battles, MOST_BATTLES),
        )
        rows.append(row)
        files.append(file)
    return with_copies(evolve(own, rows=tuple(rows)).with_units(filter(None, files)), finder)


def with_copies(own: OwnList, finder: UnitFinder) -> OwnList:
    """A list with a copy of each of MegaMek's units that it names, or may name once undone."""
    named = {row.unit for rows in (own.rows, *own.earlier) for row in rows}
    copies = {it.title: it for it in own.copies if it.title in named}
    for name in sorted({row.unit for row in own.rows} - copies.keys()) if finder.megamek else ():
        with suppress(MechconvertError):  # The list's verdict tells of it.
            found = finder.find(name)
            is_megameks = found.conversion and not names_a_file(name)
            if is_megameks and not _finds(anyones_finder(), name, found.unit):
                copies[name] = evolve(_file_of(found.unit), title=name)
    return evolve(own, copies=tuple(copies.values()))


@lru_cache(maxsize=1)
def anyones_finder() -> UnitFinder:
    """Finds the units that every player has."""
    return UnitFinder(files=NO_FILES)


def named_for(member: Member, finder: UnitFinder) -> tuple[str, UnitFile | None]:
    """The name by which a finder knows a member's unit; or else a file of it, and its name."""
    unit, typed = member.unit, member.entry.name if member.entry else ""
    for name in (typed, unit.name) if names_a_file(typed) else (unit.name,):
        if _finds(finder, name, unit):
            return name, None
    file = _file_of(unit)
    return file.file, file


def _file_of(unit: Unit) -> UnitFile:
    """Its name is short enough to read, and tells two designs of one name apart."""
    stem = slug(f"{slug(unit.name)[:_LONGEST_STEM]} {unit_fingerprint(unit)[:4]}")
    return UnitFile(title=unit.name, file=f"{stem}.toml", text=unit_text(unit).strip())


def _finds(finder: UnitFinder, name: str, unit: Unit) -> bool:
    try:
        return finder.find(name).unit == unit
    except MechconvertError:
        return False
