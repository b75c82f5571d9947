"""Where an organiser's link leads: the event's rules, and the player's lists under them."""

from contextlib import suppress

from attrs import evolve

from mechconvert.api.army.event_announce import AnnounceRequest, announce_event
from mechconvert.api.army.list_check import check_list
from mechconvert.api.army.list_event import event_in, still_owed, title_under, under_rules
from mechconvert.api.army.own_list import EventRules, OwnList
from mechconvert.army.scenarios import Scenario, Side, role
from mechconvert.core.messages import message
from mechconvert.core.problems import MechconvertError
from mechconvert.web.army.keeping import keep
from mechconvert.web.links import from_link
from mechconvert.web.own_lists import LISTS
from mechconvert.web.replies import Go, Screen, screen
from mechconvert.web.visit import Visit


def rules(visit: Visit, code: str) -> Screen:
    """Each list that the event asks for, begun or not. Nothing is stored."""
    given = from_link(code, EventRules)
    event, lists = event_in(given, visit.finder.catalog), visit.store.all(LISTS)
    begun = lists_under(given, visit)
    earlier = {
        key: under_rules(own, given, visit.finder.catalog)
        for key, own in lists.items()
        if key not in begun and event.name and _event_name(own, visit) == event.name
    }
    owed = still_owed(event, [*begun.values(), *earlier.values()])
    roles = [(it, side) for it in event.scenarios for side in Side]
    return screen(
        "army/rules",
        code=code,
        event=event,
        note=given.note,
        told=announce_event(AnnounceRequest(event=given.upload), visit.finder).announcement,
        roles=[(f"{it} {side}", role(it, side)) for it, side in roles],
        begun=[(key, check_list(own, visit.finder)) for key, own in begun.items()],
        earlier=[(key, check_list(own, visit.finder)) for key, own in earlier.items()],
        wanted=next((f"{it} {side or Side.ATTACKER}" for it, side in owed), None),
        others=[(key, own.title) for key, own in lists.items() if own.rows],
        player=next((own.player for own in lists.values() if own.player and own.event), ""),
    )


def lists_under(given: EventRules, visit: Visit) -> dict[str, OwnList]:
    """The player's lists that follow just these rules."""
    lists = visit.store.all(LISTS)
    return {key: own for key, own in lists.items() if own.event and own.event.text == given.text}


def _event_name(own: OwnList, visit: Visit) -> str:
    with suppress(MechconvertError):  # That list's own screen says what is wrong.
        return event_in(own.event, visit.finder.catalog).name if own.event else ""
    return ""


def followed(visit: Visit, key: str) -> Screen | Go:
    """The rules that a list follows, to read again."""
    own = visit.store.get(LISTS, key)
    if own.event is None:
        return Go(f"/list/{key}")
    told = announce_event(AnnounceRequest(event=own.event.upload), visit.finder)
    return screen("army/followed", key=key, own=own, event=told.event, told=told.announcement)


def start(visit: Visit, code: str) -> Go:
    """Start a new list under the rules: an empty one, or a copy of another. Or `move` one."""
    given, form = from_link(code, EventRules), visit.form
    if key := form.text("move"):
        return _move(visit, key, given)
    own = visit.store.get(LISTS, form.text("copy")).afresh() if form.text("copy") else OwnList()
    wanted = form.text("role").split()
    own = evolve(
        own,
        player=form.name("player"),
        scenario=next((it for it in Scenario if it in wanted), None),
        side=next((it for it in Side if it in wanted), None),
    )
    own = under_rules(own, given, visit.finder.catalog)
    title = title_under(own, event_in(given, visit.finder.catalog), visit.lang)
    return Go(f"/list/{keep(visit, evolve(own, title=title))}")


def _move(visit: Visit, key: str, given: EventRules) -> Go:
    own = under_rules(visit.store.get(LISTS, key), given, visit.finder.catalog)
    before = visit.store.delete(f"{LISTS.kind}/{key}")
    visit.store.put(LISTS, key, own)
    return Go(notice=message("web-event.lists.moved"), deleted=before)
