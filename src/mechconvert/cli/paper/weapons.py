"""`mechconvert paper weapons`."""

from attrs import asdict

from mechconvert.cli.commands import command
from mechconvert.cli.options import json_option
from mechconvert.cli.paper.loadouts import Workshop, loadout_argument, loadout_options
from mechconvert.cli.terminal import show, show_json, show_table, show_wrapped
from mechconvert.core.messages import message
from mechconvert.paper.weapons import Weapon
from mechconvert.paper.words import term


@command("weapons", "paper-cli.weapons")
@loadout_argument
@loadout_options
@json_option
def weapons(source: str | None, workshop: Workshop, as_json: bool) -> None:
    listed = workshop.catalog.weapons
    if named := workshop.weapon(source):
        listed = (named,)
    elif workshop.asked_for(source):
        listed = tuple(dict.fromkeys(workshop.loadout(source).weapons.values()))
    if as_json:
        show_json({"weapons": [{"id": weapon.id, **asdict(weapon)} for weapon in listed]})
        return
    for weapon in listed:
        show_weapon(weapon)
        show()


def show_weapon(weapon: Weapon) -> None:
    """Print a weapon's figures, actions and rules."""
    show(message("paper-cli.weapons.heading", name=weapon.label, id=weapon.id), bold=True)
    no_range = message("paper-cli.weapons.no-range")
    figures = message(
        "paper-cli.weapons.figures",
        weight=weapon.weight,
        mounts=weapon.mounts_label,
        armour=weapon.armour,
        range=term("at-range", weapon.range) if weapon.range else no_range,
    )
    show_wrapped(figures, "  ")
    rows = [(action.label, f"P{action.power_text}", f"T{action.time}") for action in weapon.actions]
    show_table(None, rows, indent="    ")
    for rule in weapon.rules():
        show_wrapped(rule, "  ")
