"""Who has won (§8.2), and what the table must be asked about the Metal Wave's objective."""

from attrs import evolve, frozen

from mechconvert.army.scenarios import Scenario
from mechconvert.battle.moves import Objective, Report
from mechconvert.battle.position import Position
from mechconvert.combat import UnitState, victory
from mechconvert.combat.battle import Sides
from mechconvert.combat.rules import illegal
from mechconvert.core.messages import Message, message


@frozen
class Finish:
    """The side that won, or None for a draw, and why."""

    winner: int | None
    sentence: Message


def finish(position: Position) -> Finish | None:
    """The result, if the battle is over. Correcting what decided it lets play go on."""
    setup = position.setup
    if declared := position.declared:
        return _won(position, declared.winner, "drawn" if declared.winner is None else "declared")
    if position.firing or position.risks:
        return None
    if by_scenario := _by_scenario(position):
        return by_scenario
    time_is_up = position.turns.round > position.round
    if setup.scenario is Scenario.METAL_WAVE and (position.asks or not time_is_up):
        return None
    now = tuple(standing.state for standing in position.units)
    won = victory(_sides(position, setup.states), _sides(position, now), time_is_up=time_is_up)
    if won and won.by_points and setup.first_game:
        return _by_damage(position, _sides(position, now))
    return Finish(won.winner, won.sentence([setup.team(0), setup.team(1)])) if won else None


def report(position: Position, move: Report) -> Position:
    """The fallen of the wave return in its turn; or at once, when the objective is let go."""
    setup = position.setup
    if setup.scenario is not Scenario.METAL_WAVE:
        raise illegal("battle.wrong.no-such")
    wave, turns = 1 - setup.defender, position.turns
    is_its_turn = position.asks and (not turns.goes if setup.is_brawl else turns.side == wave)
    is_let_go = position.objective is Objective.HELD
    if move.objective is not position.objective:
        position = position.saying(move.objective.label)
    position = evolve(position, objective=move.objective, asks=False)
    if move.objective is Objective.NOBODY and (is_its_turn or is_let_go):
        fresh = Position.at_start(setup).units
        for at in sorted(set(setup.on_side(wave)) - set(position.in_action(wave))):
            units = (*position.units[:at], fresh[at], *position.units[at + 1 :])
            position = evolve(position, units=units).telling("returns", name=fresh[at].name)
    return position


def _by_scenario(position: Position) -> Finish | None:
    setup = position.setup
    defender, attacker = setup.defender, 1 - setup.defender
    if setup.scenario is Scenario.VIP:
        if set(setup.vips) - set(position.in_action(defender)):
            return _won(position, attacker, "vip-lost")
        if not position.in_action(attacker):
            return _won(position, defender, "vip-safe")
    if setup.scenario is Scenario.METAL_WAVE:
        if position.objective is Objective.REACHED:
            return _won(position, attacker, "wave-arrives")
        if not position.in_action(defender):
            return _won(position, attacker, "wave-destroys")
        is_held = position.objective is Objective.HELD and not position.asks
        if is_held and not position.in_action(attacker):
            return _won(position, defender, "wave-stopped")
    return None


def _by_damage(position: Position, sides: Sides) -> Finish:
    """The printed first game's ending: fewer damage cubes win."""
    cubes = [sum(map(_cubes, side)) for side in sides]
    least, most = sorted(cubes)
    winner = None if least == most else cubes.index(least)
    key = "battle.won.same-damage" if winner is None else "battle.won.less-damage"
    told = message(key, name=position.setup.team(winner or 0), least=least, most=most)
    return Finish(winner, message("house.marked", text=told))


def _cubes(state: UnitState) -> int:
    return sum(state.armour_lost.values()) + sum(state.structure_lost.values())


def _won(position: Position, winner: int | None, why: str) -> Finish:
    return Finish(winner, message(f"battle.won.{why}", name=position.setup.team(winner or 0)))


def _sides(position: Position, states: tuple[UnitState, ...]) -> Sides:
    first, second = ([states[at] for at in position.setup.on_side(side)] for side in (0, 1))
    return first, second
