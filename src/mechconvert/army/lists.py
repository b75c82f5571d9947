"""An army list as its player wrote it, whatever the file's format."""

from pathlib import Path

from attrs import field, frozen

from mechconvert.army.limits import MOST_MODELS
from mechconvert.army.parts import Part, Reason
from mechconvert.army.scenarios import Scenario, Side
from mechconvert.army.sending import SentAt
from mechconvert.core.checks import between
from mechconvert.core.problems import Place, Problem
from mechconvert.units import Rank


@frozen
class Entry:
    """One line of a list: a unit's name, not yet looked up, and the details beside it.

    `prices` are what the player claims, for one model or for the line. A `squad` of "" is one
    without a name. `classic_names` and `design` come from MegaMek's force lists: the names to try
    among MegaMek's files, and the name and bytes of a unit file inside the list. A line that
    stands where a title or a signature would is passed over as `otherwise` if it names no unit.
    One that is `maybe_quoted` starts with ">", which is a bullet unless a line without has a unit.
    """

    name: str
    count: int = field(default=1, validator=between(1, MOST_MODELS))
    prices: tuple[int, ...] = ()
    vip: bool = False
    squad: str | None = None
    leader: bool = False
    pilot: str = ""
    rank: Rank | None = None
    battles: int | None = None
    place: Place | None = None
    maybe_signature: bool = False
    classic_names: tuple[str, ...] = ()
    design: tuple[str, bytes] | None = field(default=None, repr=False)
    otherwise: Reason | None = None
    maybe_quoted: bool = False


@frozen(kw_only=True)
class ArmyList:
    """A list that may well be illegal: a `Referee` says what is wrong with it.

    `cap` is the agreed cap and `total` the sum, both as the player states them. `parts` account
    for all that was read; `asides` are those taken for a title or for chat, and `problems` what
    was found while reading. A message or a form may tell its `sender`, and when it was `sent`.
    """

    entries: tuple[Entry, ...] = ()
    player: str = ""
    title: str = ""
    scenario: Scenario | None = None
    side: Side | None = None
    cap: int | None = None
    total: int | None = None
    place: Place = field(factory=lambda: Place(""))
    folder: Path | None = None
    asides: tuple[tuple[str, Place], ...] = ()
    problems: tuple[Problem, ...] = ()
    parts: tuple[Part, ...] = field(default=(), repr=False, eq=False)
    sender: str = ""
    sent: SentAt | None = None
