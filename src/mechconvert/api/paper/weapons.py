"""Paper 'Mech's weapons, with their figures and rules."""

from collections.abc import Iterator

from attrs import asdict, frozen

from mechconvert.api.blocks import Block, Line, Table
from mechconvert.api.paper.loadouts import (
    LoadoutRequest,
    describes_loadout,
    loadout_of,
    named_weapon,
)
from mechconvert.api.results import Result
from mechconvert.core.messages import ENGLISH, message
from mechconvert.core.reading.inputs import NO_FILES, Files
from mechconvert.paper.weapons import Weapon
from mechconvert.paper.words import term


@frozen
class PaperWeapons(Result):
    """Some weapons, each once."""

    weapons: tuple[Weapon, ...]

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {"weapons": [{"id": weapon.id, **asdict(weapon)} for weapon in self.weapons]}

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        for weapon in self.weapons:
            yield from weapon_blocks(weapon)
            yield Line()


def list_paper_weapons(request: LoadoutRequest, files: Files = NO_FILES) -> PaperWeapons:
    """Every weapon; or those of a load-out; or the one that `source` names."""
    if weapon := named_weapon(request, files):
        return PaperWeapons((weapon,))
    if describes_loadout(request):
        return PaperWeapons(tuple(dict.fromkeys(loadout_of(request, files).weapons.values())))
    return PaperWeapons(request.catalog.weapons)


def weapon_blocks(weapon: Weapon) -> Iterator[Block]:
    """A weapon's figures, actions and rules."""
    yield Line(message("paper-cli.weapons.heading", name=weapon.label, id=weapon.id), bold=True)
    no_range = message("paper-cli.weapons.no-range")
    figures = message(
        "paper-cli.weapons.figures",
        weight=weapon.weight,
        mounts=weapon.mounts_label,
        armour=weapon.armour,
        range=term("at-range", weapon.range) if weapon.range else no_range,
    )
    yield Line(figures, "  ", paragraph=True)
    rows = [(action.label, f"P{action.power_text}", f"T{action.time}") for action in weapon.actions]
    yield Table(None, rows, indent="    ")
    yield from (Line(rule, "  ", paragraph=True) for rule in weapon.rules())
