"""House cards: a card of the author's, adjusted for a classic weapon that he has no card for."""

import math
from collections.abc import Mapping
from functools import cache, lru_cache

from attrs import evolve, frozen

from mechconvert.core.game_numbers import game_numbers
from mechconvert.core.names import is_called, squeezed
from mechconvert.units.rulebook import faces
from mechconvert.units.weapon import MOST_BAND_DICE, MOST_HEAT, Band, Weapon, classic_label


@frozen(cache_hash=True)
class ClassicWeapon:
    """An entry of `catalog/house_cards.toml`, which explains each field."""

    damage: int | None = None
    heat: int | None = None
    range: int | None = None
    card: str = ""
    guided: str = ""
    like: str = ""
    author: bool = False


@frozen
class HouseRule:
    """`catalog/house_cards.toml`."""

    heat_per_root: float
    cm_per_hex: int
    step_cm: int
    longest_cm: int
    families: Mapping[str, Mapping[str, ClassicWeapon]]


def house_rule() -> HouseRule:
    """The rule's numbers, and the classic figures of each family."""
    return game_numbers("house_cards", HouseRule)


@cache
def _weapons() -> Mapping[str, ClassicWeapon]:
    return {name: it for family in house_rule().families.values() for name, it in family.items()}


@cache
def house_names() -> Mapping[str, str]:
    """The classic weapons that have a house card, by their squeezed names."""
    return {squeezed(name): name for name, weapon in _weapons().items() if not weapon.author}


def house_name(typed: str) -> str | None:
    """The one of `house_names` that some text is, in any of our languages."""
    return house_names().get(squeezed(typed)) or next(
        (name for name in house_names().values() if is_called(classic_label(name), typed)), None
    )


def nearest_ids(name: str) -> tuple[str, ...]:
    """The author's nearest card to one of `house_names`, then that with Artemis if it differs."""
    weapon = _weapons()[name]
    holder = weapon if weapon.card else _weapons()[weapon.like]
    return tuple(filter(None, (holder.card, holder.guided)))


def house_card(name: str, nearest: Weapon, cards: Mapping[str, Weapon]) -> Weapon:
    """The card for a classic weapon: ours if it has one, or else the `nearest` as it is."""
    weapon = _weapons().get(name)
    if weapon is None or weapon.author:
        return nearest
    pattern = _weapons().get(weapon.like, weapon)
    is_nearest = pattern.card == nearest.id
    return _adjusted(name, nearest, nearest if is_nearest else cards[pattern.card], pattern)


@lru_cache(maxsize=1024)
def _adjusted(name: str, nearest: Weapon, card: Weapon, pattern: ClassicWeapon) -> Weapon:
    """The `card` of the classic weapon `pattern`, moved as far as the weapon `name` differs."""
    weapon, bands, modifier, heat = _weapons()[name], card.bands, card.modifier, card.heat
    if weapon.damage is not None and pattern.damage and weapon.damage != pattern.damage:
        best = max(band.dice for band in bands)
        dice, modifier = _roll(card, best, math.sqrt(weapon.damage / pattern.damage))
        bands = tuple(
            it._replace(dice=it.dice and max(1, it.dice + dice - best)) for it in card.bands
        )
    if weapon.heat is not None and pattern.heat is not None:
        more = house_rule().heat_per_root * (math.sqrt(weapon.heat) - math.sqrt(pattern.heat))
        heat = min(max(math.floor(heat + more + 0.5), 0), MOST_HEAT)
    if weapon.range and pattern.range and weapon.range != pattern.range:
        bands = _stretched(bands, (weapon.range - pattern.range) * house_rule().cm_per_hex)
    return evolve(
        card,
        id=nearest.id,
        keywords=nearest.keywords,
        icon=nearest.icon,
        heat=heat,
        bands=bands,
        modifier=modifier,
        classic=name,
        nearest=nearest,
    )


def _roll(card: Weapon, dice: int, times: float) -> tuple[int, int]:
    """The dice and modifier whose average is nearest to so many times the card's.

    A modifier only fills the gap between one die and the next, or goes under a single die.
    """
    per_die = sum(faces(card.die)) / len(faces(card.die))
    extras = range(max(1, math.floor(per_die + 0.5)))
    rolls = [(1, -1), *((n, extra) for n in range(1, MOST_BAND_DICE + 1) for extra in extras)]
    average = {roll: roll[0] * per_die + roll[1] for roll in rolls}
    now = dice * per_die + card.modifier
    # More damage must show on the card, however little more it is.
    allowed = [roll for roll in rolls if (average[roll] > now) == (times > 1)]
    return min(
        allowed, key=lambda roll: abs(average[roll] - now * times), default=(dice, card.modifier)
    )


def _stretched(bands: tuple[Band, ...], more_cm: int) -> tuple[Band, ...]:
    """The bands with a longer or a shorter reach. A minimum range stays where it is."""
    rule, reach = house_rule(), bands[-1].to_cm
    scale = min(reach + more_cm, max(reach, rule.longest_cm)) / reach
    moved, start = [], bands[0].from_cm
    for band in bands:
        end = band.to_cm
        if band.dice:
            end = math.floor(end * scale / rule.step_cm + 0.5) * rule.step_cm
            end = min(end, max(reach, rule.longest_cm))
        moved.append(Band(start, max(end, start + 1), band.dice))
        start = moved[-1].to_cm
    return tuple(moved)
