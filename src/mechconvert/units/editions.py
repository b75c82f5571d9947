"""What differs between the editions: `catalog/editions.toml`, and what follows from it."""

from collections.abc import Mapping
from functools import cache
from typing import Any, cast

from attrs import frozen

from mechconvert.core.edition import DEFAULT_EDITION, Edition
from mechconvert.core.game_numbers import game_numbers
from mechconvert.core.labels import Labelled
from mechconvert.core.messages import Message, message
from mechconvert.units.terms import Die, Keyword, Trait
from mechconvert.units.unit import Unit
from mechconvert.units.weapon import Weapon

__all__ = [
    "DEFAULT_EDITION",
    "Edition",
    "EditionRules",
    "Reach",
    "band_reaches",
    "edition_rules",
    "fires_as_troops",
    "keywords_in",
    "pilot_actions",
    "range_penalties",
]


class Reach(Labelled, words="combat.reach.{}"):
    """Which of a weapon's bands the target is in (§5.2)."""

    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"

    def allows(self, actions: Any, edition: Edition = DEFAULT_EDITION) -> bool:
        """Whether a pilot may spend these `Actions` on one roll at this range."""
        limits = edition_rules(edition).actions
        return all(
            getattr(actions, use) <= (limits[use][self] if use in limits else 0)
            for use in ("damage", "rerolls", "cover", "location")
        )


@frozen(kw_only=True)
class EditionRules:
    """One edition's table in `catalog/editions.toml`, which says what each figure means.

    Without `rear_armour`, a torso hit from behind takes double damage instead.
    """

    range_penalty: Mapping[Reach, int]
    stabilised_eases: int
    second_of_two_bands: Reach
    further_target_penalty: int
    ecm_long_range_dice: int
    ecm_dropped_dice: int
    slow_aim_ranges: tuple[Reach, ...]
    narrow_running_dice: int
    rear_armour: int | None = None
    times_two_cards: tuple[str, ...]
    actions: Mapping[str, Mapping[Reach, int]]


@cache
def edition_rules(edition: Edition) -> EditionRules:
    """The figures of an edition."""
    table = game_numbers("editions", cast("Any", Mapping[Edition, EditionRules]))
    return cast("EditionRules", table[edition])


def band_reaches(weapon: Weapon, edition: Edition = DEFAULT_EDITION) -> tuple[Reach, ...]:
    """The range that each of a weapon's bands counts as. Bands with no dice count too."""
    if len(weapon.bands) == 2:
        return Reach.SHORT, edition_rules(edition).second_of_two_bands
    return tuple(Reach)[: len(weapon.bands)]


def fires_as_troops(unit: Unit) -> bool:
    """Whether it is soldiers or bikes, whose fire is all short (§7.2), and not a gun's crew."""
    return unit.is_infantry and unit.boxes <= 1 and Trait.TOW_HITCH not in unit.traits


def range_penalties(
    weapon: Weapon, edition: Edition = DEFAULT_EDITION, unit: Unit | None = None
) -> tuple[int, ...]:
    """The damage that comes off a roll in each band (§4.7.3), when `unit` fires the weapon."""
    if weapon.die is Die.MELEE or (unit and fires_as_troops(unit)):
        return (0,) * len(weapon.bands)
    rules = edition_rules(edition)
    eased = rules.stabilised_eases * (Keyword.STABILISED in weapon.keywords)
    return tuple(max(rules.range_penalty[at] - eased, 0) for at in band_reaches(weapon, edition))


def keywords_in(weapon: Weapon, edition: Edition = DEFAULT_EDITION) -> tuple[Keyword, ...]:
    """A weapon's keywords as an edition reads them: one symbol stands for two rules in 2026."""
    if weapon.id not in edition_rules(edition).times_two_cards:
        return weapon.keywords
    return tuple(Keyword.TIMES_TWO if each is Keyword.X2 else each for each in weapon.keywords)


def pilot_actions(edition: Edition = DEFAULT_EDITION) -> dict[str, Message]:
    """What one pilot action can do, in the few words that a sheet has room for."""
    return {
        use: message(f"editions.action.{edition}.{use}") for use in edition_rules(edition).actions
    }
