"""Saying whose a list is, which of two counts, or that one does not."""

from attrs import evolve

from mechconvert.api.army.event_check import EventReport
from mechconvert.api.army.event_decide import decided, lists_in, rivals_of
from mechconvert.army.forces import Verdict
from mechconvert.core.messages import message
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


def assign(visit: Visit, key: str) -> Go:
    """Give a list to the player who sent it."""
    desk, owner = Desk(visit, key), visit.form.name("owner")
    if not owner:
        raise FieldError("owner", problem("web-event.players.needs-name"))
    verdict, report = named_list(desk)
    text = decided(report, visit.lang, counting=[verdict], player=owner)
    desk.save(evolve(desk.saved, decisions=text))
    said = message("web-event.decide.assigned", name=owner)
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
