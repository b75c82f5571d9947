"""Units as cards, to search and filter."""

from functools import lru_cache
from math import ceil
from time import monotonic
from typing import Any

from mechconvert.api.units.browsing import UnitList, UnitsRequest, candidates
from mechconvert.api.units.by_looks import by_name_or_looks
from mechconvert.api.units.reading_megamek import MegaMekReading
from mechconvert.conversion.finder import UnitFinder
from mechconvert.conversion.megamek import MegaMekFiles
from mechconvert.core.reading.inputs import NO_FILES
from mechconvert.units.catalog import Catalog
from mechconvert.units.search import ORDERS
from mechconvert.units.terms import Kind, Trait, WeightClass
from mechconvert.units.unit import MOST_COST, MOST_TONS
from mechconvert.web import pausing
from mechconvert.web.forms import Form
from mechconvert.web.replies import Screen, screen
from mechconvert.web.units.naming import Named, find_unit, name_for, own_units
from mechconvert.web.visit import Visit

_ON_A_PAGE = 24
_FEW_UNITS = 25
_PLACES = {"": ("catalog", "shelf"), "author": ("catalog",), "shelf": ("shelf",), "own": ()}
_LIMITS = ("min_cost", "max_cost", "min_tons", "max_tons")
_FOLDED = ("kind", "weight", "trait", *_LIMITS, "jumps", "clan_name")
# With `versus` a card leads to a comparison with that unit, and with `copy` to the workshop.
_ASKED = ("q", "among", "sort", *_FOLDED, "versus", "copy")


def gallery(visit: Visit, page: int = 1) -> Screen:
    """A page of the units that fit; or, the first time, how far MegaMek's have been read."""
    finder, request = visit.finder, _request(visit.form)
    asked = {name: visit.form.text(name) for name in _ASKED}
    if asked["among"] not in _PLACES and not (asked["among"] == "megamek" and finder.megamek):
        asked["among"] = ""
    own = own_units(visit)
    if asked["among"] == "megamek":
        reading = _reading(finder.catalog, finder.megamek)  # type: ignore[arg-type]  # Paths hash.
        if not _read_a_piece(reading):
            return screen("units/reading", asked=asked, reading=reading)
        chosen = _among_megamek(reading, request)
    else:
        others = candidates(UnitsRequest(among=_PLACES[asked["among"]]), finder, None)
        mine = [each.found for each in own if asked["among"] in ("", "own")]
        chosen = by_name_or_looks(request, [*mine, *others])
    pages = ceil(len(chosen.units) / _ON_A_PAGE) or 1
    page = min(max(page, 1), pages)
    by_found = {id(each.found): each for each in own}
    return screen(
        "units/gallery",
        asked=asked,
        cards=[
            by_found.get(id(found)) or Named(name_for(found, finder.catalog), found)
            for found in chosen.units[(page - 1) * _ON_A_PAGE : page * _ON_A_PAGE]
        ],
        chosen=chosen,
        page=page,
        pages=pages,
        places=["", "author", "shelf", *["own"] * bool(own), *["megamek"] * bool(finder.megamek)],
        filters=sum(bool(asked[name]) for name in _FOLDED),
        versus=find_unit(visit, asked["versus"]) if asked["versus"] else None,
        **_choices(),
    )


def _choices() -> dict[str, Any]:
    return {
        "orders": ORDERS,
        "kinds": [(it, it.label) for it in Kind],
        "weights": [(it, it.label) for it in WeightClass],
        "traits": [(it, it.label) for it in Trait],
    }


def _request(form: Form) -> UnitsRequest:
    order = form.text("sort").removeprefix("-")
    return UnitsRequest(
        name=form.name("q"),
        kinds=form.choices("kind", Kind),
        weight_classes=form.choices("weight", WeightClass),
        traits=form.choices("trait", Trait),
        min_cost=form.whole("min_cost", 0, MOST_COST),
        max_cost=form.whole("max_cost", 0, MOST_COST),
        min_tons=form.whole("min_tons", 0, MOST_TONS),
        max_tons=form.whole("max_tons", 0, MOST_TONS),
        jumps=form.ticked("jumps"),
        clan_name=form.ticked("clan_name"),
        sort=order if order in ORDERS else "name",
        reverse=form.text("sort").startswith("-"),
    )


@lru_cache(maxsize=1)
def _reading(catalog: Catalog, megamek: MegaMekFiles) -> MegaMekReading:
    """It outlasts a request, so what was read before a cancel is not read again."""
    return MegaMekReading(UnitFinder(catalog, megamek, files=NO_FILES))


def _read_a_piece(reading: MegaMekReading) -> bool:
    until = monotonic() + pausing.PIECE_SECONDS
    while not reading.is_finished and monotonic() < until:
        reading.read_more(_FEW_UNITS)
    return reading.is_finished


@lru_cache(maxsize=1)
def _among_megamek(reading: MegaMekReading, request: UnitsRequest) -> UnitList:
    return by_name_or_looks(request, reading.outcomes)
