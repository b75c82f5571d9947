"""The announcement, and the link that opens the army screen under the event's rules."""

from contextlib import suppress
from functools import lru_cache

from attrs import evolve

from mechconvert.api.army.event_announce import (
    AnnouncedEvent,
    AnnounceRequest,
    RulesLink,
    announce_event,
)
from mechconvert.api.army.own_list import EventRules
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import say
from mechconvert.core.problems import InputError, problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.core.text import one_line
from mechconvert.web.event.saved_event import Desk
from mechconvert.web.forms import FieldError
from mechconvert.web.links import link_code, qr_code
from mechconvert.web.replies import Download, Go, Print, Screen
from mechconvert.web.visit import Visit

_MOST_LETTERS = 2000
# A longer link's squares would be too fine for a phone to read from the page.
_LONGEST_PRINTED_CODE = 900


def announce(visit: Visit, key: str) -> Screen:
    """The page as it will be printed, the link, and the same as a message."""
    desk = Desk(visit, key)
    told = _announced(desk)
    rules = _rules_address(told)
    lines = [told.text(visit.lang)]
    if rules and not visit.host.installed:
        lines += ["", f"{say('announce.link', visit.lang)}: {visit.link(rules)}"]
    page = told.page(visit.print_options, _printed_link(visit, told))
    return desk.screen("announce", page=page, rules=rules, message="\n".join(lines))


def write_notes(visit: Visit, key: str) -> Go:
    """Store what the organiser adds: the date, the place, where to send lists."""
    desk, notes = Desk(visit, key), visit.form.text("notes")
    if len(notes) > _MOST_LETTERS:
        raise FieldError("notes", problem("web-event.announce.too-long", most=_MOST_LETTERS))
    desk.save(evolve(desk.saved, notes=notes))
    return Go()


def print_page(visit: Visit, key: str) -> Print:
    """The announcement."""
    told = _announced(Desk(visit, key))
    page = told.page(visit.print_options, _printed_link(visit, told))
    return Print(page, told.event.name or say("announce.title", visit.lang))


def rules_file(visit: Visit, key: str) -> Download:
    """What the link holds, as an event file that the players may have."""
    desk = Desk(visit, key)
    told = _announced(desk)
    text = "".join(f"# > {note}\n" for note in told.notes) + told.rules_text()
    return Download(desk.download_name("rules", "toml"), text)


def _announced(desk: Desk) -> AnnouncedEvent:
    notes = tuple(filter(None, map(one_line, desk.saved.notes.splitlines())))
    return evolve(_without_notes(desk.saved.event_file, desk.finder), notes=notes)


@lru_cache(maxsize=4)
def _without_notes(event: Upload, finder: UnitFinder) -> AnnouncedEvent:
    return announce_event(AnnounceRequest(event=event), finder)


def _rules_address(told: AnnouncedEvent) -> str | None:
    with suppress(InputError):  # The screen says that the rules are too long for a link.
        rules = EventRules(text=told.rules_text(), note="\n".join(told.notes))
        return f"/lists/rules/{link_code(rules)}"
    return None


def _printed_link(visit: Visit, told: AnnouncedEvent) -> RulesLink | None:
    """None under `serve`, whose addresses open on the organiser's own computer only."""
    if visit.host.installed or not (rules := _rules_address(told)):
        return None
    return _with_code(visit.link(rules))


@lru_cache(maxsize=4)
def _with_code(link: str) -> RulesLink:
    return RulesLink(link, qr_code(link) if len(link) <= _LONGEST_PRINTED_CODE else None)
