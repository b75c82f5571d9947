"""The entries: taking them in, and who is ready."""

from collections.abc import Sequence

from attrs import evolve

from mechconvert.api.army.event_entries import ENTRIES, as_entries, message_entry
from mechconvert.api.folders import unpacked, unused_name
from mechconvert.army.limits import MOST_ENTRY_FILES
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, Place, Problem, problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.web.event.checking import checking
from mechconvert.web.event.handouts import pack_batches
from mechconvert.web.event.saved_event import Desk, SavedEvent
from mechconvert.web.forms import FieldError, beside
from mechconvert.web.kept_files import KeptFile
from mechconvert.web.replies import Go, Screen
from mechconvert.web.visit import Visit


def entries(visit: Visit, key: str) -> Screen:
    """How each player stands, and what is left to chase."""
    desk = Desk(visit, key)
    progress = checking(desk)
    if not (report := progress and progress.report):
        return desk.screen("entries", progress=progress, check=None)
    general = zip(report.general_problems, report.check.problems, strict=True)
    return desk.screen(
        "entries",
        progress=progress,
        check=report.check,
        general=[(_shown(short), entry_at(desk.saved, each.place)) for short, each in general],
        batches=pack_batches(report),
    )


def _shown(each: Problem) -> Problem:
    """The entries' own folder is no place that the screen has."""
    return evolve(each, place=None) if each.place and each.place.source == "." else each


def entry_at(saved: SavedEvent, place: Place | None) -> KeptFile | None:
    """The entry that a place is in. An attachment's name begins with its e-mail's."""
    source = place.source.replace("\\", "/") if place else ""
    fitting = (each for each in saved.entries if source.startswith(each.name))
    return max(fitting, key=lambda each: len(each.name), default=None)


def with_entries(
    saved: SavedEvent, files: Sequence[Upload], visit: Visit
) -> tuple[SavedEvent, list[KeptFile]]:
    """A tournament with more entries, and the earlier ones of the same names that they replace."""
    new: dict[str, KeptFile] = {}
    for file in files:
        name = unused_name(file.name, new) if file.name in new else file.name
        new[name] = visit.files.keep(Upload(name, file.data))
    replaced = [each for each in saved.entries if new.get(each.name, each) != each]
    held = {each.name: each for each in saved.entries} | new
    if len(held) > MOST_ENTRY_FILES:
        raise InputError(problem("event.too-many-files", Place(ENTRIES), most=MOST_ENTRY_FILES))
    in_order = tuple(sorted(held.values(), key=lambda each: each.name.casefold()))
    removed = tuple(dict.fromkeys((*replaced, *saved.removed)))
    return evolve(saved, entries=in_order, removed=removed), replaced


def add_files(visit: Visit, key: str) -> Go:
    """Take in files, folders or a zip."""
    desk = Desk(visit, key)
    with beside("files"):
        files = as_entries(unpacked(visit.form.uploads("files")), desk.event.players)
        saved, replaced = with_entries(desk.saved, files, visit)
    desk.save(saved)
    said = "replaced" if replaced else "added"
    return Go(notice=message(f"web-event.entries.{said}", count=len(replaced or files)))


def paste(visit: Visit, key: str) -> Go:
    """Take in a message, as a file that is named after its sender."""
    desk, text = Desk(visit, key), visit.form.text("message")
    if not text.strip():
        raise FieldError("message", problem("web-event.entries.needs-message"))
    sender, taken = visit.form.name("sender"), {each.name for each in desk.saved.entries}
    with beside("message"):
        desk.save(with_entries(desk.saved, [message_entry(text, sender, taken)], visit)[0])
    return Go(notice=message("web-event.entries.added", count=1))
