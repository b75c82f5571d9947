"""Converting weapons into cards and gear into traits. Nothing goes without a note."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from attrs import frozen

from mechconvert.classic.design import Design, Item, Mount, Part
from mechconvert.classic.equipment import identify, item_label
from mechconvert.conversion.formulas import formulas
from mechconvert.conversion.notes import Note, Outcome
from mechconvert.core.game_numbers import game_numbers
from mechconvert.core.messages import all_of, has_message, message
from mechconvert.core.names import slug
from mechconvert.units.house_cards import house_card
from mechconvert.units.terms import Die, Keyword, Location, Trait
from mechconvert.units.weapon import Weapon, WeaponRow

_LOCATIONS = {
    **{part: Location(part) for part in Part if part.name in Location.__members__},
    Part.HEAD: Location.CENTER_TORSO,
    Part.REAR_LEFT: Location.LEFT,
    Part.REAR_RIGHT: Location.RIGHT,
    # As on the author's sheets, a turret is no location: the keyword says where the weapon is.
    **dict.fromkeys((Part.TURRET, Part.SECOND_TURRET, Part.ROTOR, Part.BODY), Location.FRONT),
}
_ORDER = tuple(Location)
_ARCS = {Mount.REAR: Keyword.REAR, Mount.TURRET: Keyword.TURRET, Mount.SPONSON: Keyword.ARC_180}
# Their rules need legs, arms or jumping.
_MECHS_ONLY = (Trait.MASC, Trait.SHIELD, Trait.WINGS)


# Each is made once, so identity is the cheapest way to tell two apart.
@frozen(eq=False)
class Counterpart:
    """An entry of `catalog/conversion/equipment.toml`, which explains each field."""

    card: str = ""
    adds: tuple[Keyword, ...] = ()
    traits: tuple[Trait, ...] = ()
    nearest: bool = False
    guided: str = ""
    guides: bool = False
    links: str = ""
    counted: bool = False
    shield_boxes: int = 0


_NONE = Counterpart()


class Equipment(NamedTuple):
    """A design's equipment in MechGame's terms. `gear` has the pieces that give each trait."""

    weapons: tuple[WeaponRow, ...]
    gear: Mapping[Trait, list[Item]]
    notes: tuple[Note, ...]


@frozen
class _Counterparts:
    items: Mapping[str, Counterpart]


@cache
def counterparts() -> Mapping[str, Counterpart]:
    """What each known item becomes, by its name."""
    return game_numbers("conversion/equipment", _Counterparts).items


def counterpart(item: Item) -> Counterpart:
    """What an item becomes."""
    return counterparts()[item.name] if item.known else _NONE


def card_for(spelling: str) -> str | None:
    """The id of the card that a classic weapon becomes, if this is the name of one."""
    gear = identify(spelling)
    return (gear and counterpart(gear.at(Part.BODY)).card) or None


def weapon_for(spelling: str, cards: Mapping[str, Weapon]) -> Weapon | None:
    """The card that a classic weapon becomes, the author's or a house card."""
    gear, id = identify(spelling), card_for(spelling)
    return house_card(gear.name, cards[id], cards) if gear and id else None


def location_of(item: Item) -> Location:
    """Where an item is on the record sheet."""
    return _LOCATIONS[item.part]


class _Fate(NamedTuple):
    """What one item becomes on one unit."""

    outcome: Outcome
    card: str = ""
    rerolls: bool = False
    traits: tuple[Trait, ...] = ()


def convert_equipment(design: Design, cards: Mapping[str, Weapon]) -> Equipment:
    """The weapons, traits and notes of a design."""
    items = [(it, to) for it in design.equipment if not (to := counterpart(it)).counted]
    if any(to.links for _, to in items):
        items = [(it, counterpart(it)) for it in _with_arrays_linked([it for it, _ in items])]
    is_mech = design.body.is_mech
    guided = {item.part for item, to in items if to.guides}
    if guided:
        guided &= {item.part for item, to in items if to.guided}
    kinds: dict[tuple[str, _Fate], list[Item]] = {}
    gear: dict[Trait, list[Item]] = {}
    for item, to in items:
        fate = _fate(to, item.part in guided, is_mech)
        kinds.setdefault((item.name, fate), []).append(item)
        for trait in fate.traits:
            gear.setdefault(trait, []).append(item)
    rows: dict[tuple[Weapon, tuple[Keyword, ...]], dict[Location, int]] = {}
    notes = []
    for (name, fate), alike in kinds.items():
        card, pieces = _card(name, fate, cards) if fate.card else None, 0
        for item in alike:
            pieces += item.pieces
            if card:
                mounts = rows.setdefault((card, _keywords(is_mech, item, card, fate.rerolls)), {})
                location = _LOCATIONS[item.part]
                mounts[location] = mounts.get(location, 0) + item.pieces
        notes.append(_note(name, pieces, fate, card))
    weapons = [_row(card, adds, *mounts.items()) for (card, adds), mounts in rows.items()]
    return Equipment(tuple(sorted(weapons, key=_longest_first)), gear, tuple(notes))


# Many units carry the same weapons in the same places, and a row remembers what it works out.
@lru_cache(maxsize=8192)
def _row(card: Weapon, adds: tuple[Keyword, ...], *mounts: tuple[Location, int]) -> WeaponRow:
    return WeaponRow(card, dict(sorted(mounts, key=lambda mount: _ORDER.index(mount[0]))), adds)


def _card(name: str, fate: _Fate, cards: Mapping[str, Weapon]) -> Weapon:
    card = cards[fate.card]
    return house_card(name, card, cards) if fate.outcome is Outcome.APPROXIMATED else card


@cache
def _fate(to: Counterpart, is_guided: bool, is_mech: bool) -> _Fate:
    card = to.guided if to.guided and is_guided else to.card
    # Only long-range missiles have a card with Artemis; the rest gain its re-roll.
    rerolls = is_guided and (to.guides or (bool(to.guided) and to.guided == to.card))
    traits = tuple(trait for trait in to.traits if is_mech or trait not in _MECHS_ONLY)
    if not (card or rerolls or traits):
        return _Fate(Outcome.NO_COUNTERPART)
    is_near = to.nearest or (rerolls and not to.guides)
    return _Fate(Outcome.APPROXIMATED if is_near else Outcome.CONVERTED, card, rerolls, traits)


def _with_arrays_linked(equipment: Sequence[Item]) -> Iterator[Item]:
    """The equipment without the guns that an array replaces: those in its own location."""
    room: Counter[tuple[str, Part]] = Counter()
    for item in equipment:
        if gun := counterpart(item).links:
            room[gun, item.part] += item.pieces * formulas().guns_per_array
    for item in equipment:
        linked = min(item.pieces, room.get((item.name, item.part), 0))
        if not linked:
            yield item
            continue
        room[item.name, item.part] -= linked
        if linked < item.pieces:
            yield item._replace(pieces=item.pieces - linked)


@lru_cache(maxsize=8192)
def _keywords(is_mech: bool, item: Item, card: Weapon, rerolls: bool) -> tuple[Keyword, ...]:
    arc = _ARCS.get(item.mount)
    if item.part in (Part.TURRET, Part.SECOND_TURRET):
        arc = Keyword.TURRET
    elif not is_mech and arc is not Keyword.ARC_180:
        arc = Keyword.ARC_90
    wanted = (
        *counterpart(item).adds,
        rerolls and Keyword.REROLL,
        item.one_shot and Keyword.ONE_SHOT,
        arc,
    )
    return tuple(
        dict.fromkeys(
            each for each in wanted if isinstance(each, Keyword) and each not in card.keywords
        )
    )


def _longest_first(row: WeaponRow) -> tuple[object, ...]:
    """By the author's cards, so that `Unit.unadjusted` finds like rows side by side."""
    card = row.card.nearest or row.card
    return (card.die is Die.MELEE, -card.bands[-1].to_cm, card.id, row.adds, row.card.classic or "")


@lru_cache(maxsize=4096)
def _note(name: str, pieces: int, fate: _Fate, card: Weapon | None) -> Note:
    rules: tuple[Keyword | Trait, ...] = (*[Keyword.REROLL] * fate.rerolls, *fate.traits)
    becomes = [*([(card.nearest or card).label] if card else []), *(rule.label for rule in rules)]
    key = fate.outcome.value if name in counterparts() else "unknown"
    # "Left out" would not tell a player how a boat or a flying mech now moves.
    if key == Outcome.NO_COUNTERPART and has_message(f"conversion.note.without.{slug(name)}"):
        key = f"without.{slug(name)}"
    if card and card.is_house:
        key = "house-card"
    item = item_label(name)
    if pieces > 1 and fate.card:
        item = message("classic.pieces", count=pieces, item=item)
    if fate.card and fate.rerolls:
        item = message("conversion.note.with-artemis", item=item)
    words = message(f"conversion.note.{key}", item=item, to=all_of(becomes))
    return Note(fate.outcome, name, words)
