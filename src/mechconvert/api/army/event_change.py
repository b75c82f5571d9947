"""Changing the rules of a tournament that has its file already."""

from collections.abc import Callable, Mapping

from attrs import evolve

from mechconvert.api.sources import Source, finder_for
from mechconvert.army.event_rules import Event
from mechconvert.army.events.event_edits import with_rules
from mechconvert.army.events.event_file import read_event, with_full_names
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.reading.inputs import upload_of
from mechconvert.units import Catalog


def change_event(
    event: Source, change: Callable[[Event], Event], finder: UnitFinder | None = None
) -> str:
    """The new text of an event's file, with its comments. `approve_unit` adds an approval."""
    finder = finder_for(finder, ())
    file = upload_of(event, finder.files)
    before = read_event(file, finder.catalog, finder.files)
    return with_rules(file.text(), before, with_full_names(change(before), finder.catalog))


def with_limit(
    event: Event, name: str, *, ban: bool, price: int | None, copies: int | None
) -> Event:
    """The event, with one unit banned or not, and with its own price or limit if one is given."""
    others = tuple(each for each in event.banned if each != name)
    return evolve(
        event,
        banned=(*others, name) if ban else others,
        prices=event.prices if price is None else {**event.prices, name: price},
        copies=event.copies if copies is None else {**event.copies, name: copies},
    )


def without_limits(event: Event, name: str) -> Event:
    """The event, with no rule of its own for one unit."""

    def others(table: Mapping[str, int]) -> dict[str, int]:
        return {each: value for each, value in table.items() if each != name}

    banned = tuple(each for each in event.banned if each != name)
    return evolve(event, banned=banned, prices=others(event.prices), copies=others(event.copies))


def without_approval(event: Event, name: str, fingerprint: str | None, catalog: Catalog) -> Event:
    """The event less an approval. A ban or a limit goes with it, if it would name no unit."""
    others = (it for it in event.approved if (it.name, it.fingerprint) != (name, fingerprint))
    event = evolve(event, approved=tuple(others))
    return event if event.approvals(name) or catalog.exactly(name) else without_limits(event, name)
