"""Where an organiser's link leads: the event's rules, and the player's lists under them."""

from attrs import evolve

from mechconvert.api.army.event_announce import AnnounceRequest, announce_event
from mechconvert.api.army.list_check import check_list
from mechconvert.api.army.list_event import event_in, under_rules
from mechconvert.api.army.own_list import EventRules, OwnList
from mechconvert.army.scenarios import Scenario, Side, role
from mechconvert.web.army.keeping import keep
from mechconvert.web.links import from_link
from mechconvert.web.own_lists import LISTS
from mechconvert.web.replies import Go, Screen, screen
from mechconvert.web.visit import Visit


def rules(visit: Visit, code: str) -> Screen:
    """Each list that the event asks for, begun or not. Nothing is stored."""
    given = from_link(code, EventRules)
    event, lists = event_in(given, visit.finder.catalog), visit.store.all(LISTS)
    begun = {key: own for key, own in lists.items() if own.event and own.event.text == given.text}
    roles = [(it, side) for it in event.scenarios for side in Side]
    return screen(
        "army/rules",
        code=code,
        event=event,
        note=given.note,
        told=announce_event(AnnounceRequest(event=given.upload), visit.finder).announcement,
        roles=[(f"{it} {side}", role(it, side)) for it, side in roles],
        begun=[(key, check_list(own, visit.finder)) for key, own in begun.items()],
        others=[(key, own.title) for key, own in lists.items() if own.rows],
        player=next((own.player for own in lists.values() if own.player and own.event), ""),
    )


def followed(visit: Visit, key: str) -> Screen | Go:
    """The rules that a list follows, to read again."""
    own = visit.store.get(LISTS, key)
    if own.event is None:
        return Go(f"/list/{key}")
    told = announce_event(AnnounceRequest(event=own.event.upload), visit.finder)
    return screen("army/followed", key=key, own=own, event=told.event, told=told.announcement)


def start(visit: Visit, code: str) -> Go:
    """Start a new list under the rules: an empty one, or a copy of another."""
    given, form = from_link(code, EventRules), visit.form
    own = visit.store.get(LISTS, form.text("copy")).afresh() if form.text("copy") else OwnList()
    wanted = form.text("role").split()
    own = evolve(
        own,
        title=event_in(given, visit.finder.catalog).name,
        player=form.name("player"),
        scenario=next((it for it in Scenario if it in wanted), None),
        side=next((it for it in Side if it in wanted), None),
    )
    return Go(f"/list/{keep(visit, under_rules(own, given, visit.finder.catalog))}")
