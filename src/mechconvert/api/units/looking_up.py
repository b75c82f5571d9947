"""Looking up weapon cards, or any one unit."""

from collections.abc import Iterator

from attrs import field, frozen

from mechconvert.api.blocks import Block, Line, Problems, Table
from mechconvert.api.choices import each_of, one_of
from mechconvert.api.results import Result
from mechconvert.api.sources import Source, finder_for, name_of
from mechconvert.api.units.describing import (
    card_cells,
    columns,
    paragraph,
    rule_lines,
    unit_blocks,
)
from mechconvert.conversion.finder import Found, UnitFinder, names_a_file
from mechconvert.core.edition import DEFAULT_EDITION, Edition
from mechconvert.core.messages import ENGLISH, languages, message
from mechconvert.core.names import fold
from mechconvert.core.reading.inputs import Upload
from mechconvert.units.editions import keywords_in
from mechconvert.units.terms import Keyword
from mechconvert.units.unit_json import weapon_json
from mechconvert.units.weapon import Weapon


@frozen(kw_only=True)
class WeaponsRequest:
    """Cards with all of the keywords, and all of these words in their id or name in `lang`.

    With `house`, they are our house cards and not the author's.
    """

    name: str = ""
    keywords: tuple[Keyword, ...] = field(default=(), validator=each_of(Keyword))
    lang: str = field(default=ENGLISH, validator=one_of(languages()))
    house: bool = False
    edition: Edition = field(default=DEFAULT_EDITION, validator=one_of(Edition))


@frozen
class WeaponList(Result):
    """The weapon cards that fit."""

    cards: tuple[Weapon, ...]
    edition: Edition = DEFAULT_EDITION

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {"weapons": [{**weapon_json(it), "name": it.label.text(lang)} for it in self.cards]}

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        if self.cards:
            header = columns("id", "weapon", "heat", "die", "bands", "keywords")
            rows = [[card.id, card.label, *card_cells(card, self.edition)] for card in self.cards]
            yield from (Table(header, rows, right=(2,)), Line())
            rules = (each for card in self.cards for each in keywords_in(card, self.edition))
            yield from rule_lines(rules, lang, self.edition)

    def remarks(self, lang: str = ENGLISH) -> Iterator[Block]:
        if not self.cards:
            yield Line(message("catalog.no-weapons"))


def list_weapons(request: WeaponsRequest, finder: UnitFinder | None = None) -> WeaponList:
    """Choose among the catalog's weapon cards."""
    words = fold(request.name).split()
    catalog = finder_for(finder, ()).catalog
    return WeaponList(
        tuple(
            card
            for card in (catalog.house_cards if request.house else catalog.weapons.values())
            if all(word in fold(f"{card.id} {card.label.text(request.lang)}") for word in words)
            and set(request.keywords) <= set(keywords_in(card, request.edition))
        ),
        request.edition,
    )


@frozen(kw_only=True)
class UnitRequest:
    """One unit: a name, a unit file or a classic file."""

    unit: Source
    edition: Edition = field(default=DEFAULT_EDITION, validator=one_of(Edition))


@frozen
class ShownUnit(Result):
    """Everything on a unit's record sheet. `found.as_toml` gives it as a file to edit.

    `on_shelf` has the shelf's units that go by the same name, where it found another.
    """

    found: Found
    on_shelf: tuple[Found, ...] = ()
    edition: Edition = DEFAULT_EDITION

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        shelved = [each.unit.name for each in self.on_shelf]
        return {"units": [self.found.as_json(lang)], "errors": [], "on_shelf": shelved}

    def notices(self, lang: str = ENGLISH) -> Iterator[Block]:
        if warnings := self.found.warnings:
            yield Problems(warnings)

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        yield from unit_blocks(self.found, lang, self.edition)
        for each in self.on_shelf:
            yield from (Line(), paragraph(message("catalog.on-shelf", name=each.unit.name)))


def show_unit(request: UnitRequest, finder: UnitFinder | None = None) -> ShownUnit:
    """Find one unit, converting it if it is a classic one."""
    finder, name = finder_for(finder, [request.unit]), name_of(request.unit)
    if isinstance(request.unit, Upload) or names_a_file(name):
        return ShownUnit(finder.only_unit_in(name), edition=request.edition)
    found = finder.find(name)
    others = () if found.conversion else finder.shelf_matches(name)
    return ShownUnit(found, tuple(others), request.edition)
