"""The icons on some record sheets, for a legend."""

from collections.abc import Iterable, Iterator

from mechconvert.core.edition import Edition
from mechconvert.core.messages import Message, has_message, message
from mechconvert.sheets.fonts import icons
from mechconvert.sheets.page import PrintOptions
from mechconvert.sheets.record.marks import Mark
from mechconvert.sheets.record.pages import Page, record_pages
from mechconvert.sheets.record.sheet import RecordSheet
from mechconvert.units.movement import Pace
from mechconvert.units.terms import Die, Keyword, Location, Trait

Entry = tuple[str, Message, Message | None]


def icons_used(sheets: Iterable[RecordSheet], options: PrintOptions | None = None) -> list[Entry]:
    """Each icon that needs explaining: its name, its label and its rule, if it has one."""
    options = options or PrintOptions()
    return icons_on(record_pages(sheets, options), options.edition)


def icons_on(pages: Iterable[Page], edition: Edition) -> list[Entry]:
    """The same, for sheets that are already on their pages."""
    drawn = {letter for page in pages for letter in _letters(page)}
    return [entry for name, entry in _entries(edition).items() if icons().get(name) in drawn]


def _letters(marks: Iterable[Mark]) -> Iterator[str]:
    for mark in marks:
        if mark.kind in ("icon", "box"):
            yield from mark.text
        yield from _letters(mark.inside)


def _entries(edition: Edition) -> dict[str, Entry]:
    rules: list[Keyword | Trait] = [*Keyword, *Trait]
    entries: list[Entry] = [
        *((pace.value, pace.label, None) for pace in Pace),
        *(
            (name, message(f"record.icon.{name}"), None)
            for name in icons()
            if has_message(f"record.icon.{name}")
        ),
        *((f"die-{die}", message("record.a-die", die=die.label), None) for die in Die),
        *((f"at-{location}", location.label, None) for location in Location),
        *((rule.value, rule.label, rule.reminder_in(edition)) for rule in rules),
    ]
    return {entry[0]: entry for entry in entries}
