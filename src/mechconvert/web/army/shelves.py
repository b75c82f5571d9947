"""The picker's search: the first of the units that fit it."""

from collections.abc import Iterator, Mapping
from enum import StrEnum

from attrs import evolve, frozen

from mechconvert.api.army.list_check import CheckedList
from mechconvert.api.army.offers import UnitOffer, barred, offers_for
from mechconvert.api.units.browsing import UnitsRequest, list_units
from mechconvert.api.units.by_looks import looks_like
from mechconvert.conversion.finder import Found, UnitFinder
from mechconvert.core.messages import Message
from mechconvert.core.problems import MechconvertError, Problem
from mechconvert.units.search import Search
from mechconvert.units.terms import Kind, WeightClass
from mechconvert.web.addresses import address
from mechconvert.web.army.miniatures import collection, models_owned, owned
from mechconvert.web.own_units import OWN_UNITS
from mechconvert.web.visit import Visit

_AT_A_TIME = 20
# Each one of MegaMek's is converted before it can be priced or filtered.
_MOST_CONVERTED = 36
_FIELDS = ("q", "among", "kind", "weight", "fits", "simple", "order", "back")


class Among(StrEnum):
    """Where units are looked for."""

    AUTHOR = "author"
    SHELF = "shelf"
    WORKSHOP = "workshop"
    MEGAMEK = "megamek"
    OWNED = "owned"


class Order(StrEnum):
    """How they are sorted."""

    NAME = "name"
    CHEAPEST = "cheapest"
    DEAREST = "dearest"


@frozen(kw_only=True)
class ShelfPage:
    """`unsearched` counts MegaMek's units whose names fit, but that were too many to convert."""

    offers: list[UnitOffer]
    unshown: int
    places: list[Among]
    unsearched: int
    barred: list[Message]
    faults: list[Problem]
    search: dict[str, str]
    kinds: tuple[Kind, ...] = tuple(Kind)
    weights: tuple[WeightClass, ...] = tuple(WeightClass)
    orders: tuple[Order, ...] = tuple(Order)

    def longer(self, path: str) -> str:
        """The address of the same search, with more of its units."""
        return address(path, **self.search, show=len(self.offers) + _AT_A_TIME)


def shelf_page(army: CheckedList, visit: Visit) -> ShelfPage:
    """With no place chosen: the player's own units and the author's; or, by name, all."""
    form, finder = visit.form, army.own.finder(collection(visit).finder(visit.finder))
    has = {
        Among.WORKSHOP: bool(visit.store.labels(OWN_UNITS.kind)),
        Among.MEGAMEK: finder.megamek is not None,
        Among.OWNED: models_owned(visit) > 0,
    }
    text = form.name("q")
    usual = [Among.WORKSHOP, Among.AUTHOR, *([Among.SHELF, Among.MEGAMEK] if text else [])]
    places = form.choices("among", Among) or usual
    classics = finder.megamek_names(text) if Among.MEGAMEK in places else []
    copies = {it.title: it.file for it in collection(visit).copies}
    names = {
        Among.WORKSHOP: lambda: {it.file: it.file for it in visit.store.all(OWN_UNITS).values()},
        Among.MEGAMEK: lambda: {name: name for name in classics[:_MOST_CONVERTED]},
        Among.OWNED: lambda: {it.unit: copies.get(it.unit, it.unit) for it in owned(visit).rows},
    }
    faults: list[Problem] = []
    units: dict[str, Found] = {}
    for place in places:
        found = _named(names[place](), finder, faults) if place in names else _ours(place, finder)
        units |= {name: it for name, it in found if name not in units}
    kinds, weights = form.choices("kind", Kind), form.choices("weight", WeightClass)
    search = Search(name=text, kinds=kinds, weight_classes=weights)
    fitting = [it for it in units.items() if search.fits(it[1].unit)]
    if text and not fitting:
        alike = (it for it in units.items() if looks_like(it[1].unit, text))
        fitting = [it for it in alike if evolve(search, name="").fits(it[1].unit)]
    allowed = list(offers_for(army, fitting))
    left = (army.verdict.cap or 0) - army.verdict.total
    offers = [
        it
        for it in allowed
        if (it.price <= left or not form.ticked("fits"))
        and (not form.ticked("simple") or it.simple)
    ]
    sign = {Order.CHEAPEST: 1, Order.DEAREST: -1}.get(form.choice("order", Order) or Order.NAME, 0)
    offers.sort(key=lambda it: sign * it.price)
    shown = form.whole("show", 1, 10**4) or _AT_A_TIME
    return ShelfPage(
        offers=offers[:shown],
        unshown=len(offers[shown:]),
        places=[it for it in Among if has.get(it, True)],
        unsearched=len(classics[_MOST_CONVERTED:]),
        barred=barred(army, [it.unit for _, it in fitting], allowed) if text else [],
        faults=faults,
        search={name: form.text(name) for name in _FIELDS},
    )


def _ours(place: Among, finder: UnitFinder) -> Iterator[tuple[str, Found]]:
    request = UnitsRequest(among=("shelf" if place is Among.SHELF else "catalog",))
    return ((found.unit.name, found) for found in list_units(request, finder).units)


def _named(
    names: Mapping[str, str], finder: UnitFinder, faults: list[Problem]
) -> Iterator[tuple[str, Found]]:
    """The units that rows would call by the keys, and a finder by the values."""
    for name, source in names.items():
        try:
            yield name, finder.find(source)
        except MechconvertError as error:
            faults += error.problems
