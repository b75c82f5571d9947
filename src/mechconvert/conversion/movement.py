"""Converting movement, heat and defence (§1.2)."""

import math
from collections.abc import Collection, Iterator

from mechconvert.classic.design import Design
from mechconvert.conversion.steps import RULING, Step, constant, divided, nearest, plus, scaled
from mechconvert.core.messages import message
from mechconvert.units.rulebook import standard
from mechconvert.units.terms import Trait


def movement_steps(design: Design, traits: Collection[Trait]) -> Iterator[Step]:
    """Move, jump, defence and dissipation, in the rulebook's order."""
    exact, words = scaled(design.walk_mp, "cm_per_mp")
    move = nearest(exact)
    yield Step("move_cm", words, move)
    heat = 0
    if design.body.is_mech:
        exact, words = divided(design.tons, "tons_per_move_heat")
        heat = math.ceil(exact)
        yield Step("move_heat", message("conversion.rounded-up", sum=words), heat)
    if design.jump_mp:
        exact, words = scaled(design.jump_mp, "cm_per_mp")
        yield _with_wings(Step("jump_cm", words, nearest(exact), RULING), "wing_jump_cm", traits)
    if design.jump_mp and design.body.is_mech:
        extra = int(constant("extra_jump_heat"))
        yield Step("jump_heat", message("conversion.sum", a=heat, b=extra), heat + extra)
    for pace, by in (("walk", "cm_per_walking_die"), ("run", "cm_per_running_die")):
        exact, words = divided(move, by)
        step = Step(f"defence.{pace}", words, nearest(exact))
        if Trait.ROTOR in traits:
            step = plus(step, standard().rotor_defence, "conversion.for-rotor", "1.2, 5.5")
        yield step
    if design.body.is_mech:
        exact, words = divided(design.heat_sunk, "heat_per_dissipation")
        yield _with_wings(Step("dissipation", words, nearest(exact)), "wing_dissipation", traits)


def _with_wings(step: Step, bonus: str, traits: Collection[Trait]) -> Step:
    if Trait.WINGS not in traits:
        return step
    return plus(step, int(constant(bonus)), "conversion.for-wings", "1.2, 5.5")
