"""Battle armour, platoons and ProtoMechs into one base each. The rule is ours, not the author's."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from attrs import evolve

from mechconvert.classic.design import Body, Design, Motive
from mechconvert.conversion.formulas import formulas
from mechconvert.conversion.from_file import reading_notes
from mechconvert.conversion.infantry_cost import base_cost_step
from mechconvert.conversion.infantry_rules import rules
from mechconvert.conversion.infantry_weapons import (
    Arms,
    Cards,
    gun_arms,
    note,
    platoon_arms,
    protomech_arms,
    suit_arms,
)
from mechconvert.conversion.notes import Note, Outcome
from mechconvert.conversion.steps import RULING, Step, divided, nearest, scaled
from mechconvert.core.messages import Message, message
from mechconvert.units.terms import Kind, Location, Trait
from mechconvert.units.unit import Boxes, Defence, Unit


class _Base(NamedTuple):
    """What one of the four rules makes. `gear` has the trait that each kind of item would give."""

    steps: list[Step]
    arms: Arms
    silhouette: str
    traits: tuple[Trait, ...] = ()
    gear: Mapping[str, Trait] = {}
    runs: bool = False
    bases: int = 1


def convert_infantry(
    design: Design, cards: Cards
) -> tuple[Unit, tuple[Step, ...], tuple[Note, ...]]:
    """One base, the steps that gave its figures, and what became of its equipment."""
    platoon = _field_gun if design.troops.field_guns else _platoon
    rule = {Body.BATTLE_ARMOUR: _suit, Body.PROTOMECH: _protomech}.get(design.body, platoon)
    base = rule(design, cards)
    figures = {step.figure: step.result for step in base.steps}
    carried = (base.gear.get(item.name) for item in base.arms.others if item.known)
    traits = {Trait.INFANTRY, *base.traits, *filter(None, carried)}
    unit = Unit(
        name=design.name,
        classic=design.name,
        kind=Kind.INFANTRY,
        tons=int(design.tons) if design.tons.denominator == 1 else float(design.tons),
        cost=1,
        cost_estimated=True,
        house_rule=True,
        silhouette=base.silhouette,
        traits=tuple(trait for trait in Trait if trait in traits),
        move_cm=figures["move_cm"],
        motorised=base.runs,
        jump_cm=figures.get("jump_cm", 0),
        defence=Defence(figures.get("defence.walk", 0), figures.get("defence.run")),
        locations={Location.BODY: Boxes(figures["structure"])} if "structure" in figures else {},
        weapons=base.arms.rows,
    )
    price = base_cost_step(unit)
    notes = (*_notes(base), *reading_notes(design))
    return evolve(unit, cost=price.result), (*base.steps, price), notes


def _notes(base: _Base) -> list[Note]:
    notes: list[Note] = []
    if base.bases > 1:
        words = message("infantry.note.bases", bases=base.bases)
        notes.append(Note(Outcome.APPROXIMATED, "bases", words))
    notes += base.arms.notes
    for item in base.arms.others:
        if item.known and (trait := base.gear.get(item.name)):
            notes.append(note(Outcome.CONVERTED, "becomes", item, to=trait.label))
        else:
            notes.append(
                note(Outcome.NO_COUNTERPART, "left-out" if item.known else "unknown", item)
            )
    return list({(each.item, each.message.key): each for each in notes}.values())


def _suit(design: Design, cards: Cards) -> _Base:
    suits, weight = rules().suits, design.troops.weight_class
    gear = {**rules().traits, "Myomer Booster": Trait.ANTI_PERSONNEL}
    if weight <= suits.heaviest_can_opener and not design.troops.four_legs:
        gear["Battle Claw"] = Trait.CAN_OPENER
    is_boosted = any(item.name == "Myomer Booster" for item in design.equipment)
    extra = suits.booster_mp[weight] * is_boosted
    exact, words = scaled(design.walk_mp + extra, formulas().cm_per_mp)
    if is_boosted:
        words = message("infantry.boosted", mp=design.walk_mp, extra=extra, sum=words)
    steps = [_step("move_cm", exact, words, rules().least_move_cm)]
    if design.jump_mp:
        exact, words = scaled(design.jump_mp - suits.unused_jump_mp, formulas().cm_per_mp)
        words = message("infantry.less-mp", mp=design.jump_mp, less=suits.unused_jump_mp, sum=words)
        steps.append(_step("jump_cm", exact, words, rules().least_move_cm))
    steps.append(_step("defence.walk", suits.defence[weight], message(f"infantry.weight.{weight}")))
    arms, bases = suit_arms(design, cards), design.troops.soldiers
    return _Base(steps, arms, "battle-armour", (Trait.ENTRENCH,), gear, bases=bases)


def _platoon(design: Design, cards: Cards) -> _Base:
    kind = rules().platoons[design.motive or Motive.FOOT]
    move = _step("move_cm", *scaled(kind.mp, formulas().cm_per_mp), rules().least_move_cm)
    steps = [move]
    if kind.jump_cm:
        steps.append(_step("jump_cm", kind.jump_cm, message("infantry.jump-troops")))
    steps.append(_step("defence.walk", *divided(move.result, formulas().cm_per_walking_die), 1))
    bases = nearest(Fraction(design.troops.soldiers, rules().soldiers_per_base))
    arms = platoon_arms(design, cards)
    return _Base(steps, arms, kind.silhouette, kind.traits, runs=kind.runs, bases=bases)


def _field_gun(design: Design, cards: Cards) -> _Base:
    guns, words = rules().field_guns, message("infantry.towed")
    steps = [_step("move_cm", guns.move_cm, words), _step("structure", guns.boxes, words)]
    bases = design.troops.field_guns[0].pieces
    return _Base(steps, gun_arms(design, cards), "gun", (Trait.TOW_HITCH,), bases=bases)


def _protomech(design: Design, cards: Cards) -> _Base:
    book, protomechs = formulas(), rules().protomechs
    move = _step("move_cm", *scaled(design.walk_mp, book.cm_per_mp))
    steps = [move]
    if design.jump_mp:
        steps.append(_step("jump_cm", *scaled(design.jump_mp, book.cm_per_mp)))
    armour, by = sum(design.armour.values()), protomechs.points_per_ton
    exact, words = scaled(armour + by * design.tons, book.boxes_per_point)
    words = message("infantry.points", armour=armour, by=by, tons=design.tons, sum=words)
    steps += (
        _step("defence.walk", *divided(move.result, book.cm_per_walking_die)),
        _step("defence.run", *divided(move.result, book.cm_per_running_die)),
        _step("structure", exact, words, protomechs.least_boxes),
    )
    return _Base(steps, protomech_arms(design, cards), "protomech", (), rules().traits, runs=True)


def _step(figure: str, exact: Fraction | int, words: Message, least: int = 0) -> Step:
    result = nearest(Fraction(exact))
    if result < least:
        result, words = least, message("conversion.at-least", sum=words, least=least)
    return Step(figure, words, result, RULING, Location.BODY if figure == "structure" else None)
