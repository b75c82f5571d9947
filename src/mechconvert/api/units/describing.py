"""A unit, a card or a special rule, as lines and tables."""

from collections.abc import Iterable, Iterator

from mechconvert.api.blocks import Block, Line, Table, in_words
from mechconvert.classic.equipment import item_label
from mechconvert.conversion.finder import Found
from mechconvert.conversion.notes import Note, Outcome
from mechconvert.conversion.steps import RULING
from mechconvert.core.edition import DEFAULT_EDITION, Edition
from mechconvert.core.messages import Message, all_of, message
from mechconvert.units.armament import armament
from mechconvert.units.editions import keywords_in
from mechconvert.units.movement import moves
from mechconvert.units.rulebook import special_rule
from mechconvert.units.terms import Keyword, Trait
from mechconvert.units.unit import Unit
from mechconvert.units.weapon import Weapon


def columns(*names: str) -> list[Message]:
    """A table's header."""
    return [message(f"catalog.column.{name}") for name in names]


def unit_table(units: Iterable[Unit], *, weapons: bool = False) -> Table:
    """A line for each unit. An estimated cost has a ~."""
    rows = [
        [
            unit.name,
            unit.kind.label,
            message("core.as-is", text=unit.tons or "-"),
            f"~{unit.cost}" if unit.cost_estimated else unit.cost,
            unit.move_cm,
            unit.jump_cm or "-",
            unit.boxes or "-",
            message("core.as-is", text=[trait.label for trait in unit.traits]),
            *([armament(unit)] if weapons else []),
        ]
        for unit in units
    ]
    header = columns(
        "name", "kind", "tons", "cost", "move", "jump", "boxes", "traits", *["weapons"] * weapons
    )
    return Table(header, rows, right=range(2, 7))


def card_cells(weapon: Weapon, edition: Edition = DEFAULT_EDITION) -> list[object]:
    """A card's heat, die, bands and keywords."""
    bands = "  ".join(f"{band.from_cm}-{band.to_cm}: {band.dice or '-'}" for band in weapon.bands)
    rules: list[object] = [keyword.label for keyword in keywords_in(weapon, edition)]
    rules += [message("catalog.modifier", modifier=weapon.modifier)] if weapon.modifier else []
    rules += [message("catalog.house-card")] if weapon.is_house else []
    return [weapon.heat, weapon.die.label, bands, message("core.as-is", text=rules)]


def paragraph(text: object) -> Line:
    """A sentence or more, set in under a unit or a table."""
    return Line(text, "  ", paragraph=True)


def rule_lines(
    rules: Iterable[Keyword | Trait], lang: str, edition: Edition = DEFAULT_EDITION
) -> Iterator[Line]:
    """Each special rule in a line, and then the edition that they follow."""
    once = dict.fromkeys(rules)
    for rule in once:
        section = special_rule(rule, edition).section
        cited = f" (§{section})" if section else ""
        yield paragraph(f"{rule.label.text(lang)}: {rule.reminder_in(edition).text(lang)}{cited}")
    if once:
        yield paragraph(message("editions.follows", edition=edition))


def unit_blocks(found: Found, lang: str, edition: Edition = DEFAULT_EDITION) -> Iterator[Block]:
    """Everything on a unit's record sheet."""
    unit = found.unit
    yield Line(unit.name, bold=True)
    yield Line(_summary(unit))
    if unit.house_rule:
        yield Line(message("catalog.house-rule"))
    traits = [rule for rule in unit.special_rules if isinstance(rule, Trait)]
    keywords = [each for row in unit.weapons for each in keywords_in(row.weapon, edition)]
    parts: tuple[Iterable[Block], ...] = (
        [_movement(unit)],
        [_locations(unit)] if unit.locations else [],
        [_weapons(unit, lang, edition)] if unit.weapons else [],
        map(paragraph, _gear_figures(unit)),
        rule_lines([*traits, *keywords], lang, edition),
        (paragraph(note.message) for note in found.notes),
    )
    for part in filter(None, map(list, parts)):
        yield Line()
        yield from part


def step_blocks(found: Found, author: Unit | None, lang: str | None = None) -> Iterator[Block]:
    """How a unit was converted, beside the figures of the author's own version.

    Given a `lang`, the items that keep their name in it share one line.
    """
    if found.conversion is None:
        return
    ours = message("convert.house-rule" if found.unit.house_rule else "convert.ruling")
    rows = []
    for step in found.conversion.steps:
        theirs = step.value_in(author) if author else None
        section = ours if step.section == RULING else f"§{step.section}"
        cells = [step.what, step.result, *["-" if theirs is None else theirs] * bool(author)]
        rows.append([*cells, section, step.calculation])
    header = columns("what", "result", *["author"] * bool(author), "section", "calculation")
    yield from (Line(), Table(header, rows, right=(1, 2) if author else (1,), indent="  "), Line())
    converted = [note for note in found.conversion.equipment if note.code is Outcome.CONVERTED]
    same = [note for note in converted if lang and _keeps_its_name(note, lang)]
    yield from (paragraph(note.message) for note in converted if note not in same)
    if same:
        items = all_of(note.message.values["item"] for note in same)
        yield paragraph(message("conversion.note.same-name", items=items))
    if any(row.card.is_house for row in found.unit.weapons):
        yield from (Line(), paragraph(message("convert.house-cards")))
    if author:
        yield from (Line(), paragraph(message("convert.author", name=author.name)))


def _keeps_its_name(note: Note, lang: str) -> bool:
    becomes = in_words(note.message.values["to"], lang)
    return item_label(note.item).text(lang).casefold() == becomes.casefold()


def _movement(unit: Unit) -> Table:
    rows = [
        [pace.label, move.cm, *[move.heat] * unit.has_heat, move.defence]
        for pace, move in moves(unit).items()
    ]
    header = columns("movement", "cm", *["heat"] * unit.has_heat, "defence")
    return Table(header, rows, right=(1, 2, 3), indent="  ")


def _locations(unit: Unit) -> Table:
    rows = [[at.label, boxes.structure, boxes.armour] for at, boxes in unit.locations.items()]
    return Table(columns("location", "structure", "armour"), rows, right=(1, 2), indent="  ")


def _summary(unit: Unit) -> Message:
    cost = message("catalog.estimated" if unit.cost_estimated else "catalog.cost", cost=unit.cost)
    if unit.weight_class is None:
        return message("catalog.summary-infantry", cost=cost)
    return message(
        "catalog.summary",
        kind=unit.kind.label,
        weight=unit.weight_class.label,
        tons=unit.tons,
        cost=cost,
    )


def _weapons(unit: Unit, lang: str, edition: Edition) -> Table:
    rows = []
    for row in unit.weapons:
        places = [
            f"{at.label.text(lang)} ×{count}" if count > 1 and len(row.mounts) > 1 else at.label
            for at, count in row.mounts.items()
            if at in unit.locations
        ]
        if Keyword.TURRET in row.weapon.keywords and not unit.has_heat:
            places = []
        name = f"{row.count}× {row.card.label.text(lang)}"
        rows.append([name, *card_cells(row.weapon, edition), message("core.as-is", text=places)])
    header = columns("weapon", "heat", "die", "bands", "keywords", "location")
    return Table(header, rows, right=(1,), indent="  ")


def _gear_figures(unit: Unit) -> list[Message]:
    narrow = unit.narrow_defence
    lines = {
        "dissipation": unit.has_heat and {"heat": unit.dissipation},
        "ams": unit.ams_dice and {"dice": unit.ams_dice, "heat": unit.ams_heat},
        "stealth": unit.stealth_heat and {"heat": unit.stealth_heat},
        "shield": unit.shield_boxes and {"boxes": unit.shield_boxes},
        "narrow": narrow and {"walk": narrow.walk, "run": narrow.run or narrow.walk},
    }
    return [message(f"catalog.has.{name}", **values) for name, values in lines.items() if values]
