"""The result of an event's list check: each player's lists, by scenario and side."""

from typing import NamedTuple

from attrs import field, frozen

from mechconvert.army.event_rules import Event
from mechconvert.army.forces import Verdict
from mechconvert.army.scenarios import Scenario, Side, role
from mechconvert.core.labels import Labelled
from mechconvert.core.messages import ENGLISH, Message, message
from mechconvert.core.names import fold, hint
from mechconvert.core.problems import Problem, Severity, UnknownNameError, problem
from mechconvert.core.text import excerpt

_NEEDS_APPROVAL = {"unapproved-unit", "changed-unit"}


class Status(Labelled, words="event.status.{}"):
    """How one of the lists that a player owes stands."""

    LEGAL = "legal"
    ILLEGAL = "illegal"
    DUPLICATE = "duplicate"
    MISSING = "missing"


@frozen
class Standing:
    """A list that a player owes, and what was sent for it. A `side` of None is either."""

    scenario: Scenario | None
    side: Side | None
    verdicts: tuple[Verdict, ...] = ()

    @property
    def status(self) -> Status:
        """Two different lists are a duplicate: we never choose between them."""
        if len(self.verdicts) != 1:
            return Status.DUPLICATE if self.verdicts else Status.MISSING
        return Status.LEGAL if self.verdicts[0].legal else Status.ILLEGAL


class Row(NamedTuple):
    """A line of a report: a list that was sent, or a missing one, which has no verdict."""

    scenario: Scenario | None
    side: Side | None
    status: Status
    verdict: Verdict | None

    @property
    def role(self) -> Message:
        """The scenario and the side, in words."""
        if self.is_no_list:
            return message("event.no-list-heading")
        return role(self.scenario, self.side) if self.scenario else message("army.label.title")

    @property
    def is_no_list(self) -> bool:
        """Whether it is a message that names no unit, such as one that asks for a change."""
        return "not-a-list" in self._faults

    @property
    def waits_for(self) -> str | None:
        """The organiser's `approval`, or the name of its `player`, if nothing else is wrong."""
        if not self._faults or not self._faults <= {"unknown-player", *_NEEDS_APPROVAL}:
            return None
        return "approval" if self._faults & _NEEDS_APPROVAL else "player"

    @property
    def _faults(self) -> set[str]:
        return {each.code for each in self.verdict.errors} if self.verdict else set()


@frozen
class Entrant:
    """A player. `strays` are lists and files of theirs that answer to none of the lists owed."""

    name: str
    standings: tuple[Standing, ...]
    strays: tuple[Verdict, ...] = ()
    registered: bool = True

    def is_called(self, name: str) -> bool:
        """Whether that is their name, whatever its case and accents."""
        return (fold(self.name) or self.name) == (fold(name) or name)

    @property
    def ready(self) -> bool:
        """Whether every list is in, and legal."""
        return self.registered and all(each.status is Status.LEGAL for each in self.standings)

    @property
    def is_settled(self) -> bool:
        """Whether they are ready, and sent nothing else that somebody should look at."""
        return self.ready and not self.strays

    @property
    def legal_lists(self) -> tuple[Verdict, ...]:
        """The lists that may be played."""
        return tuple(each.verdicts[0] for each in self.standings if each.status is Status.LEGAL)

    @property
    def rows(self) -> tuple[Row, ...]:
        """Every list sent or missing."""
        owed = (
            Row((verdict or each).scenario, (verdict or each).side, each.status, verdict)
            for each in self.standings
            for verdict in each.verdicts or (None,)
        )
        return (
            *owed,
            *(Row(each.scenario, each.side, Status.ILLEGAL, each) for each in self.strays),
        )


@frozen
class EventCheck:
    """Every player's lists. `problems` are those that belong to no player.

    `folder` is the `source`, or the folder that it lies in if it is one file.
    """

    event: Event
    source: str
    entrants: tuple[Entrant, ...]
    problems: tuple[Problem, ...] = ()
    folder: str | None = field(default=None, kw_only=True, eq=False)

    @property
    def passed(self) -> bool:
        """Whether nothing is left for the organiser to chase."""
        return all(each.is_settled for each in self.entrants) and all(
            each.severity is not Severity.ERROR for each in self.problems
        )

    def entrant(self, name: str) -> Entrant:
        """The player of that name, whatever its case and accents."""
        for each in self.entrants:
            if each.is_called(name):
                return each
        advice = hint(name, [each.name for each in self.entrants], message("event.see-report"))
        raise UnknownNameError(problem("event.unknown-player", name=excerpt(name), hint=advice))

    @property
    def summary(self) -> Message:
        """The counts, in one line."""
        statuses = [row.status for each in self.entrants for row in each.rows]
        return message(
            "event.summary",
            ready=sum(each.ready for each in self.entrants),
            players=sum(each.registered for each in self.entrants),
            **{status.value: statuses.count(status) for status in Status},
        )

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        """The check as `--json` prints it."""
        return {
            "event": self.event.name,
            "edition": self.event.edition.value,
            "passed": self.passed,
            "players": [
                {"name": each.name, "registered": each.registered, "ready": each.ready}
                for each in self.entrants
            ],
            "lists": [
                row.verdict.as_json(lang) | {"player": each.name, "status": row.status.value}
                for each in self.entrants
                for row in each.rows
                if row.verdict
            ],
            "missing": [
                {"player": each.name, "scenario": owed.scenario, "side": owed.side}
                for each in self.entrants
                for owed in each.standings
                if owed.status is Status.MISSING
            ],
            "problems": [each.as_json(lang) for each in self.problems],
        }
