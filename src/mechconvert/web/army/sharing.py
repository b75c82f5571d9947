"""Giving a list to someone else, as a link, a message or a file; and being given one."""

from contextlib import suppress

from mechconvert.api.army.event_announce import AnnounceRequest, announce_event
from mechconvert.api.army.list_check import check_list
from mechconvert.api.army.list_event import event_in, still_owed
from mechconvert.api.army.list_share import ListFormat, as_file, as_message, portable
from mechconvert.api.army.own_list import EventRules, OwnList
from mechconvert.army.scenarios import role
from mechconvert.core.messages import Message, message, say
from mechconvert.core.problems import InputError
from mechconvert.web.army.keeping import keep
from mechconvert.web.army.under_rules import lists_under
from mechconvert.web.links import from_link, link_code
from mechconvert.web.own_lists import LISTS
from mechconvert.web.replies import Download, Go, Screen, screen
from mechconvert.web.visit import Visit


def share(visit: Visit, key: str) -> Screen:
    """The link and its QR code, the list as a message, and its files."""
    army = portable(visit.store.get(LISTS, key), visit.finder)
    try:
        link, faults = visit.link(f"/lists/shared/{link_code(army.own)}"), []
    except InputError as error:
        link, faults = "", list(error.problems)
    rules = army.own.event
    told = rules and announce_event(AnnounceRequest(event=rules.upload), visit.finder).announcement
    return screen(
        "army/share",
        key=key,
        army=army,
        link=link,
        faults=faults,
        text=as_message(army, visit.lang),
        endings=list(ListFormat),
        told=told,
        others=[it for it in lists_under(rules, visit).items() if it[0] != key] if rules else [],
        owed=_owed(rules, visit) if rules else [],
    )


def _owed(rules: EventRules, visit: Visit) -> list[tuple[str, str, Message]]:
    """For each list that is yet to be made: the address and the choice that start it, its words."""
    owed = still_owed(event_in(rules, visit.finder.catalog), lists_under(rules, visit).values())
    with suppress(InputError):  # Rules from a file may be too long for an address.
        start = f"/lists/rules/{link_code(rules)}"
        return [(start, f"{it} {side or ''}", role(it, side)) for it, side in owed]
    return []


def download(visit: Visit, key: str) -> Download:
    """The list's file; with any unit files that it names, a zip of them all."""
    army = portable(visit.store.get(LISTS, key), visit.finder)
    title = army.own.title or say("web-army.my-list", visit.lang)
    ending = visit.form.choice("ending", ListFormat) or ListFormat.TXT
    file = as_file(army, title, ending, visit.lang)
    return Download(file.name, file.data)


def shared(visit: Visit, code: str) -> Screen:
    """The list in a link. Nothing is stored until the player asks."""
    army = check_list(from_link(code, OwnList).afresh(), visit.finder)
    return screen("army/shared", code=code, army=army)


def keep_shared(visit: Visit, code: str) -> Go:
    """Keep a copy of the list in a link."""
    key = keep(visit, from_link(code, OwnList).afresh())
    return Go(f"/list/{key}", message("web-army.kept", count=1))
