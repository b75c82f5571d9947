"""Files of weapon cards: one `[id]` heading for each."""

import tomllib
from collections.abc import Iterator, Mapping
from typing import Any

from attrs import field, frozen

from mechconvert.core.checks import InvalidValueError, a_name
from mechconvert.core.data import CATALOG, figures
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


def as_bands(rows: BandRows) -> tuple[Band, ...]:
    """`[[1, 20, 3], …]` as bands."""
    return tuple(Band(*row) for row in rows)


class StandardCards(Mapping[str, Weapon]):
    """The game's own cards, by id. Each is parsed when first used, as most runs need few."""

    def __init__(self) -> None:
        text = (CATALOG / "weapons.toml").read_text(encoding="utf-8")
        self._texts = dict(part.split("]", 1) for part in text.split("\n[")[1:])
        self._cards: dict[str, Weapon] = {}

    def __getitem__(self, id: str) -> Weapon:
        if id not in self._cards:
            self._cards[id] = _standard_card(id, tomllib.loads(self._texts[id]))
        return self._cards[id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)


def _standard_card(id: str, card: Mapping[str, Any]) -> Weapon:
    keywords = tuple(map(Keyword, card.get("keywords", ())))
    bands, modifier = as_bands(card["bands"]), card.get("modifier", 0)
    return Weapon(id, Die(card["die"]), card["heat"], bands, keywords, modifier, card["icon"])


def parse_cards(file: TomlFile) -> dict[str, Weapon]:
    """A player's cards, by id."""
    icons = sorted({card["icon"] for card in figures("weapons").values()})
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
        icon = slug(card.icon) if card.icon else figures("weapons").get(id, {}).get("icon")
        try:
            bands = as_bands(card.bands)
            cards[id] = Weapon(
                id, card.die, card.heat, bands, card.keywords, card.modifier, icon, name
            )
        except InvalidValueError as error:
            raise file.placed(error, key) from None
    return cards
