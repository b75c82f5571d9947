"""Units and cards as JSON. Programs rely on these keys: add to them, and change none."""

from mechconvert.units.unit import Defence, Unit
from mechconvert.units.weapon import Weapon


def weapon_json(weapon: Weapon) -> dict[str, object]:
    """A card."""
    return {
        "id": weapon.id,
        "die": weapon.die,
        "heat": weapon.heat,
        "bands": weapon.bands,
        "keywords": weapon.keywords,
        "modifier": weapon.modifier,
        "house": weapon.classic,
    }


def unit_json(unit: Unit) -> dict[str, object]:
    """A unit, with an entry for each location of each row of weapons."""
    return {
        "name": unit.name,
        "kind": unit.kind,
        "tons": unit.tons,
        "weight_class": unit.weight_class,
        "cost": unit.cost,
        "cost_estimated": unit.cost_estimated,
        "house_rule": unit.house_rule,
        "move_cm": unit.move_cm,
        "move_heat": unit.move_heat,
        "jump_cm": unit.jump_cm,
        "jump_heat": unit.jump_heat,
        "jump_defence": unit.jump_defence,
        "defence": _dice(unit.defence),
        "dissipation": unit.dissipation,
        "heat_track": unit.heat_track,
        "pilots": unit.pilots,
        "traits": unit.traits,
        "ams_dice": unit.ams_dice,
        "ams_heat": unit.ams_heat,
        "ams_mount": unit.ams_mount,
        "masc_heat": unit.masc_heat,
        "masc_defence": _dice(unit.masc_defence),
        "stealth_heat": unit.stealth_heat,
        "shield_boxes": unit.shield_boxes,
        "narrow_defence": _dice(unit.narrow_defence),
        "locations": {
            location: {"structure": boxes.structure, "armour": boxes.armour}
            for location, boxes in unit.locations.items()
        },
        "weapons": [
            {**weapon_json(row.weapon), "location": location, "count": count}
            for row in unit.weapons
            for location, count in row.mounts.items()
        ],
    }


def _dice(defence: Defence | None) -> dict[str, int | None] | None:
    return None if defence is None else {"walk": defence.walk, "run": defence.run}
