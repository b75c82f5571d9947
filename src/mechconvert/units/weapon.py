"""Weapon cards, and a unit's rows of them."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from attrs import evolve, field, frozen

from mechconvert.core.checks import InvalidValueError, between
from mechconvert.core.messages import Message, either, has_message, message
from mechconvert.core.names import slug
from mechconvert.units.terms import Die, Keyword, Location

MOST_BANDS = 3
MOST_BAND_DICE = 12
LONGEST_RANGE_CM = 999
MOST_HEAT = 99
MOST_IN_A_ROW = 60
WEAPON_DICE = (Die.ARTILLERY, Die.MISSILE, Die.LASER, Die.PARTICLE, Die.HEAT, Die.MELEE)


class Band(NamedTuple):
    """The dice that a weapon rolls between two distances. With none, it cannot fire there."""

    from_cm: int
    to_cm: int
    dice: int


def _check_bands(bands: tuple[Band, ...]) -> None:
    if not 1 <= len(bands) <= MOST_BANDS:
        raise InvalidValueError.at(
            ("bands",), "core.wrong-count", found=len(bands), low=1, high=MOST_BANDS
        )
    for at, band in enumerate(bands):
        if not 0 <= band.from_cm < band.to_cm <= LONGEST_RANGE_CM:
            raise InvalidValueError.at(("bands", at), "units.band-order", most=LONGEST_RANGE_CM)
        if not 0 <= band.dice <= MOST_BAND_DICE:
            raise InvalidValueError.at(
                ("bands", at), "core.out-of-range", value=band.dice, low=0, high=MOST_BAND_DICE
            )
        if at and band.from_cm != bands[at - 1].to_cm:
            raise InvalidValueError.at(("bands", at), "units.band-gap", cm=bands[at - 1].to_cm)
    if not any(band.dice for band in bands):
        raise InvalidValueError.at(("bands",), "units.no-dice")


def classic_label(name: str) -> Message:
    """A classic weapon's name in the reader's language."""
    key = f"classic-items.{slug(name)}"
    return message(key) if has_message(key) else message("core.as-is", text=name)


@frozen(cache_hash=True)
class Weapon:
    """A weapon card. `modifier` is added to the damage rolled.

    A house card is ours, for the `classic` weapon that it names. It has the `id` of the author's
    `nearest` card, and figures of its own.
    """

    id: str
    die: Die
    heat: int = field(validator=between(0, MOST_HEAT))
    bands: tuple[Band, ...]
    keywords: tuple[Keyword, ...] = ()
    modifier: int = field(default=0, validator=between(-9, 9))
    icon: str | None = None
    # A player's own card has one name for every language; ours are in the message tables.
    name: str | None = None
    classic: str | None = None
    nearest: "Weapon | None" = None

    def __attrs_post_init__(self) -> None:
        _check_bands(self.bands)
        if self.die not in WEAPON_DICE:
            raise InvalidValueError.at(("die",), "units.not-weapon-die", dice=either(WEAPON_DICE))

    @property
    def label(self) -> Message:
        """The name that players read."""
        if self.classic:
            return classic_label(self.classic)
        return message("core.as-is", text=self.name) if self.name else message(f"cards.{self.id}")

    @property
    def is_house(self) -> bool:
        """Whether the card is ours and not the author's, which a page must say."""
        return self.classic is not None

    @property
    def shots(self) -> int:
        """How many times it can fire in a turn."""
        twice = Keyword.X2 in self.keywords or Keyword.TIMES_TWO in self.keywords
        return 3 if Keyword.X3 in self.keywords else 2 if twice else 1

    def dice_at(self, cm: float) -> int:
        """Its dice at a distance. On a boundary the attacker takes the better band."""
        return max(
            (band.dice for band in self.bands if band.from_cm <= cm <= band.to_cm), default=0
        )


@frozen
class WeaponRow:
    """Some weapons of one card: where they are, and what this unit's sheet prints differently."""

    card: Weapon
    mounts: Mapping[Location, int] = field(hash=False)
    adds: tuple[Keyword, ...] = ()
    lacks: tuple[Keyword, ...] = ()
    heat: int | None = field(default=None, validator=between(0, MOST_HEAT))
    bands: tuple[Band, ...] | None = None

    def __attrs_post_init__(self) -> None:
        if self.bands is not None:
            _check_bands(self.bands)
        if not self.mounts:
            raise InvalidValueError.at(("mounts",), "units.no-mounts")
        if min(self.mounts.values()) < 1 or self.count > MOST_IN_A_ROW:
            raise InvalidValueError.at(("mounts",), "units.mount-count", most=MOST_IN_A_ROW)

    @cached_property
    def count(self) -> int:
        """How many weapons the row has."""
        return sum(self.mounts.values())

    @cached_property
    def weapon(self) -> Weapon:
        """The weapon as this unit fires it: the card, with the row's differences."""
        if not (self.adds or self.lacks or self.bands) and self.heat is None:
            return self.card
        keywords = dict.fromkeys((*self.card.keywords, *self.adds))
        return evolve(
            self.card,
            keywords=tuple(keyword for keyword in keywords if keyword not in self.lacks),
            heat=self.card.heat if self.heat is None else self.heat,
            bands=self.bands or self.card.bands,
        )


def unadjusted_rows(rows: Iterable[WeaponRow]) -> tuple[WeaponRow, ...]:
    """The rows with the author's cards. A house card's row joins a like one beside it."""
    plain: list[WeaponRow] = []
    may_join = False
    for row in rows:
        card = row.card.nearest or row.card
        last = plain[-1] if plain and (may_join or row.card.is_house) else None
        if (
            last
            and last == evolve(row, card=card, mounts=last.mounts)
            and last.count + row.count <= MOST_IN_A_ROW
        ):
            counts = {at: last.mounts.get(at, 0) + row.mounts.get(at, 0) for at in Location}
            plain[-1] = evolve(last, mounts={at: count for at, count in counts.items() if count})
            may_join = True
        else:
            plain.append(evolve(row, card=card))
            may_join = row.card.is_house
    return tuple(plain)
