"""The organiser's tournaments, and starting one."""

from collections.abc import Iterator
from contextlib import suppress

from mechconvert.api.army.event_new import NewEventRequest, create_event
from mechconvert.army.limits import MOST_CAP
from mechconvert.army.scenarios import Scenario
from mechconvert.core.messages import Message, message, say
from mechconvert.core.problems import MechconvertError
from mechconvert.web.event.saved_event import EVENTS, Desk, SavedEvent, file_for, rules_finder
from mechconvert.web.replies import Go, Screen, screen
from mechconvert.web.visit import Visit


def events(visit: Visit) -> Screen:
    """What is stored, a new one, and a place to drop an event's files."""
    stored = visit.store.all(EVENTS)
    return screen(
        "event/events",
        events=stored,
        about={key: list(_about(Desk(visit, key))) for key in stored},
        changed={each.key: each.saved for each in visit.store.labels(EVENTS.kind)},
        faults=visit.store.faults(EVENTS),
        scenarios=[(each, each.label) for each in Scenario],
    )


def _about(desk: Desk) -> Iterator[Message]:
    with suppress(MechconvertError):  # Opening it says what is wrong.
        if players := desk.event.players:
            yield message("web-event.players.count", count=len(players))
        if rounds := desk.tournament.rounds.rounds:
            yield message("rounds.round", number=len(rounds))


def create(visit: Visit) -> Go:
    """Store a new tournament, and show the rest of its rules."""
    name = visit.form.name("name") or say("announce.title", visit.lang)
    request = NewEventRequest(
        name=name,
        cap=visit.form.needed_whole("cap", 1, MOST_CAP),
        scenarios=visit.form.choices("scenarios", Scenario),
        edition=visit.edition,
    )
    text = create_event(request, rules_finder(visit.host)).file_text(visit.lang)
    saved = SavedEvent(title=name, file=file_for(name), text=text)
    return Go(f"/event/{visit.store.add(EVENTS, saved)}/rules")


def resume(visit: Visit, key: str) -> Go:
    """Go on from where the tournament has got to."""
    saved = visit.store.get(EVENTS, key)
    step = "rounds" if saved.rounds else "entries" if saved.entries else "rules"
    return Go(f"/event/{key}/{step}")
