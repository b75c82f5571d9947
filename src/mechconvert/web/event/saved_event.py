"""A tournament as it is stored: the same files that the command line keeps in a folder."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import PurePosixPath

from attrs import evolve, field, frozen

from mechconvert.api.army.event_folder import EventFolder
from mechconvert.api.army.tournament import RoundsRequest, Tournament, open_tournament
from mechconvert.api.folders import unused_name
from mechconvert.army.event_rules import Event
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import Message, message, say
from mechconvert.core.names import slug
from mechconvert.core.reading.inputs import NO_FILES, Upload, text_file
from mechconvert.core.writing import safe_stem
from mechconvert.sheets.document import Document
from mechconvert.units import Unit
from mechconvert.web.addresses import address
from mechconvert.web.host import Host
from mechconvert.web.kept_files import KeptFile
from mechconvert.web.replies import Go, Screen, screen
from mechconvert.web.store import Drawer
from mechconvert.web.visit import Visit


@frozen(kw_only=True)
class SavedEvent:
    """The `text` of an event's `file`, that of its `rounds` file, and its announcement's `notes`.

    Files are named from the event's folder. `units` are the approved units' files, and `removed`
    are entries that can be put back. `decisions` is the text of their file. By a file's `mark_of`,
    `arrived` tells when it came, and `pasted` whose message it is. By its `version_of`, `firsts`
    gives the entry that one began as, and `mended` has those that were typed here. `last_round`
    serves a record whose rounds' file does not state it.
    """

    title: str
    file: str
    text: str
    rounds: str = ""
    notes: str = ""
    entries: tuple[KeptFile, ...] = ()
    units: tuple[KeptFile, ...] = ()
    removed: tuple[KeptFile, ...] = ()
    decisions: str = ""
    arrived: Mapping[str, str] = field(factory=dict, hash=False)
    pasted: Mapping[str, str] = field(factory=dict, hash=False)
    last_round: int = 0
    firsts: Mapping[str, str] = field(factory=dict, hash=False)
    mended: tuple[str, ...] = ()

    @property
    def event_file(self) -> Upload:
        """The event's own file."""
        return text_file(self.file, self.text)

    @property
    def rounds_file(self) -> Upload | None:
        """The rounds' file, once there is one."""
        return EventFolder(event=self.event_file, rounds=self.rounds).rounds_file

    def label(self, file: KeptFile, in_folder: bool = False) -> Message | str:
        """An entry as the organiser knows it; shorter where it is shown `in_folder`."""
        if (whose := self.pasted.get(mark_of(file))) is None:
            folder, _, name = file.name.partition("/")[2].rpartition("/")
            return name if in_folder or name.startswith(folder) else f"{folder}/{name}"
        return message("web-event.entries.pasted" + ("" if whose else "-unsigned"), name=whose)

    def first_of(self, file: KeptFile) -> str:
        """What all the versions of an entry share."""
        return self.firsts.get(version_of(file), version_of(file))

    def is_mended(self, file: KeptFile) -> bool:
        """Whether the organiser typed this version."""
        return version_of(file) in self.mended

    def arrival(self, file: KeptFile) -> str:
        """When an entry was taken in, if that is known."""
        return self.arrived.get(mark_of(file), "")


EVENTS = Drawer("event", SavedEvent)


def mark_of(file: KeptFile) -> str:
    """What a file is known by, whatever it is called."""
    return file.sha256[:12]


def version_of(file: KeptFile) -> str:
    """What tells a file even from another player's with the same words."""
    return f"{mark_of(file)} {file.name}"


def file_for(title: str) -> str:
    """The name of a tournament's file."""
    return f"{safe_stem(slug(title) or 'event')}.toml"


class Desk:
    """A stored tournament, opened for one request."""

    def __init__(self, visit: Visit, key: str) -> None:
        self.visit, self.key = visit, key
        self.saved = visit.store.get(EVENTS, key)
        self.address = f"/event/{key}"

    @cached_property
    def finder(self) -> UnitFinder:
        """What its rules and rounds are read with."""
        return rules_finder(self.visit.host)

    @property
    def event(self) -> Event:
        """Its rules."""
        return _event(self.saved.event_file, self.finder)

    @property
    def back(self) -> str:
        """The player's screen, if that is where the organiser came from; else the entries."""
        player = self.visit.form.name("player")
        return (
            address(f"{self.address}/player", name=player) if player else f"{self.address}/entries"
        )

    @property
    def rounds_request(self) -> RoundsRequest:
        """Its two files."""
        return RoundsRequest(event=self.saved.event_file, rounds=self.saved.rounds_file)

    @cached_property
    def tournament(self) -> Tournament:
        """Its rules and its rounds."""
        return open_tournament(self.rounds_request, self.finder)

    def folder(self) -> EventFolder:
        """All its files, which the browser may have to send."""
        saved = self.saved
        files, units = self.visit.files.uploads((*saved.units, *saved.entries)), len(saved.units)
        return EventFolder(
            event=saved.event_file,
            rounds=saved.rounds,
            decisions=saved.decisions,
            notes=saved.notes,
            units=tuple(files[:units]),
            entries=tuple(files[units:]),
        )

    def save(self, saved: SavedEvent) -> None:
        """Store it as it is now."""
        event = _event(saved.event_file, self.finder)
        file = saved.file
        if file == file_for(saved.title):  # A file that we named follows the tournament's name.
            file = unused_name(file_for(event.name), (each.name for each in saved.units))
        self.saved = evolve(saved, title=event.name, file=file)
        self.__dict__.pop("tournament", None)
        self.visit.store.put(EVENTS, self.key, self.saved)

    def save_with_undo(self, saved: SavedEvent, notice: Message) -> Go:
        """Store a change that loses something, and offer the tournament as it was."""
        deleted = self.visit.store.delete(f"{EVENTS.kind}/{self.key}")
        self.save(saved)
        return Go(notice=notice, deleted=deleted)

    def download_name(self, what: str, ending: str) -> str:
        """The name of something that it hands out, in the organiser's language."""
        word = say(f"web-event.file-name.{what}", self.visit.lang)
        return f"{PurePosixPath(self.saved.file).stem}-{word}.{ending}"

    def sheet_of(self, unit: Unit) -> Document:
        """A unit's sheet in the event's edition, to look at before approving it."""
        from mechconvert.sheets.record import RecordSheet, record_document

        options = evolve(self.visit.print_options, edition=self.event.edition)
        return record_document([RecordSheet(unit)], options)

    def screen(self, template: str, /, **context: object) -> Screen:
        """One of its screens."""
        known = {"key": self.key, "at": self.address, "saved": self.saved, "event": self.event}
        return screen(f"event/{template}", **known, **context)


@lru_cache(maxsize=2)
def rules_finder(host: Host) -> UnitFinder:
    """Rules and rounds are spared the wait for MegaMek's zip. No name reaches the disk."""
    return (host.finder or UnitFinder()).with_files(NO_FILES)


@lru_cache(maxsize=8)
def _event(file: Upload, finder: UnitFinder) -> Event:
    return EventFolder(event=file).tournament(finder).event
