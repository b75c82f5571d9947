"""What the commands that take all of an event's entries share."""

from pathlib import Path

import click

from mechconvert.army.events.entrants import EventCheck
from mechconvert.army.events.entry_check import check_entries
from mechconvert.army.events.event_file import read_event
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.problems import OutputError, Place, problem
from mechconvert.core.reading.files import is_folder

event_argument = click.argument("event_file", metavar="EVENT", type=click.Path(readable=False))
entries_argument = click.argument("entries", metavar="ENTRIES", type=click.Path(readable=False))


def checked(event_file: str, entries: str, finder: UnitFinder, *outputs: Path) -> EventCheck:
    """The check of an event's entries, among which our own files do not count."""
    for output in outputs:
        if is_folder(entries) and output.resolve() == Path(entries).resolve():
            raise OutputError(problem("event.among-entries", Place(str(output))))
    event = read_event(event_file, finder.catalog)
    approved = [each.file for each in event.approved if each.file]
    return check_entries(event, entries, finder, skip=[event_file, *outputs, *approved])
