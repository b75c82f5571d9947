"""Changes by hand. The table is always right, so only what a sheet cannot show is refused."""

from attrs import evolve

from mechconvert.battle.moves import Correct, Figure, Mark, SetPace, SetTurn, SetWeapon, WeaponState
from mechconvert.battle.position import Position
from mechconvert.combat import Turns
from mechconvert.combat.rules import illegal
from mechconvert.combat.state import require_pace
from mechconvert.core.messages import message
from mechconvert.units import Location, moves

MOST_HEAT = 999


def mark(position: Position, move: Mark) -> Position:
    """Mark or clear a box."""
    standing = position.unit(move.unit)
    if standing.state.unit.is_infantry and move.location:
        raise illegal("battle.wrong.no-such")
    if not 0 <= move.box < len(standing.boxes(move.track, move.location)):
        raise illegal("battle.wrong.no-such")
    after = standing.marking(move.track, move.location, move.box, move.marked)
    where = (move.track.label, *([move.location.label] if move.location else []))
    position = position.changing(move.unit, state=after.state, order=after.order)
    return position.telling("marked" if move.marked else "cleared", name=after.name, where=where)


def most(position: Position, unit: int, figure: Figure) -> int:
    """The highest that a unit's figure can be set to."""
    standing = position.unit(unit)
    kind = standing.state.unit
    return {
        Figure.HEAT: MOST_HEAT * kind.has_heat,
        Figure.BASES: position.setup.states[unit].bases,
        Figure.WOUNDS: (standing.state.boxes_per_base - 1) * kind.is_infantry,
        Figure.ACTIONS: position.actions(unit)[1],
        Figure.CLINGING: 0,
    }.get(figure, 1)


def correct(position: Position, move: Correct) -> Position:
    """Set a figure."""
    unit, value = move.unit, move.value
    if not 0 <= value <= (high := most(position, unit, move.figure)):
        raise illegal("battle.wrong.figure", most=high)
    standing = position.units[unit]
    state = standing.state
    match move.figure:
        case Figure.HEAT:
            state = evolve(state, heat=value)
        case Figure.BASES:
            state = evolve(state, bases=value)
        case Figure.WOUNDS if state.unit.is_infantry:
            state = evolve(state, structure_lost={Location.BODY: value} if value else {})
        case Figure.ACTIONS:
            state = evolve(state, actions_spent=high - value)
        case Figure.SHUT_DOWN:
            state = evolve(state, shut_down=bool(value))
            position = position.changing(unit, stays_down=False)
        case Figure.DESTROYED:
            state = evolve(state, wrecked=bool(value), downed=False)
        case Figure.STEALTH:
            position = position.changing(unit, stealth=bool(value))
        case Figure.CLINGING:
            position = position.changing(unit, clings=None)
    answer = message("battle.yes" if value else "battle.no")
    told = message(f"battle.set.{move.figure}", name=standing.name, count=value, answer=answer)
    return position.changing(unit, state=state).saying(told)


def set_weapon(position: Position, move: SetWeapon) -> Position:
    """Set a weapon's state. One that went with its location comes back with that."""
    standing = position.unit(move.unit)
    state, wanted = standing.state, move.state
    if not 0 <= move.weapon < len(state.weapons) or wanted is WeaponState.LOST:
        raise illegal("battle.wrong.no-such")

    def among(indexes: frozenset[int], *states: WeaponState) -> frozenset[int]:
        return indexes | {move.weapon} if wanted in states else indexes - {move.weapon}

    state = evolve(
        state,
        spent=among(state.spent, WeaponState.SPENT),
        stalled=among(state.stalled, WeaponState.JAMMED),
        resting=among(state.resting, WeaponState.FIRED, WeaponState.JAMMED, WeaponState.WAITING),
    )
    waiting = among(standing.waiting, WeaponState.WAITING)
    weapon = state.weapons[move.weapon].weapon.label
    position = position.changing(move.unit, state=state, waiting=waiting)
    return position.telling("weapon", name=standing.name, weapon=weapon, state=wanted.label)


def set_pace(position: Position, move: SetPace) -> Position:
    """Change a pace. If it is this turn's, its heat changes with it."""
    standing = position.unit(move.unit)
    state, known = standing.state, moves(standing.state.unit)
    if move.pace:
        require_pace(state.unit, move.pace, tuple(known))
    if standing.moved and state.pace:
        change = (known[move.pace].heat if move.pace else 0) - known[state.pace].heat
        state = state.heated(max(change, -state.heat))
    state = evolve(state, pace=move.pace or state.pace)
    position = position.changing(move.unit, state=state, moved=standing.moved and bool(move.pace))
    if move.pace is None:
        return position.telling("unmoved", name=standing.name)
    return position.telling("repaced", name=standing.name, pace=move.pace.label)


def set_turn(position: Position, move: SetTurn) -> Position:
    """Say whose go it is. Nobody sheds heat, and a battle that was declared over goes on."""
    old = position.turns
    turns = Turns(mode=old.mode, first=old.first, round=move.round, goes=move.side ^ old.first)
    position = evolve(position, turns=turns, rounds=move.rounds, declared=None)
    return position.telling("turn-set", round=move.round, name=position.setup.team(move.side))
