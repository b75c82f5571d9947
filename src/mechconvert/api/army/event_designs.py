"""The files of units to approve. Where one is kept settles whether it is announced."""

from pathlib import PurePosixPath

from mechconvert.api.army.event_check import EventReport
from mechconvert.api.army.event_folder import SENT_DESIGNS, EventFolder
from mechconvert.api.folders import tidy_path, unused_name
from mechconvert.api.sources import Source, finder_for
from mechconvert.army.checking.members import approval_of
from mechconvert.army.checksums import unit_fingerprint
from mechconvert.army.event_rules import Approval, Event
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.reading.inputs import Upload
from mechconvert.core.writing import safe_stem
from mechconvert.units import Unit, unit_text


def design_in(upload: Upload, event: Event, finder: UnitFinder) -> tuple[Unit, Approval | None]:
    """The unit in a file, and its approval if it has one as it is now."""
    unit = finder_for(finder, [upload]).find(upload.name).unit
    return unit, approval_of(unit, event)


def public_design(upload: Upload, folder: EventFolder, finder: UnitFinder) -> Upload:
    """A unit's file in the event's own folder. It takes the place only of an earlier draft."""
    file = Upload(PurePosixPath(tidy_path(upload.name)).name, upload.data)
    event = folder.tournament(finder).event
    drafts = {each.file for each in event.approvals(design_in(file, event, finder)[0].name)}
    taken = {each.name for each in (folder.event, *folder.units)} - drafts
    return Upload(unused_name(file.name, taken), file.data)


def sent_design(fingerprint: str, report: EventReport, folder: EventFolder) -> Upload | None:
    """The file of a custom unit that a list has. One that was only named gets one."""
    members = (each for verdict in report.sent.verdicts for each in verdict.members)
    fitting = (it for it in members if not it.official and unit_fingerprint(it.unit) == fingerprint)
    if (member := next(fitting, None)) is None:
        return None
    files = {each.name: each for each in folder.uploads}
    if sent := files.get(tidy_path(member.source)):
        return sent
    name, data = (member.entry and member.entry.design) or (
        "_.toml",
        unit_text(member.unit).encode(),
    )
    path = f"{SENT_DESIGNS}/{safe_stem(member.unit.name)}{PurePosixPath(name).suffix}"
    return Upload(unused_name(path, files), data)


def named_design(name: str, folder: EventFolder, finder: UnitFinder) -> Source:
    """A file for a unit that a name finds, so that the event can be opened without MegaMek."""
    if any(each.file for each in folder.tournament(finder).event.approvals(name)):
        return name
    found = finder.find(name)
    file = Upload(f"{safe_stem(found.unit.name)}.toml", unit_text(found.unit).encode())
    return name if found.official else public_design(file, folder, finder)
