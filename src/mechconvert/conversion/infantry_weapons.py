"""The weapons of a base of infantry, by our house rule. Nothing goes without a note."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from attrs import evolve

from mechconvert.classic.design import Body, Design, Item, Part
from mechconvert.classic.equipment import item_label
from mechconvert.classic.infantry import family_and_tubes, small_item_label
from mechconvert.conversion.equipment import convert_equipment, counterpart, counterparts
from mechconvert.conversion.infantry_cost import firepower
from mechconvert.conversion.infantry_rules import rules
from mechconvert.conversion.notes import Note, Outcome
from mechconvert.core.messages import message
from mechconvert.units.terms import Keyword, Location
from mechconvert.units.weapon import Band, Weapon, WeaponRow

Cards = Mapping[str, Weapon]

_RIFLE = Item("Rifle", Part.BODY)


class Arms(NamedTuple):
    """A base's weapons, what became of each classic one, and the items that are no weapons."""

    rows: tuple[WeaponRow, ...]
    notes: list[Note]
    others: list[Item]


def note(outcome: Outcome, key: str, item: Item, **values: object) -> Note:
    """What became of an item."""
    label = small_item_label(item.name) if item.known else item.name
    return Note(outcome, item.name, message(f"infantry.note.{key}", item=label, **values))


def suit_arms(design: Design, cards: Cards) -> Arms:
    """The strongest of a suit's weapons, each card once."""
    armed, others = _small_arms(design, cards)
    armed.sort(key=lambda each: (-firepower(each[1].weapon), each[1].lacks))
    rows: list[WeaponRow] = []
    notes = []
    for item, row in armed:
        if row not in rows and len(rows) == rules().suits.most_weapons:
            notes.append(note(Outcome.NO_COUNTERPART, "weaker", item, most=len(rows)))
        elif row in rows or item.pieces > 1:
            notes.append(note(Outcome.APPROXIMATED, "once", item, to=row.card.label))
            rows += [row] * (row not in rows)
        else:
            notes.append(note(Outcome.CONVERTED, "becomes", item, to=row.card.label))
            rows.append(row)
    return Arms(tuple(rows), notes, others) if rows else _rifle(cards, others)


def platoon_arms(design: Design, cards: Cards) -> Arms:
    """One weapon: the support weapon, else the primary one, else the rifle."""
    armed, others = _small_arms(design, cards)
    if not armed:
        return _rifle(cards, others)
    (item, row), *rest = armed
    notes = [note(Outcome.CONVERTED, "becomes", item, to=row.card.label)]
    notes += (note(Outcome.NO_COUNTERPART, "one-weapon", it) for it, its in rest if its != row)
    return Arms((row,), notes, others)


def _rifle(cards: Cards, others: list[Item]) -> Arms:
    words = message("infantry.note.rifle")
    rows = (_row(_RIFLE, cards, in_platoon=True),)
    return Arms(rows, [Note(Outcome.APPROXIMATED, _RIFLE.name, words)], others)


def _small_arms(design: Design, cards: Cards) -> tuple[list[tuple[Item, WeaponRow]], list[Item]]:
    armed, others = [], []
    for item in design.equipment:
        if item.known and family_and_tubes(item.name)[0] in rules().weapons:
            armed.append((item, _row(item, cards, in_platoon=design.body is Body.PLATOON)))
        else:
            others.append(item)
    return armed, others


def _row(item: Item, cards: Cards, *, in_platoon: bool) -> WeaponRow:
    family, tubes = family_and_tubes(item.name)
    arm = rules().weapons[family]
    card = arm.larger if arm.larger and tubes > arm.small_tubes else arm.card
    bands, once = arm.bands, item.one_shot or 0 < tubes <= arm.one_shot_tubes
    if in_platoon and arm.platoon_bands:
        card, bands, once = arm.card, arm.platoon_bands, False
    return WeaponRow(
        cards[card],
        {Location.UNLOCATED: 1},
        adds=(Keyword.ONE_SHOT,) if once else (),
        lacks=arm.lacks,
        bands=tuple(Band(*band) for band in bands) or None,
    )


def gun_arms(design: Design, cards: Cards) -> Arms:
    """One field gun. The crew's own weapons are not on its base."""
    gun, *rest = design.troops.field_guns
    arms = _as_on_a_mech(design, [gun._replace(pieces=1)], rules().field_guns.cards, cards)
    notes = [note(Outcome.NO_COUNTERPART, "other-gun", item) for item in rest]
    notes += (note(Outcome.NO_COUNTERPART, "crew", item) for item in design.equipment)
    return arms._replace(notes=arms.notes + notes)


def protomech_arms(design: Design, cards: Cards) -> Arms:
    """A mech's cards, with the missile tubes of each kind pooled."""
    pools: Counter[str] = Counter()
    items = []
    for item in design.equipment:
        family, tubes = family_and_tubes(item.name)
        if item.known and tubes and family in rules().protomechs.launchers:
            pools[family] += tubes * item.pieces
        else:
            items.append(item)
    notes = []
    for family, tubes in pools.items():
        items += _launchers(family, tubes)
        words = message("infantry.note.pooled", item=item_label(family), tubes=tubes)
        notes.append(Note(Outcome.APPROXIMATED, family, words))
    arms = _as_on_a_mech(design, items, rules().protomechs.cards, cards)
    return arms._replace(notes=notes + arms.notes)


def _launchers(family: str, tubes: int) -> Iterator[Item]:
    """The largest launchers first, and the last one rounded up."""
    sizes = rules().protomechs.launchers[family]
    full, rest = divmod(tubes, sizes[-1])
    if full:
        yield Item(f"{family} {sizes[-1]}", Part.BODY, full)
    if rest:
        yield Item(f"{family} {min(size for size in sizes if size >= rest)}", Part.BODY)


def _as_on_a_mech(
    design: Design, items: Iterable[Item], special: Mapping[str, str], cards: Cards
) -> Arms:
    rows, notes, guns, others = [], [], [], []
    for item in items:
        if card := special.get(item.name):
            rows.append(WeaponRow(cards[card], {Location.UNLOCATED: item.pieces}))
            notes.append(note(Outcome.CONVERTED, "becomes", item, to=cards[card].label))
        elif item.name in counterparts() and counterpart(item).card:
            guns.append(item._replace(part=Part.CENTER_TORSO))
        else:
            others.append(item)
    on_mech = convert_equipment(evolve(design, body=Body.BIPED, equipment=tuple(guns)), cards)
    moved = (evolve(row, mounts={Location.UNLOCATED: row.count}) for row in on_mech.weapons)
    return Arms((*moved, *rows), [*on_mech.notes, *notes], others)
