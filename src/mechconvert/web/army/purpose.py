"""What a list is called, and what it is for."""

from attrs import evolve

from mechconvert.api.army.list_event import retitled, rules_in, under_rules
from mechconvert.army.limits import MOST_CAP
from mechconvert.army.scenarios import Scenario, Side
from mechconvert.core.messages import message
from mechconvert.web.forms import beside
from mechconvert.web.own_lists import LISTS
from mechconvert.web.replies import Go
from mechconvert.web.visit import Visit


def change(visit: Visit, key: str) -> Go:
    """Set the title, the player, the cap, the scenario and the side."""
    own, form = visit.store.get(LISTS, key), visit.form
    scenario = form.choice("scenario", Scenario)
    new = evolve(
        own,
        title=form.name("title"),
        player=form.name("player"),
        cap=own.cap if own.event else form.needed_whole("cap", 1, MOST_CAP),
        scenario=scenario,
        side=(form.choice("side", Side) or Side.ATTACKER) if scenario else None,
    )
    visit.store.put(LISTS, key, retitled(own, new, visit.finder.catalog, visit.lang))
    return Go()


def follow_event(visit: Visit, key: str) -> Go:
    """Hold a list to the rules in an event's file."""
    own = visit.store.get(LISTS, key)
    with beside("event"):
        rules = rules_in(visit.form.uploads("event")[0], visit.finder.catalog)
        visit.store.put(LISTS, key, under_rules(own, rules, visit.finder.catalog))
    return Go()


def leave_event(visit: Visit, key: str) -> Go:
    """Free a list from its event. It keeps the cap."""
    own = visit.store.get(LISTS, key)
    before = visit.store.delete(f"{LISTS.kind}/{key}")
    visit.store.put(LISTS, key, evolve(own, event=None))
    return Go(notice=message("web-army.terms.left-event"), deleted=before)
