"""Moving, ending a turn, and the heat dice that either can call for."""

from collections.abc import Sequence

from attrs import evolve

from mechconvert.army.scenarios import Scenario
from mechconvert.battle.moves import Travel
from mechconvert.battle.position import Position, Risk
from mechconvert.combat import UnitState, end_turn, heat_dice
from mechconvert.combat.rules import illegal
from mechconvert.combat.state import require_pace
from mechconvert.combat.steps import Face, checked_faces
from mechconvert.units import Die, Pace, faces


def travel(position: Position, move: Travel) -> Position:
    """A unit's move. With MASC for a second turn, it waits for a heat die."""
    standing = position.unit(move.unit)
    if not (paces := position.paces(move.unit)):
        raise illegal("battle.wrong.cannot-move", name=standing.name)
    require_pace(standing.state.unit, move.pace, paces)
    if standing.state.risks_legs(move.pace):
        return evolve(position, risks=(Risk(move.unit, 1, move.pace),))
    return _moved(position, move.unit, move.pace, 0)


def after_action(position: Position) -> Position:
    """In a brawl, one action is a side's whole go."""
    return evolve(position, turns=position.turns.next()) if position.setup.is_brawl else position


def end_go(position: Position) -> Position:
    """End a side's turn, or pass. A unit that has not moved stood still."""
    setup, ending = position.setup, position.turns.ending(passed=True)
    key = "passes" if setup.is_brawl else "turn-ends"
    position = position.telling(key, name=setup.team(position.turns.side))
    for at, standing in enumerate(position.units):
        state = standing.state
        if state.is_out_of_action:  # Any explosion is over.
            position = position.changing(at, struck=True)
        elif setup.side_of(at) in ending:
            state = state if standing.moved else state.moved(Pace.STILL, 0)
            state = state.heated(state.unit.stealth_heat * standing.stealth)
            position = position.changing(at, state=state)
            if setup.house_rules and (count := heat_dice(state)):
                position = evolve(position, risks=(*position.risks, Risk(at, count)))
            else:
                position = _cooled(position, at, ())
    return _next_go(position)


def take_risk(position: Position, given: Sequence[Face]) -> Position:
    """Roll the heat dice that are due, or take their faces from the table."""
    risk, dice = position.risks[0], position.dice
    given = given or [dice.choice(faces(Die.HEAT)) for _ in range(risk.dice)]
    flames = checked_faces(given, [Die.HEAT] * risk.dice, position.setup.edition)
    position = evolve(position, risks=position.risks[1:], rolls=position.rolls + 1, flames=flames)
    if risk.pace is None:
        return _next_go(_cooled(position, risk.unit, flames))
    name = position.units[risk.unit].name
    position = position.telling("masc-hurts" if flames[0] else "masc-holds", name=name)
    return _moved(position, risk.unit, risk.pace, flames[0])


def _moved(position: Position, unit: int, pace: Pace, flame: int) -> Position:
    standing = position.units[unit]
    clings = standing.clings if pace is Pace.STILL else None
    position = position.changing(
        unit, state=standing.state.moved(pace, flame), moved=True, clings=clings
    )
    position = position.telling(f"pace.{pace}", name=standing.name)
    return position if pace is Pace.STILL else after_action(position)


def _cooled(position: Position, unit: int, flames: Sequence[int]) -> Position:
    standing = position.units[unit]
    state: UnitState = standing.state.turn_ended()
    if position.setup.house_rules:
        ended = end_turn(standing.state, flames, actions=position.actions(unit)[0])
        position, state = position.saying(*ended.sentences), ended.state
    elif shed := standing.state.heat - state.heat:
        position = position.telling("sheds", name=standing.name, count=shed, heat=state.heat)
    state = evolve(state, shut_down=state.shut_down or standing.stays_down)
    fresh = {"moved": False, "struck": False, "stays_down": False, "waiting": state.resting}
    return position.changing(unit, state=state, **fresh)


def _next_go(position: Position) -> Position:
    if position.risks:
        return position
    turns = position.turns
    asks = position.setup.scenario is Scenario.METAL_WAVE and bool(turns.ending(passed=True))
    return evolve(position, turns=turns.next(passed=True), asks=asks)
