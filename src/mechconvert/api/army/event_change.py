"""Changing the rules of a tournament that has its file already."""

from collections.abc import Callable

from mechconvert.api.sources import Source, finder_for
from mechconvert.army.event_rules import Event
from mechconvert.army.events.event_edits import with_rules
from mechconvert.army.events.event_file import read_event, with_full_names
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.reading.inputs import upload_of


def change_event(
    event: Source, change: Callable[[Event], Event], finder: UnitFinder | None = None
) -> str:
    """The new text of an event's file, with its comments. `approve_unit` adds an approval."""
    finder = finder_for(finder, ())
    file = upload_of(event, finder.files)
    before = read_event(file, finder.catalog, finder.files)
    return with_rules(file.text(), before, with_full_names(change(before), finder.catalog))
