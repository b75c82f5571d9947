"""The frame that all of a tournament's pages share."""

from collections.abc import Mapping

from attrs import evolve

from mechconvert.army.event_rules import Event
from mechconvert.sheets.document import Document
from mechconvert.sheets.page import PrintOptions


def event_page(
    template: str, event: Event, context: Mapping[str, object], options: PrintOptions | None
) -> Document:
    """A page under the event's name, in the event's edition whatever the options say."""
    options = evolve(options or PrintOptions(), edition=event.edition)
    return Document(f"event/{template}.html.j2", {"name": event.name, **context}, options)
