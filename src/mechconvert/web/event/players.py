"""Who plays: registering, arriving late, leaving and coming back."""

from collections.abc import Iterable

from attrs import evolve

from mechconvert.api.army.event_check import EventReport
from mechconvert.api.army.event_result import RecordedResults, ResultRequest, record_results
from mechconvert.core.messages import message
from mechconvert.core.names import fold
from mechconvert.core.problems import problem
from mechconvert.core.text import one_line
from mechconvert.web.event.checking import whole_report
from mechconvert.web.event.saved_event import Desk
from mechconvert.web.event.set_rules import changed
from mechconvert.web.forms import FieldError, beside
from mechconvert.web.replies import Go
from mechconvert.web.visit import Visit


def keep_results(desk: Desk, request: ResultRequest) -> RecordedResults:
    """Record what happened, and store the files as they then are."""
    done = record_results(request, desk.finder)
    rounds = done.tournament.rounds
    text = done.tournament.rounds_text(desk.visit.lang)
    is_needed = rounds.rounds or rounds.dropped or desk.saved.rounds
    saved = evolve(desk.saved, text=done.event_text or desk.saved.text)
    desk.save(evolve(saved, rounds=text) if is_needed else saved)
    return done


def register(desk: Desk, names: Iterable[str]) -> RecordedResults:
    """Add players to the event, or bring them back."""
    saved = desk.saved
    request = ResultRequest(event=saved.event_file, rounds=saved.rounds_file, join=tuple(names))
    return keep_results(desk, request)


def senders(desk: Desk, report: EventReport | None) -> list[str]:
    """Where an event names no players, whoever sends a list is one."""
    entrants = report.check.entrants if report and not desk.event.players else ()
    return [each.name for each in entrants]


def register_senders(desk: Desk) -> None:
    """Write those players down, since only named ones are paired."""
    is_needed = desk.saved.entries and not desk.event.players
    if is_needed and (names := senders(desk, whole_report(desk))):
        register(desk, names)


def join(visit: Visit, key: str) -> Go:
    """Add the players of a field that has a name on each line."""
    desk = Desk(visit, key)
    names = list(filter(None, map(one_line, visit.form.text("players").splitlines())))
    then = f"{desk.address}/announce" if visit.form.ticked("next") else None
    if then and not names:
        return Go(then)
    if not names:
        raise FieldError("players", problem("web-event.players.needs-name"))
    if visit.form.ticked("with_senders"):
        register_senders(desk)
    known = set(map(fold, desk.tournament.rounds.playing(desk.event)))
    if len(names) == 1 and fold(names[0]) in known and not then:
        raise FieldError("players", problem("web-event.players.is-in", name=names[0]))
    with beside("players"):
        done = register(desk, names)
    if len(names) == 1 and done.tournament.rounds.rounds:
        return Go(then, done.changes[0])
    count = len(set(map(fold, names)) - known)
    return Go(then, message("web-event.players.added", count=count))


def drop(visit: Visit, key: str) -> Go:
    """Pair a player no more. They stay in the standings."""
    desk = Desk(visit, key)
    register_senders(desk)
    saved, name = desk.saved, visit.form.name("name")
    request = ResultRequest(event=saved.event_file, rounds=saved.rounds_file, drop=(name,))
    return Go(notice=keep_results(desk, request).changes[0])


def unlist(visit: Visit, key: str) -> Go:
    """Take a name off the event. Whoever has played already is dropped instead."""
    desk, name = Desk(visit, key), visit.form.name("name")
    rounds = desk.tournament.rounds
    if name in rounds.dropped or any(name in each.players for each in rounds.rounds):
        return drop(visit, key)
    others = tuple(each for each in desk.event.players if each != name)
    saved = changed(desk, lambda event: evolve(event, players=others))
    return desk.save_with_undo(saved, message("web-event.players.removed", name=name))
