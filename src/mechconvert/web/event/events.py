"""The organiser's tournaments, and starting one."""

from mechconvert.api.army.event_new import NewEventRequest, create_event
from mechconvert.army.limits import MOST_CAP
from mechconvert.army.scenarios import Scenario
from mechconvert.core.messages import say
from mechconvert.core.names import slug
from mechconvert.core.writing import safe_stem
from mechconvert.web.event.saved_event import EVENTS, SavedEvent
from mechconvert.web.replies import Go, Screen, screen
from mechconvert.web.visit import Visit


def events(visit: Visit) -> Screen:
    """What is stored, a new one, and a place to drop an event's files."""
    return screen(
        "event/events",
        events=visit.store.all(EVENTS),
        faults=visit.store.faults(EVENTS),
        scenarios=[(each, each.label) for each in Scenario],
    )


def create(visit: Visit) -> Go:
    """Store a new tournament, and show the rest of its rules."""
    name = visit.form.name("name") or say("announce.title", visit.lang)
    request = NewEventRequest(
        name=name,
        cap=visit.form.needed_whole("cap", 1, MOST_CAP),
        scenarios=visit.form.choices("scenarios", Scenario),
        edition=visit.edition,
    )
    text = create_event(request, visit.host.finder).file_text(visit.lang)
    saved = SavedEvent(title=name, file=f"{safe_stem(slug(name) or 'event')}.toml", text=text)
    return Go(f"/event/{visit.store.add(EVENTS, saved)}/rules")


def resume(visit: Visit, key: str) -> Go:
    """Go on from where the tournament has got to."""
    saved = visit.store.get(EVENTS, key)
    step = "rounds" if saved.rounds else "entries" if saved.entries else "rules"
    return Go(f"/event/{key}/{step}")
