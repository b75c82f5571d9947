"""Opening and saving the files that the command line reads."""

from mechconvert.api.army.event_folder import open_event_folder
from mechconvert.web.event.intake import with_entries
from mechconvert.web.event.patience import dropped_files
from mechconvert.web.event.saved_event import EVENTS, Desk, SavedEvent, rules_finder
from mechconvert.web.forms import beside
from mechconvert.web.replies import Download, Go
from mechconvert.web.visit import Visit


def open_files(visit: Visit) -> Go:
    """Store a new tournament from its file, with the rounds, units and entries that came too."""
    finder = rules_finder(visit.host)
    with beside("files"):
        folder = open_event_folder(dropped_files(visit), finder)
        saved = SavedEvent(
            title=folder.tournament(finder).event.name,
            file=folder.event.name,
            text=folder.event.text(),
            rounds=folder.rounds,
            decisions=folder.decisions,
            notes=folder.notes,
            units=tuple(map(visit.files.keep, folder.units)),
        )
    saved, _ = with_entries(saved, folder.entries, visit)
    return Go(f"/event/{visit.store.add(EVENTS, saved)}")


def download(visit: Visit, key: str) -> Download:
    """The event's file, its rounds' file, or its whole folder."""
    desk = Desk(visit, key)
    alone = {"event": desk.saved.event_file, "rounds": desk.saved.rounds_file}
    file = alone.get(visit.form.text("what")) or desk.folder().as_zip()
    return Download(file.name, file.data)
