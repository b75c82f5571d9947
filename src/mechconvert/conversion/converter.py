"""A classic design into a MechGame unit."""

from functools import lru_cache

from attrs import evolve, frozen

from mechconvert.classic.design import Body, Design, Title
from mechconvert.conversion.armour import armour_steps
from mechconvert.conversion.cost import Assets, cost_step
from mechconvert.conversion.equipment import convert_equipment, counterpart, location_of
from mechconvert.conversion.from_file import reading_notes, silhouette_of
from mechconvert.conversion.movement import movement_steps
from mechconvert.conversion.notes import Note, Outcome
from mechconvert.conversion.steps import Step
from mechconvert.units.catalog import Catalog
from mechconvert.units.rulebook import standard
from mechconvert.units.terms import Kind, Trait
from mechconvert.units.unit import Boxes, Defence, Unit

_BODY_TRAITS = {Body.QUAD: (Trait.QUADRUPED,), Body.VTOL: (Trait.ROTOR,)}
_TRAIT_ORDER = tuple(Trait)
# Thousands of units share a few dozen pairs of figures, so each pair is checked once.
_boxes = lru_cache(maxsize=1024)(Boxes)


@frozen
class Conversion:
    """A converted unit, the steps that gave its figures, and what became of its equipment."""

    unit: Unit
    steps: tuple[Step, ...]
    equipment: tuple[Note, ...]
    title: Title | None = None

    @property
    def notes(self) -> tuple[Note, ...]:
        """The equipment that was approximated or has no counterpart."""
        return tuple(note for note in self.equipment if note.code is not Outcome.CONVERTED)

    def priced(self, cost: int) -> "Conversion":
        """The same conversion, at a cost of the player's choosing in place of the estimate."""
        steps = tuple(step for step in self.steps if step.figure != "cost")
        return evolve(self, unit=evolve(self.unit, cost=cost, cost_estimated=False), steps=steps)


def convert(design: Design, catalog: Catalog | None = None) -> Conversion:
    """Convert by the rulebook. The unit's cost is an estimate."""
    cards = (catalog or Catalog()).weapons
    if design.body.is_infantry:
        from mechconvert.conversion.infantry import convert_infantry

        return Conversion(*convert_infantry(design, cards), design.title)
    equipment = convert_equipment(design, cards)
    traits = sorted((*equipment.gear, *_BODY_TRAITS.get(design.body, ())), key=_TRAIT_ORDER.index)
    moving, armoured = tuple(movement_steps(design, traits)), tuple(armour_steps(design))
    figures = {step.figure: step.result for step in moving}
    # Anti-missile systems add up (§4.4), and so do shields.
    systems, shields = equipment.gear.get(Trait.AMS, []), equipment.gear.get(Trait.SHIELD, [])
    system_count = sum(item.pieces for item in systems)
    shield_boxes = sum(counterpart(item).shield_boxes for item in shields)
    jump_cm, dissipation = figures.get("jump_cm", 0), figures.get("dissipation", 0)
    price = cost_step(
        Assets(
            weapons=equipment.weapons,
            has_heat=design.body.is_mech,
            dissipation=dissipation,
            boxes=sum(step.result for step in armoured),
            shield_boxes=shield_boxes,
            move_cm=figures["move_cm"],
            jump_cm=jump_cm,
            traits=traits,
        )
    )
    unit = Unit(
        name=design.name,
        classic=design.name,
        kind=Kind.MECH if design.body.is_mech else Kind.VEHICLE,
        tons=int(design.tons) if design.tons.denominator == 1 else float(design.tons),
        cost=price.result,
        cost_estimated=True,
        silhouette=silhouette_of(design),
        traits=tuple(traits),
        defence=Defence(figures["defence.walk"], figures["defence.run"]),
        locations={
            structure.location: _boxes(structure.result, armour.result)
            for structure, armour in zip(armoured[::2], armoured[1::2], strict=True)
            if structure.location
        },
        weapons=equipment.weapons,
        move_cm=figures["move_cm"],
        move_heat=figures.get("move_heat", 0),
        jump_cm=jump_cm,
        jump_heat=figures.get("jump_heat", 0),
        dissipation=dissipation,
        ams_dice=system_count * standard().ams_dice,
        ams_heat=system_count * standard().ams_heat * design.body.is_mech,
        ams_mount=min(map(location_of, systems), default=None),
        shield_boxes=shield_boxes,
    )
    return Conversion(
        unit, (*moving, *armoured, price), (*equipment.notes, *reading_notes(design)), design.title
    )
