"""One player's lists and reply."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import frozen

from mechconvert.api.army.event_check import EventReport
from mechconvert.api.army.event_decide import decision_of, set_aside_of
from mechconvert.army.forces import Verdict
from mechconvert.web.event.checking import checking
from mechconvert.web.event.deciding import candidates, roles_of
from mechconvert.web.event.entry import is_typed
from mechconvert.web.event.intake import entry_at
from mechconvert.web.event.saved_event import Desk
from mechconvert.web.event.sent_lines import general_problems, lacks_role, sent_lines
from mechconvert.web.kept_files import KeptFile
from mechconvert.web.replies import Go, Screen
from mechconvert.web.visit import Visit

if TYPE_CHECKING:
    from mechconvert.army.events.entrants import Row


@frozen
class SentList:
    """A list that was sent, with its `file` and its `code` there. One set aside has no `row`."""

    row: Row | None
    verdict: Verdict
    file: KeptFile | None
    code: str


def entrant(visit: Visit, key: str) -> Screen | Go:
    """A player's lists and reply, with the way to the next player."""
    desk, wanted = Desk(visit, key), visit.form.text("name")
    progress = checking(desk)
    if progress and not progress.report:
        return desk.screen("entries", progress=progress, check=None, waits_for=wanted)
    report = progress.report if progress else None
    players = report.check.entrants if report else ()
    at = next((at for at, each in enumerate(players) if each.is_called(wanted)), None)
    if report is None or at is None:  # Their last file has just been removed.
        return Go(f"{desk.address}/entries")
    player = players[at]
    sent = [_sent(row, row.verdict, report, desk) for row in player.rows if row.verdict]
    return desk.screen(
        "entrant",
        player=player,
        sheet_of=desk.sheet_of,
        lists=sent + [_sent(None, it, report, desk) for it in set_aside_of(player.name, report)],
        candidates=candidates(report),
        reply=report.reply(player.name, visit.lang),
        before=players[at - 1].name if at else None,
        after=next((each.name for each in players[at + 1 :]), None),
        general_problems=general_problems,
        sent_lines=sent_lines,
        lacks_role=lacks_role,
        roles=roles_of(desk.event),
        is_typed=is_typed,
    )


def _sent(row: Row | None, verdict: Verdict, report: EventReport, desk: Desk) -> SentList:
    file = entry_at(desk.saved, verdict.army_list.place)
    return SentList(row, verdict, file, decision_of(verdict, report).code)
