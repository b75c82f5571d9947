"""From an aim in a battle to the situation and the salvo that the combat rules take."""

from attrs import evolve

from mechconvert.battle.moves import Aim, Blow, Fire, Group
from mechconvert.battle.position import Position
from mechconvert.combat import (
    ASSAULT,
    EXPLOSION,
    RAM,
    STRIKE,
    Attacker,
    Clinger,
    Salvo,
    Situation,
    Support,
    Target,
    Volley,
    defending_pace,
)
from mechconvert.combat.arsenal import unmounted
from mechconvert.combat.rules import MOST_IN_A_GROUP, MOST_LENT_ACTIONS, illegal
from mechconvert.units import Edition, Location, Pace, Trait, Weapon

BLOWS = {Blow.STRIKE: STRIKE, Blow.RAM: RAM, Blow.ASSAULT: ASSAULT, Blow.EXPLOSION: EXPLOSION}
_GUARDS = {Trait.AMS, Trait.ECM}
_GUIDES = {Trait.TAG, Trait.LIGHT_TAG, Trait.ACTIVE_PROBE, Trait.COMMAND}


def explodes(position: Position, unit: int) -> bool:
    """Whether a unit went up with explosive cargo this turn, and so hurts those around it."""
    standing = position.unit(unit)
    is_loaded = Trait.EXPLOSIVE_CARGO in standing.state.unit.traits
    return is_loaded and standing.state.is_destroyed and not standing.struck


def targets(position: Position, unit: int) -> tuple[int, ...]:
    """Whom a unit can attack. Clinging infantry is hit only through its host."""
    enemy = 1 - position.setup.side_of(unit)
    sides = (enemy, 1 - enemy) if explodes(position, unit) else (enemy,)
    found = (at for side in sides for at in position.in_action(side))
    return tuple(at for at in found if not position.units[at].clings)


def helpers(position: Position, unit: int, target: int) -> tuple[int, ...]:
    """The units whose equipment would count in this attack, if they are near enough."""
    others = (at for at in range(len(position.units)) if at not in (unit, target))
    return tuple(at for at in others if equipment(position, unit, at))


def equipment(position: Position, attacker: int, helper: int) -> tuple[Trait, ...]:
    """What a unit has that guides a friend's attack, or guards against an enemy's."""
    state, side_of = position.units[helper].state, position.setup.side_of
    counts = _GUIDES if side_of(helper) == side_of(attacker) else _GUARDS
    return tuple(it for it in state.unit.traits if it in counts and state.is_active)


def squad_mates(position: Position, unit: int) -> tuple[int, ...]:
    """The units that can join their fire to this one's (§6)."""
    own = position.setup.pieces[unit]
    if own.squad is None or own.unit.is_infantry:
        return ()
    return tuple(
        at
        for at, piece in enumerate(position.setup.pieces)
        if (piece.player, piece.squad) == (own.player, own.squad)
        and at != unit
        and piece.unit == own.unit
        and position.units[at].state.is_active
    )


def shields(position: Position, target: int) -> tuple[int, ...]:
    """The target's friends that stand still, and so can give it cover (2026, §2.3.7)."""
    if position.setup.edition is not Edition.Y2026:
        return ()
    friends = position.in_action(position.setup.side_of(target))
    still = (at for at in friends if position.units[at].state.pace in (None, Pace.STILL))
    return tuple(at for at in still if at != target and not position.units[at].clings)


def holds(position: Position, unit: int, target: int) -> tuple[Location, ...]:
    """The target's locations that infantry with a can opener could cling to (2026, §5.5)."""
    own, host = position.units[unit].state.unit, position.units[target].state
    climbs = own.is_infantry and Trait.CAN_OPENER in own.traits
    if not climbs or position.setup.edition is not Edition.Y2026:
        return ()
    if host.unit.is_infantry or Trait.ROTOR in host.unit.traits:
        return ()
    return tuple(at for at in host.unit.locations if not host.has_lost(at))


def clinger_on(position: Position, host: int) -> int | None:
    """The infantry that clings to a unit."""
    clinging = ((at, it.clings) for at, it in enumerate(position.units))
    return next((at for at, clings in clinging if clings and clings[0] == host), None)


def lenders(position: Position, aim: Aim) -> tuple[int, ...]:
    """The command units that lend the attacker their pilot actions."""
    side = position.setup.side_of(aim.unit)
    friends = (at for at in aim.helpers if position.setup.side_of(at) == side)
    return tuple(at for at in friends if Trait.COMMAND in position.units[at].state.unit.traits)


def leader(position: Position, aim: Aim) -> int:
    """Whose pilot actions an attack spends."""
    firing = (aim.unit, *aim.squad)
    return next((at for at in firing if position.setup.pieces[at].leader), aim.unit)


def situation_of(position: Position, aim: Aim) -> Situation:
    """The weapons that are not chosen, or that a squad mate cannot fire, are at rest in it."""
    _check(position, aim)
    target, clinger = position.units[aim.target], clinger_on(position, aim.target)
    clings = None if clinger is None or clinger == aim.unit else position.units[clinger]
    near = (position.units[at].state for at in aim.helpers if not _is_friend(position, aim, at))
    return Situation(
        aim.cm,
        _attacker(position, aim),
        Target(
            target.state,
            pace=defending_pace(target.state),
            cover=aim.cover,
            facing=aim.facing,
            stealth=target.stealth,
            unseen=aim.unseen,
            support=sum((Support.of(each, to_friend=0) for each in near), Support()),
            shielded_by=None if aim.shielded_by is None else position.units[aim.shielded_by].state,
            clinger=Clinger(clings.state, clings.clings[1]) if clings and clings.clings else None,
        ),
        edition=position.setup.edition,
        house_rules=position.setup.house_rules,
    )


def salvo_of(position: Position, fire: Fire) -> Salvo:
    """The salvo that a move fires."""
    aim = fire.aim
    situation, weapons = situation_of(position, aim), position.units[aim.unit].state.weapons

    def volley(group: Group) -> Volley:
        if aim.blow:
            weapon: Weapon = BLOWS[aim.blow]
        elif group.weapon is not None and 0 <= group.weapon < len(weapons):
            weapon = unmounted(weapons[group.weapon].weapon)
        else:
            raise illegal("battle.wrong.no-such")
        together, actions = group.concentrated, group.actions
        return Volley(
            weapon, group.count, shots=group.shots, concentrated=together, actions=actions
        )

    return Salvo(situation, [*map(volley, fire.groups)], alpha_strike=aim.alpha_strike)


def _is_friend(position: Position, aim: Aim, other: int) -> bool:
    return position.setup.side_of(other) == position.setup.side_of(aim.unit)


def _check(position: Position, aim: Aim) -> None:
    name = position.unit(aim.unit).name
    is_blast = aim.blow is Blow.EXPLOSION
    if not (explodes(position, aim.unit) if is_blast else position.may_act(aim.unit)):
        raise illegal("battle.wrong.cannot-act", name=name)
    if aim.target not in targets(position, aim.unit):
        raise illegal("battle.wrong.no-target", name=position.unit(aim.target).name)
    for named, allowed in (
        (aim.helpers, helpers(position, aim.unit, aim.target)),
        (aim.squad, squad_mates(position, aim.unit)),
        (() if aim.shielded_by is None else (aim.shielded_by,), shields(position, aim.target)),
    ):
        if len(set(named) & set(allowed)) < len(named):
            raise illegal("battle.wrong.no-such")


def _attacker(position: Position, aim: Aim) -> Attacker:
    standing, members = position.units[aim.unit], [position.units[at] for at in aim.squad]
    state, chief = standing.state, leader(position, aim)
    held = {
        index
        for index in range(len(state.weapons))
        if (aim.weapons is not None and index not in aim.weapons)
        or not all(each.state.can_fire(index) for each in members)
    }
    state = evolve(
        state,
        resting=state.resting | held,
        actions_spent=position.units[chief].state.actions_spent,
        # Slow aim forbids a run that is yet to come, and not one that is over.
        aimed_slowly=state.aimed_slowly and not standing.moved,
    )
    paces = [it.state.pace for it in (standing, *members) if it.moved and it.state.pace]
    paces = [pace for pace in paces if pace in state.paces]
    friends = (position.units[at].state for at in aim.helpers if _is_friend(position, aim, at))
    lent = sum(position.actions(at)[0] for at in lenders(position, aim))
    name = position.units[aim.target].name
    return Attacker(
        state,
        pace=max(paces, key=lambda pace: pace.is_running, default=Pace.STILL),
        pilot=position.setup.pieces[chief].rank,
        squad=1 + len(members),
        bearing=aim.bearing,
        support=sum(
            (Support.of(each, to_enemy=0) for each in friends),
            Support(actions=min(lent, MOST_LENT_ACTIONS)),
        ),
        disruptive=aim.disruptive,
        target_number=min(
            max(it.state.aiming_at(name)[1] for it in (standing, *members)), MOST_IN_A_GROUP
        ),
        bases_in_range=aim.bases_in_range,
        clings_to=aim.clings_to,
        clinging=standing.clings == (aim.target, aim.clings_to),
    )
