"""The verdict on a player's list: each row with its unit, and each problem with its fixes."""

from collections.abc import Mapping
from functools import cached_property

from attrs import evolve, field, frozen

from mechconvert.api.army.list_event import event_in
from mechconvert.api.army.list_row import Row, row_at
from mechconvert.api.army.own_list import OwnList
from mechconvert.army.building.fixes import Fix, fixes_for
from mechconvert.army.checking.referee import Referee
from mechconvert.army.checksums import short_code
from mechconvert.army.event_rules import Event
from mechconvert.army.forces import Member, Verdict
from mechconvert.army.scenarios import side_rules
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import all_of, message
from mechconvert.core.problems import InputError, Problem, Severity, problem
from mechconvert.units.pilots import Rank


@frozen
class Finding:
    """A problem, the id of its `row` if it has one, and its fixes by their stamps."""

    problem: Problem
    row: str
    fixes: dict[str, Fix]


@frozen
class CheckedList:
    """A list, and what its referee makes of it. `deleted` has the titles of unit files."""

    own: OwnList
    verdict: Verdict
    _referee: Referee
    deleted: Mapping[str, str] = field(factory=dict)

    @property
    def event(self) -> Event | None:
        """The event whose rules it follows."""
        return self._referee.event

    @property
    def takes_vip(self) -> bool:
        """Whether its side has a VIP."""
        return bool(side_rules(self.verdict.scenario, self.verdict.side).vip_traits)

    @property
    def ranks(self) -> list[Rank]:
        """Those that its pilots may have."""
        highest = self.event.highest_rank if self.event else Rank.CAPTAIN
        return [it for it in Rank if it.actions <= highest.actions]

    @property
    def awaits_approval(self) -> bool:
        """Whether all that it lacks is the organiser's approval of some units."""
        codes = {it.code for it in self.verdict.errors}
        return bool(codes) and codes <= {"unapproved-unit", "changed-unit"}

    @property
    def stamp(self) -> str:
        """It changes with the rows."""
        return stamp_of(self.own.rows)

    @cached_property
    def members(self) -> dict[str, Member]:
        """The first member of each row, by the row's id. A row that names no unit has none."""
        return {row_at(member.place): member for member in reversed(self.verdict.members)}

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        """That the list is still empty is plain to see, and is not among them."""
        return tuple(self._finding(it) for it in self.verdict.problems if it.code != "empty-list")

    def _finding(self, fault: Problem) -> Finding:
        row, fixes = (
            self.own.row(row_at(fault.place)),
            fixes_for(fault, self.verdict, self._referee),
        )
        if row and fault.code == "no-file" and (name := self.deleted.get(row.unit)):
            fault = problem("army.deleted-unit", name=name)
            fixes = (evolve(fixes[-1], label=message("fixes.drop", units=name)),)
        stamped = {stamp_of(it.army_list): it for it in fixes}
        return Finding(evolve(fault, place=None), row.id if row else "", stamped)

    @property
    def errors(self) -> list[Finding]:
        """What makes the list illegal."""
        return [it for it in self.findings if it.problem.severity is Severity.ERROR]

    def remarks(self, row: str = "") -> list[Finding]:
        """The warnings and notes of one row, or of the whole list."""
        return [it for it in self.findings if it.row == row and it not in self.errors]

    def fix(self, stamp: str) -> Fix | None:
        """One of the findings' fixes, unless the list has changed since it was offered."""
        return next((it.fixes[stamp] for it in self.findings if stamp in it.fixes), None)

    def whole(self) -> Verdict:
        """The verdict, to print or write out: it must have units, and lack none."""
        if not self.verdict.complete or not self.verdict.members:
            raise InputError(*(evolve(each, place=None) for each in self.verdict.errors))
        return self.verdict


def check_list(own: OwnList, finder: UnitFinder) -> CheckedList:
    """Check a list against its own cap, or its event."""
    event = event_in(own.event, finder.catalog) if own.event else None
    referee, listed = Referee(event=event, finder=own.finder(finder)), own.army_list
    # A name typed in its own field cannot be a misplaced unit, so it gets no warning.
    verdict = referee.check(evolve(listed, title="", player=""))
    return CheckedList(own, quieted(evolve(verdict, army_list=listed)), referee)


def quieted(force: Verdict) -> Verdict:
    """A verdict with one note for all the units that are not the author's, and none on each."""
    names = dict.fromkeys(
        str(it.message.values["name"]) for it in force.problems if it.code == "custom-unit"
    )
    rest = (it for it in force.problems if it.code not in ("custom-unit", "converted-loosely"))
    note = problem(
        "army.not-the-authors", None, Severity.NOTE, units=all_of(names), count=len(names)
    )
    return evolve(force, problems=(*rest, note)) if names else force


def mended(own: OwnList, fix: Fix) -> OwnList:
    """A list once a fix is made. Of the rows that one becomes, the first keeps its id."""
    after, rows = fix.army_list, dict[str, Row]()
    for entry in after.entries:
        row = Row.of(entry, None if row_at(entry.place) in rows else row_at(entry.place))
        rows[row.id] = evolve(row, unit=own.row_name(row.unit))
    if tuple(rows.values()) != own.rows:
        own = own.with_rows(rows.values())
    return evolve(own, cap=after.cap or own.cap, scenario=after.scenario, side=after.side)


def stamp_of(value: object) -> str:
    """What a form sends back, to show that it was drawn for the list as it still is."""
    return short_code(repr(value), 3)
