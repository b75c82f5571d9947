"""Pilots and their experience (§3.2)."""

from attrs import frozen

from mechconvert.core.labels import Labelled
from mechconvert.units.rulebook import rulebook


class Rank(Labelled, words="terms.rank.{}"):
    """A pilot's rank, lowest first."""

    CADET = "cadet"
    SOLDIER = "soldier"
    LIEUTENANT = "lieutenant"
    CAPTAIN = "captain"

    @property
    def battles(self) -> int:
        """The battles survived that earn the rank."""
        return rulebook().ranks[self].battles

    @property
    def actions(self) -> int:
        """Pilot actions a turn."""
        return rulebook().ranks[self].actions

    @classmethod
    def after(cls, battles: int) -> "Rank":
        """The rank of a pilot who has survived some battles."""
        return next((rank for rank in reversed(cls) if battles >= rank.battles), cls.CADET)


@frozen
class Pilot:
    """Who drives a unit. What is left out is left blank on the sheet, to fill in by pencil."""

    name: str = ""
    rank: Rank | None = None
