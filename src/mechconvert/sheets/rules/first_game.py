"""The first game that the rules pages end with, and their worked example."""

from typing import NamedTuple

from attrs import frozen

from mechconvert.combat import Attacker, Salvo, Situation, Target, Volley, walk
from mechconvert.combat.steps import Step
from mechconvert.core.edition import Edition
from mechconvert.core.game_numbers import game_numbers
from mechconvert.units import Location, Pace, Unit, Weapon, moves
from mechconvert.units.catalog import Catalog


@frozen(kw_only=True)
class _Rolls:
    weapon: str
    cm: int
    damage: tuple[int, ...]
    defence: tuple[int, ...]
    location: tuple[str, ...]


@frozen(kw_only=True)
class FirstGameNumbers:
    """`catalog/first_game.toml`."""

    mechs: tuple[str, ...]
    apart_cm: int
    rounds: int
    minutes: int
    example: _Rolls


class Boxes(NamedTuple):
    """A location's boxes, and how many of them the example fills."""

    location: Location
    armour: int
    structure: int
    filled: int


class Example(NamedTuple):
    """One shot, as the engine played it. `heat` is that of the shot and of a walk."""

    attacker: Unit
    target: Unit
    weapon: Weapon
    cm: int
    steps: dict[str, Step]
    boxes: list[Boxes]
    heat: int


def first_game_numbers() -> FirstGameNumbers:
    """The figures of the first game."""
    return game_numbers("first_game", FirstGameNumbers)


def first_mechs() -> tuple[Unit, ...]:
    """Its two mechs, as the author has them."""
    return tuple(map(Catalog().unit, first_game_numbers().mechs))


def example(edition: Edition) -> Example:
    """The worked example. Its steps are by their `Stage`."""
    (attacker, target), rolls = first_mechs(), first_game_numbers().example
    weapon = next(row.card for row in attacker.weapons if row.card.id == rolls.weapon)
    situation = Situation(rolls.cm, Attacker(attacker), Target(target), edition=edition)
    salvo = Salvo(situation, [Volley(weapon)])
    steps = walk(salvo, [rolls.damage, rolls.defence, rolls.location]).steps
    boxes = [
        Boxes(
            step.location,
            target.locations[step.location].armour,
            target.locations[step.location].structure,
            step.armour + step.structure,
        )
        for step in steps
        if step.location and step.armour + step.structure
    ]
    heat = salvo.heat + moves(attacker)[Pace.WALK].heat
    by_stage = {step.stage.value: step for step in steps}
    return Example(attacker, target, weapon, rolls.cm, by_stage, boxes, heat)
