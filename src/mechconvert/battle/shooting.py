"""The moves of an attack, from its first dice to the cubes on both sheets."""

from attrs import evolve

from mechconvert.battle.firing import Firing, is_idle
from mechconvert.battle.moves import Aim, Answer, Blow, Fire, Roll
from mechconvert.battle.position import Position
from mechconvert.battle.setup import Player
from mechconvert.battle.situations import clinger_on, leader, lenders, salvo_of
from mechconvert.battle.sums import GUARD_STAGES, Sum
from mechconvert.battle.turns import after_action
from mechconvert.combat import Outcome, Stage, UnitState, walk
from mechconvert.combat.rules import illegal
from mechconvert.combat.steps import Face
from mechconvert.units import Die, Keyword


def open_sum(position: Position) -> Sum | None:
    """The sum that the attack waits for, if its player does them."""
    firing = position.firing
    return firing.open_sum if firing and position.owner(firing.aim.unit).sums else None


def roller(position: Position) -> Player | None:
    """Whose dice, or whose choice of a weapon to lose, the battle waits for."""
    if position.risks:
        return position.owner(position.risks[0].unit)
    if not (firing := position.firing) or not (step := firing.walk.waiting):
        return None
    is_targets = step.stage in (*GUARD_STAGES, Stage.WEAPON_LOST)
    return position.owner(firing.aim.target if is_targets else firing.aim.unit)


def table_faces(roll: Roll) -> list[Face]:
    """A roll's faces, with numbers as numbers."""
    return [int(it) if it.isdecimal() and len(it) < 6 else it for it in roll.faces]


def begin(position: Position, fire: Fire) -> Position:
    """Declare an attack. We roll its first dice at once, unless its player has their own."""
    aim, salvo = fire.aim, salvo_of(position, fire)
    if not any(aimed.bursts for aimed in salvo.aims):
        raise illegal("battle.wrong.nothing-fires")
    if aim.blow and position.units[aim.unit].struck:
        raise illegal("battle.wrong.cannot-act", name=position.units[aim.unit].name)
    kinds = {volley.weapon for volley in salvo.volleys}
    if position.setup.is_brawl and len(kinds) > 1 and not aim.alpha_strike:
        raise illegal("battle.wrong.one-action")
    position = evolve(position, firing=Firing(aim, salvo, walk(salvo))).telling(
        "attacks",
        name=position.units[aim.unit].name,
        target=position.units[aim.target].name,
        facing=aim.facing.label,
        cover=aim.cover.label,
    )
    return position if position.owner(aim.unit).own_dice else roll(position, Roll())


def roll(position: Position, move: Roll) -> Position:
    """The attack's next dice."""
    firing = position.firing
    if firing is None or (firing.walk.waiting is None and not move.rest):
        raise illegal("battle.wrong.no-dice-due")
    if move.rest:
        firing = firing.finished(position.dice)
    elif open_sum(position):
        raise illegal("battle.wrong.sum-first")
    else:
        firing = evolve(firing, answered=len(firing.walk.steps))
        firing = firing.given(table_faces(move)) if move.faces else firing.handful(position.dice)
    return evolve(position, firing=firing, rolls=position.rolls + 1)


def answer(position: Position, move: Answer) -> Position:
    """Go on past a sum."""
    asked = open_sum(position)
    if asked is None or position.firing is None or move.number != asked.answer:
        raise illegal("battle.wrong.answer")
    return evolve(position, firing=evolve(position.firing, answered=asked.after))


def done(position: Position) -> Position:
    """Apply a rolled attack to every unit that it touched."""
    firing = position.firing
    if firing is None or (outcome := firing.walk.outcome) is None or open_sum(position):
        raise illegal("battle.wrong.finish-attack")
    aim, steps = firing.aim, (it for it in firing.walk.steps if not is_idle(it))
    position = evolve(position, firing=None).saying(*(it.sentence for it in steps), detail=True)
    name, target = position.units[aim.unit].name, position.units[aim.target]
    key = "damage" if outcome.damage else "miss"
    position = position.telling(key, name=name, target=target.name, count=outcome.damage)
    position = _attackers(position, firing, outcome)
    if outcome.target:
        is_new = outcome.target.shut_down and not target.state.shut_down
        stays = target.stays_down or (is_new and position.setup.is_brawl)
        position = position.changing(aim.target, state=outcome.target, stays_down=stays)
    if outcome.shielding and aim.shielded_by is not None:
        position = position.changing(aim.shielded_by, state=outcome.shielding)
    if outcome.clinger and (clinger := clinger_on(position, aim.target)) is not None:
        position = position.changing(clinger, state=outcome.clinger.state)
    if aim.clings_to:
        position = position.changing(aim.unit, clings=(aim.target, aim.clings_to))
    return position if aim.blow is Blow.EXPLOSION else after_action(position)


def _attackers(position: Position, firing: Firing, outcome: Outcome) -> Position:
    """The unit that leads the attack takes any jam; its squad only uses its weapons up."""
    aim, before, after = firing.aim, firing.salvo.situation.attacker.state, outcome.attacker
    if aim.blow is Blow.EXPLOSION or before is None or after is None:
        return position
    fired, target = after.resting - before.resting, position.units[aim.target].name
    is_shooting = any(volley.weapon.die is not Die.MELEE for volley in firing.salvo.volleys)
    for at in (aim.unit, *aim.squad):
        old = position.units[at].state
        state = after if at == aim.unit else _as_mate(old, fired, outcome.heat)
        state = evolve(
            state,
            resting=old.resting | fired,
            actions_spent=old.actions_spent,
            aimed_slowly=old.aimed_slowly or after.aimed_slowly,
        )
        state = state.aiming_at(target)[0] if is_shooting else state
        position = position.changing(at, state=state)
    position = position.changing(aim.unit, struck=position.units[aim.unit].struck or bool(aim.blow))
    return _actions_paid(position, aim, sum(it.actions.total for it in firing.salvo.volleys))


def _as_mate(state: UnitState, fired: frozenset[int], heat: int) -> UnitState:
    def having(keyword: Keyword) -> set[int]:
        return {at for at in fired if keyword in state.weapons[at].weapon.keywords}

    spent, stalled = having(Keyword.ONE_SHOT), having(Keyword.SLOW_RELOAD)
    return evolve(state.heated(heat), spent=state.spent | spent, stalled=state.stalled | stalled)


def _actions_paid(position: Position, aim: Aim, owed: int) -> Position:
    """Lent actions go first, as in the combat rules."""
    for at in (*lenders(position, aim), leader(position, aim)):
        state, paid = position.units[at].state, min(owed, position.actions(at)[0])
        state = evolve(state, actions_spent=state.actions_spent + paid)
        position, owed = position.changing(at, state=state), owed - paid
    return position
