"""The files of units to approve. Where one is kept settles whether it is announced."""

from pathlib import PurePosixPath

from mechconvert.api.army.event_check import EventReport
from mechconvert.api.army.event_folder import EventFolder
from mechconvert.api.folders import tidy_path, unused_name
from mechconvert.api.sources import Source, finder_for
from mechconvert.army.checking.members import approval_of
from mechconvert.army.checksums import unit_fingerprint
from mechconvert.army.event_rules import Approval, Event
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.reading.inputs import Upload
from mechconvert.core.writing import safe_stem
from mechconvert.units import Unit

# Below the event's folder, so that neither the announcement nor its link names what is in it.
_SENT_DESIGNS = "approved"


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


def sent_design(fingerprint: str, report: EventReport, folder: EventFolder) -> Source | None:
    """The file of a custom unit that a list has; or its name, if it came in no file."""
    members = (each for verdict in report.sent.verdicts for each in verdict.members)
    fitting = (it for it in members if not it.official and unit_fingerprint(it.unit) == fingerprint)
    if (member := next(fitting, None)) is None:
        return None
    files = {each.name: each for each in folder.uploads}
    if member.entry and member.entry.design:
        name, data = member.entry.design
        path = f"{_SENT_DESIGNS}/{safe_stem(member.unit.name)}{PurePosixPath(name).suffix}"
        return Upload(unused_name(path, files), data)
    return files.get(tidy_path(member.source), member.unit.name)
