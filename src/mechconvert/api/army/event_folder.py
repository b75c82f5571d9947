"""A tournament's folder where there is no disk: which file is which, and all of them as a zip."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from attrs import frozen

from mechconvert.api.army.event_entries import ENTRIES, as_entries
from mechconvert.api.army.tournament import RoundsRequest, Tournament, open_tournament
from mechconvert.api.folders import unpacked, zipped
from mechconvert.api.sources import finder_for
from mechconvert.army.event_rules import Event
from mechconvert.army.events.decisions import decisions_name, parse_decisions
from mechconvert.army.events.event_file import notes_name
from mechconvert.army.events.rounds_file import rounds_name
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.problems import InputError, problem
from mechconvert.core.reading.inputs import Upload, text_file
from mechconvert.core.reading.toml import parse_toml

# Below the event's folder, so that neither the announcement nor its link names what is in it.
SENT_DESIGNS = "approved"


@frozen(kw_only=True)
class EventFolder:
    """An event's file, its approved `units` and its `entries`, all named from the folder.

    `rounds`, `decisions` and the announcement's `notes` are the texts of the files beside it.
    """

    event: Upload
    rounds: str = ""
    decisions: str = ""
    notes: str = ""
    units: tuple[Upload, ...] = ()
    entries: tuple[Upload, ...] = ()

    @property
    def rounds_file(self) -> Upload | None:
        """The rounds' file, once there is one."""
        return text_file(rounds_name(self.event.name), self.rounds) if self.rounds else None

    @property
    def uploads(self) -> tuple[Upload, ...]:
        """What the check reads. An entry that was sent again hides its approved copy."""
        settled = [text_file(decisions_name(self.event.name), self.decisions)]
        files = (*self.units, *self.entries, *(settled if self.decisions else ()))
        return tuple({each.name: each for each in files}.values())

    def tournament(self, finder: UnitFinder | None = None) -> Tournament:
        """Its rules and its rounds."""
        request = RoundsRequest(event=self.event, rounds=self.rounds_file)
        return open_tournament(request, finder_for(finder, ()))

    def as_zip(self) -> Upload:
        """All that the command line needs to carry on."""
        notes = text_file(notes_name(self.event.name), self.notes) if self.notes else None
        files = (self.event, *filter(None, [self.rounds_file, notes]), *self.uploads)
        return Upload(f"{PurePosixPath(self.event.name).stem}.zip", zipped(files))


def open_event_folder(dropped: Sequence[Upload], finder: UnitFinder | None = None) -> EventFolder:
    """Sort out files that came loose, in a folder or in a zip. What is nothing else is an entry."""
    files = unpacked(dropped)
    found = _event_file(files)
    file = Upload(PurePosixPath(found.name).name, found.data)
    top = found.name.removesuffix(file.name)
    files = [Upload(it.name.removeprefix(top), it.data) for it in files if it is not found]
    rounds, settled, notes = (
        _beside(it(file.name), files) for it in (rounds_name, decisions_name, notes_name)
    )
    if settled:
        parse_decisions(settled.text(), settled.name)
    event = open_tournament(RoundsRequest(event=file, rounds=rounds), finder_for(finder, ())).event
    units = _unit_files(event, files)
    # A unit in any other folder came with an entry, whose list may name its file.
    own = [rounds, settled, notes]
    own += (it for it in units.values() if it.name.rpartition("/")[0] in ("", SENT_DESIGNS))
    return EventFolder(
        event=file,
        rounds=rounds.text() if rounds else "",
        decisions=settled.text() if settled else "",
        notes=notes.text().strip() if notes else "",
        units=tuple(Upload(path, each.data) for path, each in units.items()),
        entries=_entries([each for each in files if each not in own], event),
    )


def _entries(files: Sequence[Upload], event: Event) -> tuple[Upload, ...]:
    """Those in an entries' folder keep their paths, by which the decisions know them."""
    top = f"{ENTRIES}/"
    if not (inside := [each for each in files if each.name.startswith(top)]):
        return as_entries(files, event.players)
    loose = (each for each in files if not each.name.startswith(top))
    return (*inside, *(Upload(top + each.name, each.data) for each in loose))


def _event_file(files: Sequence[Upload]) -> Upload:
    """The one event file in the highest folder that has any."""
    tomls = [each for each in files if each.name.lower().endswith(".toml")]
    faults: list[InputError] = []
    for depth in sorted({each.name.count("/") for each in tomls}):
        found = [it for it in tomls if it.name.count("/") == depth and _is_event(it, faults)]
        if len(found) > 1:
            raise InputError(problem("event.several-events", files=[it.name for it in found]))
        if found:
            return found[0]
    raise faults[0] if faults else InputError(problem("event.no-event-file"))


def _is_event(upload: Upload, faults: list[InputError]) -> bool:
    try:
        file = parse_toml(upload.text(), upload.name)
    except InputError as error:
        faults.append(error)
        return False
    return not any(map(file.has, ("units", "lists", "kind", "walk_mp", "rounds", "dropped")))


def _beside(name: str, files: Sequence[Upload]) -> Upload | None:
    """One of the event's other files; a browser may have saved it as "cup.rounds (1).toml"."""
    kind = PurePosixPath(name).suffixes[-2]
    found = [each for each in files if kind in each.name and "/" not in each.name]
    renamed = next((each for each in found if each.name.endswith(".toml")), None)
    return next((each for each in found if each.name == name), renamed)


def _unit_files(event: Event, files: Sequence[Upload]) -> dict[str, Upload]:
    """Each approved unit's file by its path. One that was chosen by hand has lost its folder."""
    by_name = {each.name: each for each in files}
    paths = (PurePosixPath(each.file.replace("\\", "/")) for each in event.approved if each.file)
    found = {str(path): by_name.get(str(path)) or by_name.get(path.name) for path in paths}
    return {path: upload for path, upload in found.items() if upload}
