"""Converting movement, heat and defence (§1.2)."""

import math
from collections.abc import Collection, Iterator
from functools import cache

from mechconvert.classic.design import Design
from mechconvert.conversion.formulas import formulas
from mechconvert.conversion.steps import RULING, Step, divided, nearest, plus, scaled
from mechconvert.core.messages import message
from mechconvert.units.rulebook import standard
from mechconvert.units.terms import Trait
from mechconvert.units.unit import MOST_DICE


def movement_steps(design: Design, traits: Collection[Trait]) -> Iterator[Step]:
    """Move, jump, defence and dissipation, in the rulebook's order."""
    is_mech, has_wings = design.body.is_mech, Trait.WINGS in traits
    move = _move(design.walk_mp)
    yield move
    if is_mech:
        yield _move_heat(int(design.tons))
    if design.jump_mp:
        yield _jump(design.jump_mp, has_wings)
    if design.jump_mp and is_mech:
        heat, extra = _move_heat(int(design.tons)).result, formulas().extra_jump_heat
        yield Step("jump_heat", message("conversion.sum", a=heat, b=extra), heat + extra)
    yield _defence("walk", formulas().cm_per_walking_die, move.result, Trait.ROTOR in traits)
    yield _defence("run", formulas().cm_per_running_die, move.result, Trait.ROTOR in traits)
    if is_mech:
        yield _dissipation(design.heat_sunk, has_wings)


# Each is remembered: thousands of units share a few values, and exact fractions are slow.
@cache
def _move(mp: int) -> Step:
    exact, words = scaled(mp, formulas().cm_per_mp)
    return Step("move_cm", words, nearest(exact))


@cache
def _move_heat(tons: int) -> Step:
    exact, words = divided(tons, formulas().tons_per_move_heat)
    return Step("move_heat", message("conversion.rounded-up", sum=words), math.ceil(exact))


@cache
def _jump(mp: int, has_wings: bool) -> Step:
    step = _move(mp)._replace(figure="jump_cm", section=RULING)
    return _with_wings(step, formulas().wing_jump_cm) if has_wings else step


@cache
def _defence(pace: str, by: float, move_cm: int, has_rotor: bool) -> Step:
    exact, words = divided(move_cm, by)
    step = Step(f"defence.{pace}", words, nearest(exact))
    if has_rotor:
        step = plus(step, standard().rotor_defence, "conversion.for-rotor")
    if step.result <= MOST_DICE:
        return step
    words = message("conversion.at-most", sum=step.calculation, most=MOST_DICE)
    return Step(step.figure, words, MOST_DICE, RULING)


@cache
def _dissipation(heat_sunk: int, has_wings: bool) -> Step:
    exact, words = divided(heat_sunk, formulas().heat_per_dissipation)
    step = Step("dissipation", words, nearest(exact))
    return _with_wings(step, formulas().wing_dissipation) if has_wings else step


def _with_wings(step: Step, bonus: int) -> Step:
    return plus(step, bonus, "conversion.for-wings")
