"""Holding a player's list to an event's rules."""

from collections.abc import Iterable
from functools import lru_cache

from attrs import evolve

from mechconvert.api.army.own_list import EventRules, OwnList
from mechconvert.army.event_rules import Event, Slot
from mechconvert.army.events.event_file import read_event
from mechconvert.army.scenarios import Side, role
from mechconvert.core.limits import NAME_LENGTH
from mechconvert.core.reading.inputs import NO_FILES, Upload
from mechconvert.units.catalog import Catalog

_NOTE = "# > "
_ROOM_FOR_A_NUMBER = 9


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


def title_under(own: OwnList, event: Event, lang: str) -> str:
    """The event's name, and what tells this list from the others that it asks for."""
    if not (own.scenario and own.side and event.scenarios):
        return event.name
    game = (role(own.scenario, own.side) if event.scenarios[1:] else own.side.label).text(lang)
    room = NAME_LENGTH - len(game) - _ROOM_FOR_A_NUMBER
    return " - ".join(filter(None, (event.name[:room].strip(), game)))


def retitled(before: OwnList, own: OwnList, catalog: Catalog, lang: str) -> OwnList:
    """A changed list, whose title follows its game unless the player has chosen another."""
    if own.event is None:
        return own
    event = event_in(own.event, catalog)
    is_ours = own.title == before.title == title_under(before, event, lang)
    return evolve(own, title=title_under(own, event, lang)) if is_ours else own


def still_owed(event: Event, lists: Iterable[OwnList]) -> list[Slot]:
    """The games that an event wants a list for, and that none of these is for."""
    made = {(it.scenario, it.side if event.both_sides else None) for it in lists}
    return [slot for slot in event.slots if slot[0] and slot not in made]
