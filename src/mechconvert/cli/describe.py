"""A unit, a card or a special rule, in the terminal."""

from collections.abc import Iterable

from mechconvert.cli.language import words
from mechconvert.cli.terminal import show, show_table, show_wrapped, text_of
from mechconvert.conversion.finder import Found
from mechconvert.core.messages import Message, message
from mechconvert.units.movement import moves
from mechconvert.units.rulebook import special_rule
from mechconvert.units.terms import Keyword, Trait
from mechconvert.units.unit import Unit
from mechconvert.units.weapon import Weapon


def columns(*names: str) -> list[str]:
    """A table's header."""
    return [words(f"catalog.column.{name}") for name in names]


def unit_table(units: Iterable[Unit]) -> None:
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
        ]
        for unit in units
    ]
    header = columns("name", "kind", "tons", "cost", "move", "jump", "boxes", "traits")
    show_table(header, rows, right=range(2, 7))


def card_cells(weapon: Weapon) -> list[object]:
    """A card's heat, die, bands and keywords."""
    bands = "  ".join(f"{band.from_cm}-{band.to_cm}: {band.dice or '-'}" for band in weapon.bands)
    rules: list[object] = [keyword.label for keyword in weapon.keywords]
    rules += [message("catalog.modifier", modifier=weapon.modifier)] if weapon.modifier else []
    return [weapon.heat, weapon.die.label, bands, message("core.as-is", text=rules)]


def show_rules(rules: Iterable[Keyword | Trait]) -> None:
    """Each special rule in a line."""
    for rule in dict.fromkeys(rules):
        section = special_rule(rule).section
        cited = f" (§{section})" if section else ""
        show_wrapped(f"{text_of(rule.label)}: {text_of(rule.reminder)}{cited}", "  ")


def show_unit(found: Found) -> None:
    """Everything on a unit's record sheet."""
    unit = found.unit
    show(unit.name, bold=True)
    show(_summary(unit))
    show()
    rows = [
        [pace.label, move.cm, *[move.heat] * unit.has_heat, move.defence]
        for pace, move in moves(unit).items()
    ]
    header = columns("movement", "cm", *["heat"] * unit.has_heat, "defence")
    show_table(header, rows, right=(1, 2, 3), indent="  ")
    if unit.locations:
        show()
        rows = [[at.label, boxes.structure, boxes.armour] for at, boxes in unit.locations.items()]
        show_table(columns("location", "structure", "armour"), rows, right=(1, 2), indent="  ")
    if unit.weapons:
        show()
        _show_weapons(unit)
    if figures := _gear_figures(unit):
        show()
        for line in figures:
            show_wrapped(line, "  ")
    if unit.special_rules:
        show()
        show_rules(unit.special_rules)
    if found.notes:
        show()
        for note in found.notes:
            show_wrapped(note.message, "  ")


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


def _show_weapons(unit: Unit) -> None:
    rows = []
    for row in unit.weapons:
        places = [
            f"{text_of(at.label)} ×{count}" if count > 1 and len(row.mounts) > 1 else at.label
            for at, count in row.mounts.items()
            if at in unit.locations
        ]
        if Keyword.TURRET in row.weapon.keywords and not unit.has_heat:
            places = []
        name = f"{row.count}× {text_of(row.card.label)}"
        rows.append([name, *card_cells(row.weapon), message("core.as-is", text=places)])
    header = columns("weapon", "heat", "die", "bands", "keywords", "location")
    show_table(header, rows, right=(1,), indent="  ")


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
