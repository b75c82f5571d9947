"""Opening and saving the files that the command line reads."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from attrs import evolve

from mechconvert.army.event_rules import Event
from mechconvert.army.events.event_file import read_event
from mechconvert.army.events.rounds_file import parse_rounds, rounds_name
from mechconvert.core.problems import InputError, problem
from mechconvert.core.reading.inputs import NO_FILES, Upload
from mechconvert.core.reading.toml import parse_toml
from mechconvert.web.event.folders import as_entries, unpacked, zipped
from mechconvert.web.event.intake import with_entries
from mechconvert.web.event.saved_event import EVENTS, Desk, SavedEvent
from mechconvert.web.forms import beside
from mechconvert.web.replies import Download, Go
from mechconvert.web.visit import Visit


def open_files(visit: Visit) -> Go:
    """Store a new tournament from its file, with the rounds, units and entries that came too."""
    with beside("files"):
        dropped = unpacked(visit.form.uploads("files"))
        found = _event_file(dropped)
        name = PurePosixPath(found.name).name
        folder = found.name.removesuffix(name)
        files = [Upload(it.name.removeprefix(folder), it.data) for it in dropped if it is not found]
        catalog = visit.host.finder.catalog if visit.host.finder else None
        event = read_event(Upload(name, found.data), catalog, NO_FILES)
        saved = SavedEvent(title=event.name, file=name, text=found.text())
        if rounds := _rounds_file(name, files):
            parse_rounds(rounds.text(), event, rounds.name)
            saved = evolve(saved, rounds=rounds.text())
        units = _unit_files(event, files)
    kept = tuple(visit.files.keep(Upload(path, it.data)) for path, it in units.items())
    # A unit that lies in a folder came with an entry, whose list may name its file.
    own = [rounds, *(each for each in units.values() if "/" not in each.name)]
    entries = as_entries([each for each in files if each not in own], event.players)
    saved, _ = with_entries(evolve(saved, units=kept), entries, visit)
    return Go(f"/event/{visit.store.add(EVENTS, saved)}")


def _event_file(files: Sequence[Upload]) -> Upload:
    """The one event file in the highest folder that has any."""
    tomls = [each for each in files if each.name.lower().endswith(".toml")]
    faults: list[InputError] = []
    for depth in sorted({each.name.count("/") for each in tomls}):
        found = [it for it in tomls if it.name.count("/") == depth and _is_event(it, faults)]
        if len(found) > 1:
            raise InputError(problem("web-event.several-events", files=[it.name for it in found]))
        if found:
            return found[0]
    raise faults[0] if faults else InputError(problem("web-event.no-event-file"))


def _is_event(upload: Upload, faults: list[InputError]) -> bool:
    try:
        file = parse_toml(upload.text(), upload.name)
    except InputError as error:
        faults.append(error)
        return False
    return not any(map(file.has, ("units", "lists", "kind", "walk_mp", "rounds", "dropped")))


def _rounds_file(event_name: str, files: Sequence[Upload]) -> Upload | None:
    """The file of that event's rounds; a browser may have saved it as "cup.rounds (1).toml"."""
    found = [each for each in files if ".rounds" in each.name and "/" not in each.name]
    exact = [each for each in found if each.name == rounds_name(event_name)]
    return next(iter(exact or found), None)


def _unit_files(event: Event, files: Sequence[Upload]) -> dict[str, Upload]:
    """Each approved unit's file by its path. One that was chosen by hand has lost its folder."""
    by_name = {each.name: each for each in files}
    paths = (PurePosixPath(each.file.replace("\\", "/")) for each in event.approved if each.file)
    found = {str(path): by_name.get(str(path)) or by_name.get(path.name) for path in paths}
    return {path: upload for path, upload in found.items() if upload}


def download(visit: Visit, key: str) -> Download:
    """The event's file, its rounds' file, or its whole folder."""
    desk = Desk(visit, key)
    event, rounds = desk.saved.event_file, desk.saved.rounds_file
    if one := {"event": event, "rounds": rounds}.get(visit.form.text("what")):
        return Download(one.name, one.data)
    files = (event, *filter(None, [rounds]), *desk.uploads())
    return Download(f"{PurePosixPath(event.name).stem}.zip", zipped(files))
