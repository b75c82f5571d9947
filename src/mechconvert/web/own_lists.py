"""The army lists that a player keeps, and the verdict on each."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from attrs import evolve, field, frozen

from mechconvert.army.checking.referee import Referee
from mechconvert.army.checksums import unit_fingerprint
from mechconvert.army.event_rules import Event
from mechconvert.army.events.event_file import read_event
from mechconvert.army.forces import Member, Verdict
from mechconvert.army.limits import MOST_CAP, MOST_MODELS
from mechconvert.army.lists import ArmyList, Entry
from mechconvert.army.scenarios import Scenario, Side
from mechconvert.conversion.finder import UnitFinder, names_a_file
from mechconvert.core.checks import between, sized
from mechconvert.core.names import slug
from mechconvert.core.problems import MechconvertError, Place
from mechconvert.core.reading.inputs import NO_FILES, Uploads
from mechconvert.units.catalog import Catalog
from mechconvert.units.pilots import Rank
from mechconvert.units.unit import Unit
from mechconvert.units.unit_file import unit_text
from mechconvert.web.event_rules import EventRules
from mechconvert.web.own_units import OwnUnit
from mechconvert.web.store import Drawer, new_id

if TYPE_CHECKING:
    from mechconvert.web.visit import Visit

USUAL_CAP = 150
MOST_BATTLES = 9_999
_SHARED_FIELDS = ("count", "vip", "squad", "leader", "pilot", "rank", "battles")


@frozen(kw_only=True)
class Row:
    """Some models of a `unit`, named as in any list. Its `id` lasts through every change.

    In a row of several, one model is the leader and has the named pilot.
    """

    id: str
    unit: str
    count: int = field(default=1, validator=between(1, MOST_MODELS))
    vip: bool = False
    squad: str | None = None
    leader: bool = False
    pilot: str = ""
    rank: Rank | None = None
    battles: int | None = field(default=None, validator=between(0, MOST_BATTLES))

    @classmethod
    def of(cls, entry: Entry, row_id: str | None = None) -> Row:
        """An entry as a row."""
        given = {name: getattr(entry, name) for name in _SHARED_FIELDS}
        return cls(id=row_id or new_id(), unit=entry.name, **given)

    @property
    def entry(self) -> Entry:
        """The row as the library knows it. The id is its place, and so that of its problems."""
        given = {name: getattr(self, name) for name in _SHARED_FIELDS}
        return Entry(self.unit, place=Place(self.id), **given)

    def parted(self) -> tuple[Row, Row]:
        """A row of several as its first model, under a new id, and the others."""
        others = evolve(self, count=self.count - 1, vip=False, leader=False, pilot="")
        if self.leader:
            others = evolve(others, rank=None, battles=None)
        return evolve(self, id=new_id(), count=1), others


@frozen(kw_only=True)
class OwnList:
    """A list, as it is stored and as a link carries it.

    `units` are unit files that belong to it, and not to the workshop. `earlier` are its rows
    before the last few changes, the latest last.
    """

    title: str = ""
    player: str = ""
    cap: int = field(default=USUAL_CAP, validator=between(1, MOST_CAP))
    scenario: Scenario | None = None
    side: Side | None = None
    event: EventRules | None = None
    rows: tuple[Row, ...] = field(default=(), validator=sized(0, MOST_MODELS))
    units: tuple[OwnUnit, ...] = ()
    earlier: tuple[tuple[Row, ...], ...] = ()

    @property
    def army_list(self) -> ArmyList:
        """The list as the library knows it."""
        return ArmyList(
            entries=tuple(row.entry for row in self.rows),
            player=self.player,
            title=self.title,
            scenario=self.scenario,
            side=self.side,
            cap=None if self.event else self.cap,
        )

    def finder(self, visit: Visit) -> UnitFinder:
        """Finds the player's units, and the list's own."""
        usual = visit.finder
        return usual.with_files(Uploads((it.upload for it in self.units), usual.files))

    def referee(self, visit: Visit) -> Referee:
        """The referee, whose `event` is the list's, if it has one."""
        finder = self.finder(visit)
        event = event_in(self.event, finder.catalog) if self.event else None
        return Referee(event=event, finder=finder)

    def verdict(self, visit: Visit) -> Verdict:
        """The list, checked. `row_id` says which row each of its members is from."""
        return self.checked_by(self.referee(visit))

    def checked_by(self, referee: Referee) -> Verdict:
        """A name typed in its own field cannot be a misplaced unit, so it gets no warning."""
        listed = self.army_list
        return evolve(referee.check(evolve(listed, title="", player="")), army_list=listed)

    def with_rows(self, rows: Iterable[Row]) -> OwnList:
        """The list with other rows, in a way that can be undone."""
        return evolve(self, rows=tuple(rows), earlier=(*self.earlier[-4:], self.rows))

    def with_members(self, members: Iterable[Member], finder: UnitFinder) -> OwnList:
        """The list with more rows, and the file of any unit that a finder lacks."""
        rows, units = list(self.rows), list(self.units)
        for member in members:
            name, file = named_for(member, finder)
            battles = member.entry.battles if member.entry and member.pilot.rank else None
            row = Row(
                id=new_id(),
                unit=name,
                count=member.count,
                vip=member.vip,
                squad=member.squad,
                leader=member.leader,
                pilot=member.pilot.name,
                rank=member.pilot.rank,
                battles=battles and min(battles, MOST_BATTLES),
            )
            rows.append(row)
            units += [file] if file and file not in units else []
        return evolve(self, rows=tuple(rows), units=tuple(units))

    def with_row(self, row_id: str, *instead: Row) -> OwnList:
        """The list with some rows, or none, in the place of one."""
        return self.with_rows(
            new for old in self.rows for new in (instead if old.id == row_id else (old,))
        )

    def after_battle(
        self, row_id: str, pilot: str = "", *, leader: bool = False, platoon: bool = False
    ) -> OwnList:
        """The list once one pilot of a row has survived another battle (§3.2).

        The pilot's name, and whether they lead, tell them from the others of a row of several;
        a `platoon` survives as one. If the row has gone, nothing changes.
        """
        if (row := next((it for it in self.rows if it.id == row_id), None)) is None:
            return self
        if row.count == 1 or platoon:
            return self.with_row(row_id, _promoted(row))
        first, others = row.parted()
        if (pilot, leader) == (row.pilot, row.leader):
            return self.with_row(row_id, _promoted(first), others)
        one = _promoted(evolve(others, id=first.id, count=1))
        return self.with_row(row_id, evolve(row, count=row.count - 1), one)

    def to_share(self, visit: Visit) -> OwnList:
        """The list with the file of every unit that someone else's app would not know."""
        anyones = UnitFinder(_authors_catalog(), files=NO_FILES)
        named = {row_id(it): named_for(it, anyones) for it in self.verdict(visit).members}
        rows = (evolve(it, unit=named[it.id][0]) if it.id in named else it for it in self.rows)
        files = dict.fromkeys(file for _, file in named.values() if file)
        return evolve(self, rows=tuple(rows), units=tuple(files)).afresh()

    def afresh(self) -> OwnList:
        """A copy with no past, whose rows have short ids that all differ."""
        rows = (evolve(row, id=str(at)) for at, row in enumerate(self.rows))
        return evolve(self, rows=tuple(rows), earlier=())


LISTS = Drawer("list", OwnList)


def row_id(member: Member) -> str:
    """The row that a member of a list's verdict is from."""
    return member.place.source if member.place else ""


def named_for(member: Member, finder: UnitFinder) -> tuple[str, OwnUnit | None]:
    """The name by which a finder knows a member's unit; or else a file of it, and its name."""
    unit, typed = member.unit, member.entry.name if member.entry else ""
    for name in (typed, unit.name) if names_a_file(typed) else (unit.name,):
        if _finds(finder, name, unit):
            return name, None
    file = f"{slug(unit.name)}-{slug(unit_fingerprint(unit))}.toml"
    return file, OwnUnit(title=unit.name, file=file, text=unit_text(unit).strip())


@lru_cache(maxsize=8)
def event_in(rules: EventRules, catalog: Catalog) -> Event:
    """An event's rules, read once for all the changes to a list."""
    return read_event(rules.upload, catalog, NO_FILES)


@lru_cache(maxsize=1)
def _authors_catalog() -> Catalog:
    return Catalog()


def _finds(finder: UnitFinder, name: str, unit: Unit) -> bool:
    try:
        return finder.find(name).unit == unit
    except MechconvertError:
        return False


def _promoted(row: Row) -> Row:
    """A rank with no count of battles stands for the fewest that earn it."""
    battles = max(row.battles or 0, row.rank.battles if row.rank else 0)
    return evolve(row, rank=None, battles=min(battles + 1, MOST_BATTLES))
