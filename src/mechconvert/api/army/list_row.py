"""One row of a list that is edited on a screen."""

import secrets
from typing import Self

from attrs import evolve, field, frozen

from mechconvert.army.limits import MOST_MODELS
from mechconvert.army.lists import Entry
from mechconvert.core.checks import between
from mechconvert.core.problems import Place
from mechconvert.units.pilots import Rank

MOST_BATTLES = 9_999
_SHARED_FIELDS = ("count", "vip", "squad", "leader", "pilot", "rank", "battles")


def new_row_id() -> str:
    """An id that no row has had, in any copy of its list."""
    return secrets.token_hex(5)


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
    def of(cls, entry: Entry, row_id: str | None = None) -> Self:
        """An entry as a row."""
        given = {name: getattr(entry, name) for name in _SHARED_FIELDS}
        return cls(id=row_id or new_row_id(), unit=entry.name, **given)

    @property
    def entry(self) -> Entry:
        """The row as a referee knows it. The id is its place, and so that of its problems."""
        given = {name: getattr(self, name) for name in _SHARED_FIELDS}
        return Entry(self.unit, place=Place(self.id), **given)

    @property
    def is_plain(self) -> bool:
        """Whether it has no pilot and no mark."""
        return self == Row(id=self.id, unit=self.unit, count=self.count)

    def parted(self) -> tuple[Self, Self]:
        """A row of several as its first model, under a new id, and the others."""
        others = evolve(self, count=self.count - 1, vip=False, leader=False, pilot="")
        if self.leader:
            others = evolve(others, rank=None, battles=None)
        return evolve(self, id=new_row_id(), count=1), others

    def promoted(self) -> Self:
        """After one more battle. A rank with no count stands for the fewest that earn it."""
        battles = max(self.battles or 0, self.rank.battles if self.rank else 0)
        return evolve(self, rank=None, battles=min(battles + 1, MOST_BATTLES))


def row_at(place: Place | None) -> str:
    """The id of the row that a member or a problem is from."""
    return place.source if place else ""
