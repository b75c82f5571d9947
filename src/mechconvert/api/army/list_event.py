"""Holding a player's list to an event's rules."""

from functools import lru_cache

from attrs import evolve

from mechconvert.api.army.own_list import EventRules, OwnList
from mechconvert.army.event_rules import Event
from mechconvert.army.events.event_file import read_event
from mechconvert.army.scenarios import Side
from mechconvert.core.reading.inputs import NO_FILES, Upload
from mechconvert.units.catalog import Catalog

_NOTE = "# > "


@lru_cache(maxsize=8)
def event_in(rules: EventRules, catalog: Catalog) -> Event:
    """An event's rules, read once for all the changes to a list."""
    return read_event(rules.upload, catalog, NO_FILES)


def rules_in(file: Upload, catalog: Catalog) -> EventRules:
    """The rules in an event's file, with the organiser's note from its comments."""
    lines = file.text().strip().splitlines()
    rules = EventRules(
        text="\n".join(it for it in lines if not it.startswith(_NOTE)),
        note="\n".join(it.removeprefix(_NOTE) for it in lines if it.startswith(_NOTE)),
    )
    event_in(rules, catalog)
    return rules


def under_rules(own: OwnList, rules: EventRules, catalog: Catalog) -> OwnList:
    """A list under an event's rules, for one of the scenarios that it plays."""
    event = event_in(rules, catalog)
    played = own.scenario if own.scenario in event.scenarios else None
    scenario = played or next(iter(event.scenarios), None)
    side = (own.side or Side.ATTACKER) if scenario else None
    return evolve(own, event=rules, cap=event.cap, scenario=scenario, side=side)
