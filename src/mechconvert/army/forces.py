"""A list once its units are known and priced, and the verdict on it."""

import json
from collections import Counter
from collections.abc import Iterable

from attrs import evolve, field, frozen

from mechconvert.army.checksums import short_code, unit_fingerprint
from mechconvert.army.lists import ArmyList, Entry
from mechconvert.army.parts import Part
from mechconvert.army.scenarios import Scenario, Side, role
from mechconvert.core.messages import ENGLISH, Message, message
from mechconvert.core.names import slug
from mechconvert.core.problems import InputError, Place, Problem, Severity
from mechconvert.units import Pilot, Unit


@frozen(kw_only=True)
class Member:
    """`count` models of one unit, at `price` each. An `official` one is the author's, unchanged."""

    unit: Unit
    price: int
    count: int = 1
    official: bool = True
    vip: bool = False
    squad: str | None = None
    leader: bool = False
    pilot: Pilot = field(factory=Pilot)
    source: str = "catalog"
    entry: Entry | None = None

    @property
    def points(self) -> int:
        """What all its models cost."""
        return self.price * self.count

    @property
    def place(self) -> Place | None:
        """Its line in the list."""
        return self.entry.place if self.entry else None

    @property
    def marks(self) -> tuple[tuple[str, Message], ...]:
        """VIP, squad and leader: each one's id, and its words."""
        held = {"vip": self.vip, "squad": self.squad, "leader": self.leader}
        return tuple(
            (mark, message(f"army.mark.{mark}", name=self.squad)) for mark in held if held[mark]
        )

    @property
    def remarks(self) -> tuple[object, ...]:
        """Its marks and its pilot, as a roster shows them."""
        rank = self.pilot.rank.label if self.pilot.rank else None
        custom = None if self.official else message("army.mark.custom")
        marks = (words for _, words in self.marks)
        return tuple(filter(None, (*marks, rank, self.pilot.name, custom)))

    @property
    def label(self) -> Message:
        """The member in one line: "3x Spider (squad A): 51"."""
        name = f"{self.count}x {self.unit.name}" if self.count > 1 else self.unit.name
        key = "army.roster.marked" if self.remarks else "army.roster.plain"
        return message(key, name=name, remarks=self.remarks, points=self.points)

    def as_json(self) -> dict[str, object]:
        """The member as `--json` prints it."""
        return {
            "name": self.unit.name,
            "kind": self.unit.kind.value,
            "count": self.count,
            "price": self.price,
            "official": self.official,
            "vip": self.vip,
            "squad": self.squad,
            "leader": self.leader,
            "pilot": self.pilot.name or None,
            "rank": self.pilot.rank and self.pilot.rank.value,
            "line": self.place.line if self.place else None,
        }


def total_of(members: Iterable[Member]) -> int:
    """What some members cost together."""
    return sum(member.points for member in members)


def models_in(members: Iterable[Member]) -> int:
    """How many models and bases some members are."""
    return sum(member.count for member in members)


@frozen(kw_only=True)
class Verdict:
    """A checked list, with everything that is wrong with it.

    `cap` is this side's own, which a scenario may raise above `agreed_cap`. Unless the verdict
    is `complete`, some line could not be understood and `members` lacks it. `parts` say what
    became of each piece of the input, now that its names have been looked up.
    """

    army_list: ArmyList
    members: tuple[Member, ...] = ()
    agreed_cap: int | None = None
    cap: int | None = None
    scenario: Scenario | None = None
    side: Side | None = None
    problems: tuple[Problem, ...] = ()
    complete: bool = True
    parts: tuple[Part, ...] = field(default=(), repr=False, eq=False)

    @classmethod
    def unreadable(cls, army_list: ArmyList, error: InputError) -> "Verdict":
        """The verdict on a file that could not be read at all."""
        return cls(
            army_list=army_list,
            scenario=army_list.scenario,
            side=army_list.side,
            problems=error.problems,
            complete=False,
        )

    @property
    def errors(self) -> tuple[Problem, ...]:
        """The problems that make the list illegal."""
        return tuple(each for each in self.problems if each.severity is Severity.ERROR)

    @property
    def warnings(self) -> tuple[Problem, ...]:
        """The problems that leave the list legal, but that its player should read."""
        return tuple(each for each in self.problems if each.severity is Severity.WARNING)

    @property
    def own_problems(self) -> tuple[Problem, ...]:
        """The problems, for showing under a heading that says where the list is."""
        own = self.army_list.place

        def short(place: Place | None) -> Place | None:
            if place is None or (place == own and place.line is None):
                return None
            return evolve(place, source="") if place.source == own.source else place

        return tuple(evolve(each, place=short(each.place)) for each in self.problems)

    @property
    def account(self) -> tuple[tuple[Part, tuple[Problem, ...]], ...]:
        """Each part of the input, with the problems of its line beside that line's first part."""
        waiting: dict[Place | None, list[Problem]] = {}
        for each in self.problems:
            waiting.setdefault(each.place, []).append(each)
        return tuple((part, tuple(waiting.pop(part.place, ()))) for part in self.parts)

    @property
    def legal(self) -> bool:
        """Whether the list may be played. Warnings and notes do not stop it."""
        return not self.errors

    @property
    def total(self) -> int:
        """The points spent, at the catalog's or the event's prices."""
        return total_of(self.members)

    @property
    def role(self) -> Message:
        """The scenario and the side, in words."""
        return role(self.scenario, self.side)

    @property
    def summary(self) -> Message:
        """The verdict in one line."""
        if not self.members and not self.complete:
            return message("army.verdict.unreadable")
        if self.cap is None:
            return message("army.verdict.no-cap", total=self.total)
        key = "army.verdict.legal" if self.legal else "army.verdict.illegal"
        return message(key, total=self.total, cap=self.cap)

    @property
    def checksum(self) -> str:
        """A short code that changes with any unit, price, mark or pilot, or with the scenario.

        The order of the lines, and the file's format, make no difference.
        """
        counts: Counter[str] = Counter()
        for each in self.members:
            unit = slug(each.unit.name) if each.official else unit_fingerprint(each.unit)
            marks = [each.vip, each.squad and slug(each.squad), each.leader]
            model = json.dumps([unit, each.price, *marks, each.pilot.name, each.pilot.rank])
            counts[model] += each.count
        return short_code([self.scenario, self.side, sorted(counts.items())], 2)

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        """The verdict as `--json` prints it."""
        return {
            "source": self.army_list.place.source,
            "line": self.army_list.place.line,
            "player": self.army_list.player or None,
            "title": self.army_list.title or None,
            "scenario": self.scenario and self.scenario.value,
            "side": self.side and self.side.value,
            "legal": self.legal,
            "total": self.total,
            "cap": self.cap,
            "units": [member.as_json() for member in self.members],
            "problems": [each.as_json(lang) for each in self.problems],
            "parts": [each.as_json(lang) for each in self.parts],
        }
