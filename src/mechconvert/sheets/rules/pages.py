"""The rules pages' view model. Every figure in it comes from the catalog or the engine."""

from attrs import asdict

from mechconvert.army.numbers import army_numbers
from mechconvert.combat import Cover, HouseRule
from mechconvert.combat.house import house_numbers
from mechconvert.combat.locations import HitTable
from mechconvert.combat.rules import rules
from mechconvert.combat.steps import sides
from mechconvert.core.messages import either
from mechconvert.sheets.dice_looks import pips
from mechconvert.sheets.document import Document
from mechconvert.sheets.page import PrintOptions, Style
from mechconvert.sheets.portraits import portrait
from mechconvert.sheets.record.stretches import STEP_CM, picture_at
from mechconvert.sheets.rules.first_game import example, first_game_numbers
from mechconvert.units import Die, Location, moves, symbols
from mechconvert.units.editions import edition_rules, pilot_actions


def rules_document(options: PrintOptions | None = None) -> Document:
    """How to play: two pages to read, or in the junior style one page of pictures."""
    options = options or PrintOptions()
    shot = example(options.edition)
    context = {
        "figures": asdict(rules()) | asdict(house_numbers()) | asdict(army_numbers().distances),
        "edition": edition_rules(options.edition),
        "house": {rule.value: rule for rule in HouseRule},
        "actions": either(pilot_actions(options.edition).values()),
        "covers": [Cover.LIGHT, Cover.PARTIAL, Cover.TACTICAL, Cover.TOTAL],
        "hits": _hits(),
        "look_up": [(die, sides(die, options.edition)) for die in Die],
        "first": first_game_numbers(),
        "example": shot,
        "moves": moves(shot.attacker),
        "portraits": [portrait(unit).url for unit in (shot.attacker, shot.target)],
        "pips": pips,
        "picture_at": picture_at,
        "step_cm": STEP_CM,
    }
    name = "junior" if options.style is Style.JUNIOR else "rules"
    return Document(f"rules/{name}.html.j2", context, options)


def _hits() -> dict[str, dict[str, Location]]:
    """Where each pair of the location and side dice hits a mech on two legs."""
    table = HitTable(front_plate=False, center_leg=False, from_behind=False)
    return {
        part: {side: table.location((part, side)) for side in symbols(Die.SIDE)}
        for part in symbols(Die.LOCATION)
    }
