"""Files of weapon cards: one `[id]` heading for each."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from attrs import evolve, field, frozen

from mechconvert.core.checks import InvalidValueError, a_name
from mechconvert.core.game_numbers import game_numbers
from mechconvert.core.messages import has_message
from mechconvert.core.names import hint, slug
from mechconvert.core.problems import InputError, problem
from mechconvert.core.reading.toml import TomlFile
from mechconvert.core.text import excerpt
from mechconvert.units.terms import Die, Keyword
from mechconvert.units.weapon import Band, Weapon

BandRows = tuple[tuple[int, int, int], ...]


@frozen
class _Card:
    die: Die
    heat: int
    bands: BandRows
    keywords: tuple[Keyword, ...] = ()
    modifier: int = 0
    icon: str | None = None
    name: str | None = field(default=None, validator=a_name)

    def as_weapon(self, id: str) -> Weapon:
        bands = as_bands(self.bands)
        return Weapon(id, self.die, self.heat, bands, self.keywords, self.modifier, self.icon)


def as_bands(rows: BandRows) -> tuple[Band, ...]:
    """`[[1, 20, 3], …]` as bands."""
    return tuple(Band(*row) for row in rows)


@cache
def standard_cards() -> Mapping[str, Weapon]:
    """The game's own cards, by id."""
    cards = game_numbers("weapons", dict[str, _Card])
    return MappingProxyType({id: card.as_weapon(id) for id, card in cards.items()})


def parse_cards(file: TomlFile) -> dict[str, Weapon]:
    """A player's cards, by id."""
    ours = {id: card.icon for id, card in standard_cards().items() if card.icon}
    icons = sorted(set(ours.values()))
    cards = {}
    for key, card in file.structure(dict[str, _Card]).items():
        id = slug(key)
        if id in cards:
            raise InputError(problem("core.repeated-key", file.place(key)))
        if card.icon is not None and slug(card.icon) not in icons:
            place, advice = file.place(key, "icon"), hint(card.icon, icons)
            raise InputError(
                problem("core.unknown-value", place, value=excerpt(card.icon), hint=advice)
            )
        name = card.name or (None if has_message(f"cards.{id}") else excerpt(key))
        icon = slug(card.icon) if card.icon else ours.get(id)
        try:
            cards[id] = evolve(card.as_weapon(id), icon=icon, name=name)
        except InvalidValueError as error:
            raise file.placed(error, key) from None
    return cards
