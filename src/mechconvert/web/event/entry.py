"""One file among the entries: mending, replacing and removing it, and putting it back."""

from contextlib import suppress
from pathlib import PurePosixPath

from attrs import evolve

from mechconvert.api.army.event_designs import design_in
from mechconvert.api.army.event_entries import in_place_of, typed_entry
from mechconvert.api.folders import unused_name
from mechconvert.conversion.finder import names_a_file
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, MechconvertError, problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.web.addresses import address
from mechconvert.web.event.intake import with_entries
from mechconvert.web.event.saved_event import Desk, SavedEvent
from mechconvert.web.forms import beside
from mechconvert.web.kept_files import KeptFile
from mechconvert.web.replies import Download, Go, Screen
from mechconvert.web.visit import Visit

_TYPED_ENDINGS = (".txt", ".text", ".md", ".list", ".csv", ".tsv", ".toml")


def entry(visit: Visit, key: str) -> Screen:
    """A file, with its text if it can be typed in, and its unit if it holds one."""
    desk = Desk(visit, key)
    file = _named(visit, desk.saved.entries)
    upload, text, unit, approval = visit.files.uploads([file])[0], None, None, None
    # The check says what is wrong with a file that gives neither.
    with suppress(MechconvertError):
        text = upload.text() if file.name.lower().endswith(_TYPED_ENDINGS) else None
        if names_a_file(file.name):
            unit, approval = design_in(upload, desk.event, desk.finder)
    return desk.screen(
        "entry", file=file, text=text, unit=unit, approval=approval, sheet_of=desk.sheet_of
    )


def _named(visit: Visit, files: tuple[KeptFile, ...]) -> KeptFile:
    """The file that a form means. With its hash, only as it was when the form was drawn."""
    name, sha256 = visit.form.text("file"), visit.form.text("sha256")
    for file in files:
        if file.name == name and sha256 in ("", file.sha256):
            return file
    raise InputError(problem("web-event.stale"))


def _without(saved: SavedEvent, file: KeptFile) -> SavedEvent:
    entries = tuple(each for each in saved.entries if each != file)
    return evolve(saved, entries=entries, removed=tuple(dict.fromkeys((file, *saved.removed))))


def _back(desk: Desk) -> str:
    """The player's screen, if that is where the organiser came from."""
    player = desk.visit.form.name("player")
    return address(f"{desk.address}/player", name=player) if player else f"{desk.address}/entries"


def edit(visit: Visit, key: str) -> Go:
    """Store a file's text as it was mended."""
    desk = Desk(visit, key)
    name = _named(visit, desk.saved.entries).name
    with beside("text"):
        file = typed_entry(name, visit.form.text("text"))
    desk.save(with_entries(desk.saved, [file], visit)[0])
    return Go(_back(desk), message("web-event.entries.replaced", count=1), replace=True)


def replace(visit: Visit, key: str) -> Go:
    """Put another file in one's place. It keeps the name, which may say whose list it is."""
    desk = Desk(visit, key)
    old, new = _named(visit, desk.saved.entries), visit.form.uploads("files")[0]
    saved = _without(desk.saved, old)
    file = in_place_of(old.name, new, [each.name for each in saved.entries])
    desk.save(with_entries(saved, [file], visit)[0])
    return Go(_back(desk), message("web-event.entries.replaced", count=1), replace=True)


def remove(visit: Visit, key: str) -> Go:
    """Take a file out of the entries."""
    desk = Desk(visit, key)
    desk.save(_without(desk.saved, _named(visit, desk.saved.entries)))
    return Go(_back(desk), message("web-event.entries.removed"), replace=True)


def restore(visit: Visit, key: str) -> Go:
    """Put a removed file back, beside any that has taken its name."""
    desk = Desk(visit, key)
    file = _named(visit, desk.saved.removed)
    saved = evolve(desk.saved, removed=tuple(it for it in desk.saved.removed if it != file))
    name = unused_name(file.name, (each.name for each in saved.entries))
    desk.save(with_entries(saved, [Upload(name, visit.files.uploads([file])[0].data)], visit)[0])
    return Go(notice=message("web.saved.restored"))


def download(visit: Visit, key: str) -> Download:
    """A file as it was sent."""
    upload = visit.files.uploads([_named(visit, Desk(visit, key).saved.entries)])[0]
    return Download(PurePosixPath(upload.name).name, upload.data)
