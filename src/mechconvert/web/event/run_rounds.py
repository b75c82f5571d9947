"""Pairing rounds and entering their results."""

from attrs import evolve

from mechconvert.api.army.event_check import EventReport
from mechconvert.api.army.event_pair import (
    PairedRound,
    PairRequest,
    pair_round,
    pairing_round,
    unpaired,
)
from mechconvert.api.army.event_result import ResultRequest
from mechconvert.core.messages import message, say
from mechconvert.core.problems import InputError, problem
from mechconvert.web.event.checking import checking, whole_report
from mechconvert.web.event.patience import bar_first
from mechconvert.web.event.players import keep_results, register_senders, senders
from mechconvert.web.event.saved_event import Desk
from mechconvert.web.replies import Go, Print, Screen
from mechconvert.web.resuming import resumed
from mechconvert.web.visit import Visit

_QUICKLY_PAIRED = 64
_QUICKLY_SAVED_GAMES = 1500


def rounds(visit: Visit, key: str) -> Screen:
    """A round's tables, by default the current one's, and who is playing."""
    desk = Desk(visit, key)
    progress = checking(desk)
    report = progress.report if progress else None
    played = desk.tournament.rounds
    playing, paired = played.playing(desk.event), shown_round(desk, report)
    current = played.rounds[-1] if played.rounds else None
    return desk.screen(
        "rounds",
        progress=progress,
        paired=paired,
        problems=paired.problems if paired else (),
        last=len(played.rounds),
        current=current,
        players_changed=current and set(current.players) != set(playing),
        playing=playing or senders(desk, report),
        dropped=played.dropped,
        not_ready=[
            each.name
            for each in (report.check.entrants if report else ())
            if each.registered and not each.ready and each.name not in played.dropped
        ],
    )


def shown_round(desk: Desk, report: EventReport | None) -> PairedRound | None:
    """The round that the address or the form names; else the current one, if there is any."""
    if not (last := len(desk.tournament.rounds.rounds)):
        return None
    number = {str(at): at for at in range(1, last)}.get(desk.visit.form.text("round"), last)
    return pair_round(evolve(_request(desk, report), round=number), desk.finder)


def _request(desk: Desk, report: EventReport | None) -> PairRequest:
    check = report.check if report else None
    return PairRequest(event=desk.saved.event_file, rounds=desk.saved.rounds_file, checked=check)


def _whole_check(desk: Desk) -> EventReport | None:
    return whole_report(desk) if desk.saved.entries else None


def pair(visit: Visit, key: str) -> Go:
    """Pair the round after the `last` one; or that one afresh, with `redo`."""
    desk, redo = Desk(visit, key), visit.form.ticked("redo")
    _last_round(desk)
    report = _whole_check(desk)
    register_senders(desk)
    request = evolve(_request(desk, report), redo=redo)
    steps, is_slow = pairing_round(request, desk.finder), len(desk.event.players) > _QUICKLY_PAIRED
    paired = resumed(visit, "web-event.rounds.pairing", steps, is_slow=is_slow)
    if not paired.is_new:
        raise InputError(problem("web-event.stale"))
    saved = evolve(desk.saved, rounds=paired.tournament.rounds_text(visit.lang))
    if redo:
        return desk.save_with_undo(saved, message("web-event.rounds.redone", number=paired.number))
    desk.save(saved)
    return Go(f"{desk.address}/rounds", replace=True)


def unpair(visit: Visit, key: str) -> Go:
    """Take back the `last` round, which has no result."""
    desk = Desk(visit, key)
    number = _last_round(desk)
    saved = evolve(desk.saved, rounds=unpaired(desk.tournament).rounds_text(visit.lang))
    return desk.save_with_undo(saved, message("web-event.rounds.unpaired", number=number))


def end(visit: Visit, key: str) -> Go:
    """Make the standings after the `last` round the final ones. Another round undoes that."""
    desk = Desk(visit, key)
    ended = evolve(desk.tournament.rounds, last_round=_last_round(desk))
    text = evolve(desk.tournament, rounds=ended).rounds_text(visit.lang)
    desk.save(evolve(desk.saved, rounds=text))
    return Go(f"{desk.address}/standings")


def _last_round(desk: Desk) -> int:
    """How many rounds there are, if the form knew that."""
    if desk.visit.form.text("last") != str(count := len(desk.tournament.rounds.rounds)):
        raise InputError(problem("web-event.stale"))
    return count


def record(visit: Visit, key: str) -> Go:
    """Enter, correct or clear the result of the game between two players."""
    desk, form = Desk(visit, key), visit.form
    first, second, result = form.text("first"), form.text("second"), form.text("result")
    so_far = desk.tournament.rounds
    bar_first(visit, "web-event.rounds.saving", is_slow=len(so_far.games) > _QUICKLY_SAVED_GAMES)
    number, played = so_far.round(form.needed_whole("round", 1, len(so_far.rounds) or 1))
    is_there = any(game.players == (first, second) for game in played.tables)
    if not is_there or result not in ("first", "second", "draw", "clear"):
        raise InputError(problem("web-event.stale"))
    request = ResultRequest(
        event=desk.saved.event_file,
        rounds=desk.saved.rounds_file,
        round=number,
        winners={"first": (first,), "second": (second,)}.get(result, ()),
        draws=(first,) if result == "draw" else (),
        clear=(first,) if result == "clear" else (),
    )
    change = keep_results(desk, request).changes[0]
    return Go(notice=change if change.key == "rounds.corrected" else None)


def print_tables(visit: Visit, key: str) -> Print:
    """A round's tables, and a result slip for each."""
    desk = Desk(visit, key)
    if (paired := shown_round(desk, _whole_check(desk))) is None:
        raise InputError(problem("web-event.stale"))
    name = say("rounds.round", visit.lang, number=paired.number)
    return Print(paired.page(visit.print_options), name)
