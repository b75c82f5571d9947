"""The entries: taking them in, and who is ready."""

from collections.abc import Sequence
from datetime import UTC, datetime

from attrs import evolve

from mechconvert.api.army.event_check import EventReport
from mechconvert.api.army.event_decide import decision_of
from mechconvert.api.army.event_entries import ENTRIES, as_entries
from mechconvert.api.army.event_versions import beside_others, players_of
from mechconvert.api.folders import unpacked, unused_name
from mechconvert.army.limits import MOST_ENTRY_FILES
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, Place, Problem, problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.web.addresses import address
from mechconvert.web.event.checking import checking
from mechconvert.web.event.handouts import pack_batches
from mechconvert.web.event.patience import dropped_files
from mechconvert.web.event.saved_event import Desk, SavedEvent, mark_of
from mechconvert.web.event.sent_lines import reasons
from mechconvert.web.forms import beside
from mechconvert.web.kept_files import KeptFile
from mechconvert.web.replies import Go, Screen
from mechconvert.web.visit import Visit

_MOST_NAMED = 3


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
        general=[(_shown(short), _link(each.place, report, desk)) for short, each in general],
        reasons=reasons,
        batches=pack_batches(report),
    )


def _link(place: Place | None, report: EventReport, desk: Desk) -> str | None:
    """The screen of the file that a place is in, and of the list that starts there."""
    if (file := entry_at(desk.saved, place)) is None:
        return None
    here = (it for it in report.sent.lists if it.army_list.place == place)
    code = next((decision_of(each, report).code for each in here), None)
    return address(f"{desk.address}/entry", file=file.name, list=code)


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


def taken_in(desk: Desk, files: Sequence[Upload]) -> tuple[SavedEvent, list[KeptFile]]:
    """`with_entries`, for files that have just come."""
    saved, replaced = with_entries(desk.saved, files, desk.visit)
    now = datetime.now(UTC).isoformat(timespec="seconds")
    new = set(saved.entries) - set(desk.saved.entries)
    return evolve(
        saved, arrived={**saved.arrived, **dict.fromkeys(map(mark_of, new), now)}
    ), replaced


def add_files(visit: Visit, key: str) -> Go:
    """Take in files, folders or a zip."""
    desk = Desk(visit, key)
    with beside("files"):
        files = as_entries(unpacked(dropped_files(visit)), desk.event.players)
        saved, replaced = taken_in(desk, beside_others(files, desk.folder().entries, desk.event))
    earlier = visit.files.uploads(replaced)
    desk.save(saved)
    if not earlier:
        return Go(notice=message("web-event.entries.added", count=len(files)))
    names = [
        who for it in earlier for who in players_of(it, desk.event) or [it.name.partition("/")[2]]
    ]
    shown = [*names[:_MOST_NAMED], *("…" for _ in names[_MOST_NAMED:][:1])]
    return Go(notice=message("web-event.entries.superseded", count=len(earlier), names=shown))
