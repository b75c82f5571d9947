"""One player's lists, line by line, with each problem beside its cause."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from attrs import evolve, frozen

from mechconvert.army.checksums import unit_fingerprint
from mechconvert.army.forces import Member, Verdict
from mechconvert.army.parts import Fate, Part
from mechconvert.core.names import fold
from mechconvert.core.problems import Place, Problem, Severity
from mechconvert.web.event.checking import checking
from mechconvert.web.event.intake import entry_at
from mechconvert.web.event.saved_event import Desk, SavedEvent
from mechconvert.web.kept_files import KeptFile
from mechconvert.web.replies import Go, Screen
from mechconvert.web.visit import Visit

if TYPE_CHECKING:
    from mechconvert.army.events.entrants import Row

_NEEDS_APPROVAL = ("unapproved-unit", "changed-unit")


@frozen
class SentLine:
    """A piece of a list, with the units that it gave. `to_approve` go by their fingerprints."""

    part: Part
    members: list[Member]
    problems: list[Problem]
    to_approve: dict[str, Member]


@frozen
class SentList:
    """A list that was owed or sent. `problems` are those that belong to none of its lines."""

    row: Row
    file: KeptFile | None = None
    lines: tuple[SentLine, ...] = ()
    problems: tuple[Problem, ...] = ()


def entrant(visit: Visit, key: str) -> Screen | Go:
    """A player's lists and reply, with the way to the next player."""
    desk = Desk(visit, key)
    progress = checking(desk)
    wanted = visit.form.text("name")
    if progress and not progress.report:
        return desk.screen("entries", progress=progress, check=None, waits_for=wanted)
    report = progress.report if progress else None
    names = [each.name for each in report.check.entrants] if report else []
    key_of = [fold(name) or name for name in names]
    at = key_of.index(found) if (found := fold(wanted) or wanted) in key_of else None
    if report is None or at is None:  # Their last file has just been removed.
        return Go(f"{desk.address}/entries")
    player = report.check.entrants[at]
    return desk.screen(
        "entrant",
        player=player,
        sheet_of=desk.sheet_of,
        lists=[_sent_list(row, desk.saved) for row in player.rows],
        reply=report.reply(player.name, visit.lang),
        before=names[at - 1] if at else None,
        after=next(iter(names[at + 1 :]), None),
    )


def _sent_list(row: Row, saved: SavedEvent) -> SentList:
    if (verdict := row.verdict) is None:
        return SentList(row)
    placed = [each for _, problems in verdict.account for each in problems]
    both = zip(verdict.problems, verdict.own_problems, strict=True)
    others = tuple(short for each, short in both if each not in placed)
    return SentList(row, entry_at(saved, verdict.army_list.place), _lines(verdict), others)


def _lines(verdict: Verdict) -> tuple[SentLine, ...]:
    at_place: dict[Place | None, list[Member]] = {}
    for member in verdict.members:
        at_place.setdefault(member.place, []).append(member)
    counted = Counter(each.place for each in verdict.parts if each.fate is Fate.UNITS)
    lines = []
    for part, problems in verdict.account:
        here = at_place.get(part.place, [])
        codes = [it.message.values["code"] for it in problems if it.code in _NEEDS_APPROVAL]
        custom = {unit_fingerprint(each.unit): each for each in here if not each.official}
        # A line may be several parts, a unit each. Why one was passed over is said beside it.
        share = 1 if counted[part.place] == len(here) else len(here)
        members = [] if part.fate is Fate.PASSED_OVER else here[:share]
        at_place[part.place] = here[len(members) :]
        counted[part.place] -= part.fate is Fate.UNITS
        told = (it for it in problems if not part.reason or it.severity is not Severity.NOTE)
        shown = [evolve(each, place=None) for each in told]
        to_approve = {code: each for code, each in custom.items() if code in codes}
        lines.append(SentLine(part, members, shown, to_approve))
    return tuple(lines)
