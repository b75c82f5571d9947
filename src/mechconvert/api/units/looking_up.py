"""Looking up the catalog's units and weapon cards, or any one unit."""

from collections.abc import Iterator

from attrs import field, frozen

from mechconvert.api.blocks import Block, Line, Table
from mechconvert.api.choices import each_of, one_of
from mechconvert.api.results import Result
from mechconvert.api.sources import Source, finder_for, name_of
from mechconvert.api.units.describing import (
    card_cells,
    columns,
    rule_lines,
    unit_blocks,
    unit_table,
)
from mechconvert.conversion.finder import Found, UnitFinder
from mechconvert.core.checks import between
from mechconvert.core.messages import ENGLISH, languages, message
from mechconvert.core.names import fold
from mechconvert.core.reading.inputs import Upload
from mechconvert.units.search import ORDERS, Search
from mechconvert.units.terms import Keyword, Kind, Trait, WeightClass
from mechconvert.units.unit import MOST_COST
from mechconvert.units.unit_json import weapon_json
from mechconvert.units.weapon import Weapon


@frozen(kw_only=True)
class UnitsRequest:
    """Units of any of the kinds and classes given, with all of the traits.

    They `sort` by name, cost, tons, move or boxes.
    """

    name: str = ""
    kinds: tuple[Kind, ...] = field(default=(), validator=each_of(Kind))
    weight_classes: tuple[WeightClass, ...] = field(default=(), validator=each_of(WeightClass))
    traits: tuple[Trait, ...] = field(default=(), validator=each_of(Trait))
    min_cost: int | None = field(default=None, validator=between(0, MOST_COST))
    max_cost: int | None = field(default=None, validator=between(0, MOST_COST))
    sort: str = field(default="name", validator=one_of(ORDERS))
    reverse: bool = False


@frozen
class UnitList(Result):
    """The catalog's units that fit."""

    units: tuple[Found, ...]

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {"units": [found.as_json(lang) for found in self.units], "errors": []}

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        if self.units:
            yield unit_table(found.unit for found in self.units)

    def remarks(self, lang: str = ENGLISH) -> Iterator[Block]:
        key = "catalog.unit-count" if self.units else "catalog.no-units"
        yield Line(message(key, count=len(self.units)))


def list_units(request: UnitsRequest, finder: UnitFinder | None = None) -> UnitList:
    """Choose among the catalog's units."""
    catalog = finder_for(finder, ()).catalog
    search = Search(
        name=request.name,
        kinds=request.kinds,
        weight_classes=request.weight_classes,
        traits=request.traits,
        min_cost=request.min_cost,
        max_cost=request.max_cost,
    )
    chosen = search.among(catalog.units, request.sort)[:: -1 if request.reverse else 1]
    return UnitList(tuple(Found(it, catalog.source(it), catalog.is_official(it)) for it in chosen))


@frozen(kw_only=True)
class WeaponsRequest:
    """Cards with all of the keywords, and all of these words in their id or name in `lang`."""

    name: str = ""
    keywords: tuple[Keyword, ...] = field(default=(), validator=each_of(Keyword))
    lang: str = field(default=ENGLISH, validator=one_of(languages()))


@frozen
class WeaponList(Result):
    """The weapon cards that fit."""

    cards: tuple[Weapon, ...]

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {"weapons": [{**weapon_json(it), "name": it.label.text(lang)} for it in self.cards]}

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        if self.cards:
            header = columns("id", "weapon", "heat", "die", "bands", "keywords")
            rows = [[card.id, card.label, *card_cells(card)] for card in self.cards]
            yield from (Table(header, rows, right=(2,)), Line())
            yield from rule_lines((each for card in self.cards for each in card.keywords), lang)

    def remarks(self, lang: str = ENGLISH) -> Iterator[Block]:
        if not self.cards:
            yield Line(message("catalog.no-weapons"))


def list_weapons(request: WeaponsRequest, finder: UnitFinder | None = None) -> WeaponList:
    """Choose among the catalog's weapon cards."""
    words = fold(request.name).split()
    return WeaponList(
        tuple(
            card
            for card in finder_for(finder, ()).catalog.weapons.values()
            if all(word in fold(f"{card.id} {card.label.text(request.lang)}") for word in words)
            and set(request.keywords) <= set(card.keywords)
        )
    )


@frozen(kw_only=True)
class UnitRequest:
    """One unit: a name, a unit file or a classic file."""

    unit: Source


@frozen
class ShownUnit(Result):
    """Everything on a unit's record sheet. `found.as_toml` gives it as a file to edit."""

    found: Found

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {"units": [self.found.as_json(lang)], "errors": []}

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        return unit_blocks(self.found, lang)


def show_unit(request: UnitRequest, finder: UnitFinder | None = None) -> ShownUnit:
    """Find one unit, converting it if it is a classic one."""
    finder, name = finder_for(finder, [request.unit]), name_of(request.unit)
    is_upload = isinstance(request.unit, Upload)
    return ShownUnit(finder.only_unit_in(name) if is_upload else finder.find(name))
