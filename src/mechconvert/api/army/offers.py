"""The units that a player may choose for a list, at that list's prices."""

from collections.abc import Iterable, Iterator

from attrs import frozen

from mechconvert.api.army.list_check import CheckedList
from mechconvert.army.building.builder import is_simple
from mechconvert.army.checking.members import approval_of
from mechconvert.army.scenarios import side_rules
from mechconvert.conversion.finder import Found
from mechconvert.core.messages import Message, all_of, message
from mechconvert.units.unit import Unit

_MOST_NAMED = 6


@frozen
class UnitOffer:
    """A unit, under the `name` that a list gives it.

    A custom one that the event has not approved can be listed, but is not `approved`.
    """

    name: str
    unit: Unit
    price: int
    approved: bool = True

    @property
    def simple(self) -> bool:
        """Whether it suits a first game."""
        return is_simple(self.unit)


def offers_for(army: CheckedList, units: Iterable[tuple[str, Found]]) -> Iterator[UnitOffer]:
    """Those of some named units that a list's scenario and event do not bar."""
    asked, event = side_rules(army.verdict.scenario, army.verdict.side), army.event
    for name, found in units:
        unit = found.unit
        offer = UnitOffer(name, unit, unit.cost, approved=event is None)
        if event and found.official:
            offer = UnitOffer(name, unit, event.price(unit))
        elif event and (approval := approval_of(unit, event)):
            offer = UnitOffer(name, unit, approval.price)
        is_banned = event is not None and event.most_copies(unit) == 0
        if not is_banned and asked.allows(unit.kind, offer.price):
            yield offer


def barred(army: CheckedList, units: Iterable[Unit], offers: Iterable[UnitOffer]) -> list[Message]:
    """Why some units are not among a list's offers."""
    offered, event = {it.unit for it in offers}, army.event
    banned, others = list[str](), list[str]()
    for unit in (it for it in units if it not in offered):
        (banned if event and event.most_copies(unit) == 0 else others).append(unit.name)
    return [
        message(key, units=all_of(names[:_MOST_NAMED]), role=army.verdict.role)
        for key, names in (("announce.banned", banned), ("army.not-in-role", others))
        if names
    ]
