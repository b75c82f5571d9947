"""A list as its screens show it: each row with its unit, and each problem with its fixes."""

import hashlib
from collections.abc import Iterator

from attrs import evolve, frozen

from mechconvert.army.building.fixes import Fix, fixes_for
from mechconvert.army.checking.referee import Referee
from mechconvert.army.forces import Member, Verdict
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, Problem, Severity, problem
from mechconvert.web.army.wording import for_screen
from mechconvert.web.own_lists import LISTS, OwnList, Row, row_id
from mechconvert.web.replies import Go
from mechconvert.web.store import new_id
from mechconvert.web.visit import Visit


@frozen
class Finding:
    """A problem, the id of its `row` if it has one, and its fixes by their stamps."""

    problem: Problem
    row: str
    fixes: dict[str, Fix]


@frozen
class Checked:
    """A list and what its referee makes of it. A row that names no unit has no `members`."""

    own: OwnList
    referee: Referee
    verdict: Verdict
    members: dict[str, Member]
    findings: tuple[Finding, ...]

    @property
    def errors(self) -> list[Finding]:
        """What makes the list illegal."""
        return [it for it in self.findings if it.problem.severity is Severity.ERROR]

    def remarks(self, row: str = "") -> list[Finding]:
        """The warnings and notes of one row, or of the whole list."""
        return [it for it in self.findings if it.row == row and it not in self.errors]

    @property
    def stamp(self) -> str:
        """It changes with the rows."""
        return stamp_of(self.own.rows)


def checked(own: OwnList, visit: Visit) -> Checked:
    """A list, ready to show. That it is still empty is plain to see, and is not said."""
    referee = own.referee(visit)
    verdict = own.checked_by(referee)
    findings = (
        Finding(
            for_screen(each),
            each.place.source if each.place else "",
            {stamp_of(it.army_list): it for it in fixes_for(each, verdict, referee)},
        )
        for each in verdict.problems
        if each.code != "empty-list"
    )
    members = {row_id(member): member for member in reversed(verdict.members)}
    return Checked(own, referee, verdict, members, tuple(findings))


def stamp_of(value: object) -> str:
    """What a form sends back, to show that it was drawn for the list as it still is."""
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]


def changed_elsewhere() -> InputError:
    """The error for a form that was drawn before another tab changed its list."""
    return InputError(problem("web-army.changed"))


def fix(visit: Visit, key: str) -> Go:
    """Make one of the fixes that were offered."""
    own = visit.store.get(LISTS, key)
    offered = {at: it for found in checked(own, visit).findings for at, it in found.fixes.items()}
    if (chosen := offered.get(visit.form.text("fix"))) is None:
        raise changed_elsewhere()
    mended = chosen.army_list
    if (rows := tuple(_rows(chosen))) != own.rows:
        own = own.with_rows(rows)
    own = evolve(own, cap=mended.cap or own.cap, scenario=mended.scenario, side=mended.side)
    visit.store.put(LISTS, key, own)
    return Go(notice=message("web-army.done", what=chosen.label))


def _rows(chosen: Fix) -> Iterator[Row]:
    seen = set()
    for entry in chosen.army_list.entries:
        old = entry.place.source if entry.place else None
        yield Row.of(entry, new_id() if old in seen else old)
        seen.add(old)


def whole(verdict: Verdict) -> Verdict:
    """A verdict that can be printed or written out, since it has units and lacks none."""
    if not verdict.complete or not verdict.members:
        raise InputError(*map(for_screen, verdict.errors))
    return verdict
