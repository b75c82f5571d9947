"""Saying whose a list is, what it is for, which of two counts, or that one does not."""

from attrs import evolve

from mechconvert.api.army.event_check import EventReport
from mechconvert.api.army.event_decide import (
    decided,
    lists_in,
    rivals_of,
    role_decided,
    sent_together,
)
from mechconvert.army.event_rules import Event
from mechconvert.army.forces import Verdict
from mechconvert.army.scenarios import Scenario, Side, role
from mechconvert.core.messages import Message, message
from mechconvert.core.problems import InputError, problem
from mechconvert.web.addresses import address
from mechconvert.web.event.checking import whole_report
from mechconvert.web.event.saved_event import Desk
from mechconvert.web.forms import FieldError
from mechconvert.web.replies import Go
from mechconvert.web.visit import Visit


def named_list(desk: Desk) -> tuple[Verdict, EventReport]:
    """The `list` in a `file` that a form means, if it still says the same."""
    report, form = whole_report(desk), desk.visit.form
    if (verdict := lists_in(form.text("file"), report).get(form.text("list"))) is None:
        raise InputError(problem("web-event.stale"))
    return verdict, report


def candidates(report: EventReport) -> list[str]:
    """Who may have sent a list: first those who lack one."""
    players = [each for each in report.check.entrants if each.registered]
    return [it.name for it in sorted(players, key=lambda it: all(r.verdict for r in it.rows))]


def as_known(name: str, desk: Desk) -> str:
    """A name that was typed, as the tournament already spells it."""
    if not name or desk.event.players or not desk.saved.entries:
        return name  # The check itself spells registered players as the rules do.
    return next((it.name for it in whole_report(desk).check.entrants if it.is_called(name)), name)


def roles_of(event: Event) -> list[tuple[str, Message]]:
    """What a list may be for, as a form's choices."""
    return [(f"{it} {side}", role(it, side)) for it in event.scenarios for side in Side]


def set_role(visit: Visit, key: str) -> Go:
    """Say which scenario and side a list is for."""
    desk = Desk(visit, key)
    if (chosen := visit.form.text("role")) not in dict(roles_of(desk.event)):
        raise FieldError("role", problem("web-event.decide.needs-role"))
    scenario, side = Scenario(chosen.split()[0]), Side(chosen.split()[1])
    verdict, report = named_list(desk)
    saved = evolve(desk.saved, decisions=role_decided(verdict, scenario, side, report, visit.lang))
    done = desk.save_with_undo(saved, message("web-event.decide.is-for", role=role(scenario, side)))
    return evolve(done, address=desk.back, replace=True)


def assign(visit: Visit, key: str) -> Go:
    """Give a list to the player who sent it, with their others in the same file."""
    desk, owner = Desk(visit, key), visit.form.name("owner")
    if not owner:
        raise FieldError("owner", problem("web-event.players.needs-name"))
    verdict, report = named_list(desk)
    owner, theirs = as_known(owner, desk), sent_together(verdict, report)
    text = decided(report, visit.lang, counting=theirs, player=owner)
    desk.save(evolve(desk.saved, decisions=text))
    said = message("web-event.decide.assigned", name=owner, count=len(theirs))
    return Go(address(f"{desk.address}/player", name=owner), said, replace=True)


def use(visit: Visit, key: str) -> Go:
    """Make a list count, and set aside its player's others for that game."""
    desk = Desk(visit, key)
    verdict, report = named_list(desk)
    text = decided(report, visit.lang, counting=[verdict], set_aside=rivals_of(verdict, report))
    return desk.save_with_undo(evolve(desk.saved, decisions=text), message("web-event.decide.used"))


def set_aside(visit: Visit, key: str) -> Go:
    """Leave one list out. Its file, and any other list in it, stays."""
    desk = Desk(visit, key)
    verdict, report = named_list(desk)
    saved = evolve(desk.saved, decisions=decided(report, visit.lang, set_aside=[verdict]))
    done = desk.save_with_undo(saved, message("web-event.decide.set-aside"))
    return evolve(done, address=desk.back, replace=True)
