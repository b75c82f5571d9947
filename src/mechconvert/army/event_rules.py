"""An event's own rules, which its players and its organiser check lists against."""

import re
from collections.abc import Mapping
from functools import cached_property

from attrs import field, frozen

from mechconvert.army.limits import MOST_CAP, MOST_MODELS, MOST_PLAYERS
from mechconvert.army.scenarios import Scenario, Side
from mechconvert.core.checks import InvalidValueError, a_name, between, sized
from mechconvert.core.edition import DEFAULT_EDITION, Edition
from mechconvert.core.limits import NAME_LENGTH
from mechconvert.core.names import fold
from mechconvert.units import Rank, Unit
from mechconvert.units.unit import MOST_COST

# A list that a player owes: its scenario and its side. None stands for any.
Slot = tuple[Scenario | None, Side | None]
# A Clan unit's two names, before its model: "Mad Cat (Timber Wolf) Prime".
_TWO_NAMES = re.compile(r"([^()\d]+) \(([^()\d]+)\)( [^(].*)?")


def _spellings(name: str) -> list[str]:
    """A name, folded; for a Clan unit, also under each of its names, and both turned round."""
    if (parts := _TWO_NAMES.fullmatch(name)) is None:
        return [fold(name)]
    one, other, model = parts.groups("")
    return [fold(each + model) for each in (f"{one} {other}", f"{other} {one}", one, other)]


@frozen
class Approval:
    """A custom unit that an event allows, at a price.

    With a `fingerprint`, only the figures that the organiser saw are approved. With a `file`,
    beside the event's own, a list may give just the unit's name.
    """

    name: str = field(validator=a_name)
    price: int = field(validator=between(1, MOST_COST))
    fingerprint: str | None = None
    file: str | None = None


@frozen(kw_only=True)
class Event:
    """A tournament's limits. `prices`, `banned` and `copies` go by the units' full names.

    With `both_sides`, each player brings a list for each side of each scenario. `max_copies` is
    for mechs and vehicles; `copies` sets one unit's own limit, infantry included.
    """

    name: str = ""
    cap: int = field(validator=between(1, MOST_CAP))
    edition: Edition = field(default=DEFAULT_EDITION, converter=Edition)
    scenarios: tuple[Scenario, ...] = field(default=(), validator=sized(0, len(Scenario)))
    both_sides: bool = True
    players: tuple[str, ...] = field(default=(), validator=sized(0, MOST_PLAYERS))
    highest_rank: Rank = Rank.CAPTAIN
    max_copies: int | None = field(default=None, validator=between(1, MOST_MODELS))
    max_infantry_bases: int | None = field(default=None, validator=between(0, MOST_MODELS))
    banned: tuple[str, ...] = field(default=(), validator=sized(0, MOST_MODELS))
    catalog: str | None = None
    prices: Mapping[str, int] = field(factory=dict, hash=False, validator=sized(0, MOST_MODELS))
    copies: Mapping[str, int] = field(factory=dict, hash=False, validator=sized(0, MOST_MODELS))
    approved: tuple[Approval, ...] = field(default=(), validator=sized(0, MOST_MODELS))

    def __attrs_post_init__(self) -> None:
        if len(self.name) > NAME_LENGTH:
            raise InvalidValueError.at(("name",), "core.bad-name", most=NAME_LENGTH)
        for key, low, high in (("prices", 1, MOST_COST), ("copies", 0, MOST_MODELS)):
            for name, value in getattr(self, key).items():
                if not low <= value <= high:
                    raise InvalidValueError.at(
                        (key, name), "core.out-of-range", value=value, low=low, high=high
                    )
        for key in ("players", "scenarios"):
            seen = set()
            for at, name in enumerate(getattr(self, key)):
                if not fold(name) or len(name) > NAME_LENGTH:
                    raise InvalidValueError.at((key, at), "core.bad-name", most=NAME_LENGTH)
                if fold(name) in seen:
                    raise InvalidValueError.at((key, at), "army.named-twice", name=name)
                seen.add(fold(name))

    @property
    def slots(self) -> tuple[Slot, ...]:
        """The lists that each player owes."""
        sides = tuple(Side) if self.both_sides else (None,)
        return tuple((each, side) for each in self.scenarios for side in sides) or ((None, None),)

    def price(self, unit: Unit) -> int:
        """What one of the author's units costs here."""
        return self.prices.get(unit.name, unit.cost)

    def most_copies(self, unit: Unit) -> int | None:
        """How many of a unit one list may have, if there is a limit."""
        # An approved unit is banned or limited under the name of its approval.
        own = self.approvals(unit.name) if _TWO_NAMES.fullmatch(unit.name) else ()
        names = (unit.name, *(each.name for each in own))
        if any(name in self.banned for name in names):
            return 0
        usual = None if unit.is_infantry else self.max_copies
        return next((self.copies[name] for name in names if name in self.copies), usual)

    def approvals(self, name: str) -> list[Approval]:
        """The approvals for a name, or for either of a Clan unit's.

        Two players may each have their own «Thor».
        """
        spellings = _spellings(name)
        found = (each for spelling in spellings for each in self._approvals.get(spelling, ()))
        return [
            each
            for each in dict.fromkeys(found)
            if fold(each.name) in spellings or spellings[0] in _spellings(each.name)
        ]

    @cached_property
    def _approvals(self) -> Mapping[str, list[Approval]]:
        found: dict[str, list[Approval]] = {}
        for approval in self.approved:
            for spelling in _spellings(approval.name):
                found.setdefault(spelling, []).append(approval)
        return found
