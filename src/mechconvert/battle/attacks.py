"""Before an attack: the distances that matter, what can fire, and the odds."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise
from random import Random

from attrs import evolve, frozen

from mechconvert.battle.moves import Aim, Blow, Fire, Group
from mechconvert.battle.position import Position
from mechconvert.battle.situations import BLOWS, explodes, salvo_of, situation_of
from mechconvert.combat import (
    Actions,
    IllegalActionError,
    Odds,
    Salvo,
    Situation,
    Unfired,
    Volley,
    heat_dice,
    plan,
    roll,
    spend_actions,
    unfired,
)
from mechconvert.combat.arsenal import ready_weapons
from mechconvert.combat.rules import rules
from mechconvert.core.messages import Message
from mechconvert.units import Die, Trait, Weapon


@frozen
class Choice:
    """Identical weapons that can fire, by index, with the `odds` of those `chosen`, or of all."""

    weapon: Weapon
    indexes: tuple[int, ...]
    chosen: tuple[int, ...]
    odds: Odds


@frozen(kw_only=True)
class Sights:
    """An attack as it would be. Play `fire` to make it; it is None while nothing would fire.

    `heat` is the attacker's afterwards, and `heat_dice` what it would roll if its turn then ended.
    """

    choices: tuple[Choice, ...]
    blows: tuple[Blow, ...]
    unfired: tuple[Unfired, ...]
    aim: Aim
    fire: Fire | None
    odds: Odds
    heat: int
    heat_dice: int

    @property
    def actions(self) -> int:
        """The pilot actions that it spends."""
        return sum(volley.actions.total for volley in self.odds.salvo.volleys)

    @property
    def rules(self) -> tuple[tuple[Weapon, tuple[Message, ...]], ...]:
        """Each volley's weapon, and every rule that changes its dice."""
        volleys = self.odds.volleys
        return tuple((it.volley.weapon, tuple(m.message for m in it.modifiers)) for it in volleys)


def distances(position: Position, unit: int) -> tuple[tuple[int, int], ...]:
    """The stretches, in cm, within which a unit's attack is the same. The first is contact."""
    state, reach = position.unit(unit).state, rules()
    if explodes(position, unit):
        return ((0, reach.explosion_cm),)
    ready = (it.weapon for at, it in enumerate(state.weapons) if state.can_fire(at))
    edges = {cm for weapon in ready for band in weapon.bands if band.dice for cm in band[:2]}
    electronics = {
        Trait.ECM: reach.ecm_cm,
        Trait.ACTIVE_PROBE: reach.probe_cm,
        Trait.TAG: reach.tag_cm,
        Trait.LIGHT_TAG: reach.light_tag_cm,
    }
    farthest = max(edges, default=0)
    edges |= {cm for it, cm in electronics.items() if it in state.unit.traits and cm < farthest}
    return tuple(pairwise(sorted({0, reach.contact_cm, *edges})))


def can_attack(position: Position, unit: int) -> bool:
    """Whether a unit has anything left to attack with."""
    standing = position.units[unit]
    state = standing.state
    has_blow = state.unit.has_heat or Trait.CAN_OPENER in state.unit.traits
    is_armed = any(map(state.can_fire, range(len(state.weapons))))
    is_ready = position.may_act(unit) and (is_armed or (has_blow and not standing.struck))
    return is_ready or explodes(position, unit)


def sights(position: Position, aim: Aim) -> Sights:
    """What an aim can fire, and the odds of what is chosen: in a brawl, one kind of weapon."""
    if explodes(position, aim.unit):
        aim = evolve(aim, blow=Blow.EXPLOSION, squad=(), alpha_strike=False, keeps_actions=True)
    whole = situation_of(position, evolve(aim, weapons=None))
    is_one_action = position.setup.is_brawl and not aim.alpha_strike
    everything, ready = _planned(whole, aim, together=is_one_action), ready_weapons(whole.attacker)
    reaching = {it.weapon: ready[it.weapon] for it in everything.volleys if it.weapon in ready}
    blows = _blows(position, aim, whole)
    if aim.blow not in blows:
        is_only_way = blows and not reaching and aim.weapons is None
        aim = evolve(aim, blow=blows[0] if is_only_way else None)
    wanted = _advised(position, aim, whole, reaching) if aim.weapons is None else aim.weapons
    chosen = {it: [at for at in found if at in wanted] for it, found in reaching.items()}
    chosen = {it: found for it, found in chosen.items() if found and not aim.blow}
    if is_one_action and chosen:
        best = max(chosen, key=lambda weapon: _worth(everything, weapon))
        chosen = {best: chosen[best]}
    aim = evolve(aim, weapons=tuple(sorted(at for found in chosen.values() for at in found)))
    fire = _fire(position, aim, chosen)
    salvo, state = salvo_of(position, fire), position.units[aim.unit].state
    after = state.heated(salvo.weapon_heat)
    stealth = state.unit.stealth_heat * position.units[aim.unit].stealth
    return Sights(
        choices=tuple(
            Choice(
                weapon,
                tuple(found),
                tuple(chosen.get(weapon, ())),
                _odds_of(salvo if weapon in chosen else everything, weapon),
            )
            for weapon, found in reaching.items()
        ),
        blows=blows,
        unfired=() if aim.blow is Blow.EXPLOSION else tuple(unfired(everything)),
        aim=fire.aim,
        fire=fire if any(aimed.bursts for aimed in salvo.aims) else None,
        odds=Odds(salvo),
        heat=after.heat,
        heat_dice=heat_dice(after.heated(stealth)) if position.setup.house_rules else 0,
    )


def _planned(situation: Situation, aim: Aim, *, together: bool = False) -> Salvo:
    concentrate = False if aim.apart else together or aim.together or None
    salvo = plan(situation, concentrate=concentrate, alpha_strike=aim.alpha_strike)
    volleys = [evolve(it, actions=Actions()) for it in salvo.volleys]
    if aim.single_shots:
        singles = (evolve(it, shots=it.count) for it in volleys)
        volleys = [it for it in singles if Salvo(situation, [it]).aims[0].bursts]
    elif not aim.keeps_actions:
        return salvo
    volleys = volleys if aim.keeps_actions else spend_actions(situation, volleys)
    return evolve(salvo, volleys=volleys)


def _fire(position: Position, aim: Aim, chosen: dict[Weapon, list[int]]) -> Fire:
    is_one_action = position.setup.is_brawl and not aim.alpha_strike
    if is_one_action and aim.apart:
        aim = evolve(aim, weapons=(aim.weapons or ())[:1], squad=())
    situation = situation_of(position, aim)
    if aim.blow:
        volleys = [Volley(BLOWS[aim.blow])]
        volleys = volleys if aim.keeps_actions else spend_actions(situation, volleys)
        return Fire(aim, (Group(actions=volleys[0].actions),))
    is_group = len(aim.weapons or ()) > 1 or bool(aim.squad)
    planned = _planned(situation, aim, together=is_one_action and is_group).volleys
    groups = (
        Group(
            weapon=chosen[it.weapon][0],
            count=it.count,
            shots=it.shots,
            concentrated=it.concentrated,
            actions=it.actions,
        )
        for it in planned
        if it.weapon in chosen
    )
    return Fire(aim, tuple(groups))


def _blows(position: Position, aim: Aim, situation: Situation) -> tuple[Blow, ...]:
    if aim.blow is Blow.EXPLOSION:
        return (Blow.EXPLOSION,)

    def lands(blow: Blow) -> bool:
        try:  # Only rolling it finds that a mech has no limb left to strike with.
            return bool(roll(Salvo(situation, [Volley(BLOWS[blow])]), Random(0)).shots)
        except IllegalActionError:
            return False

    is_free = not (position.units[aim.unit].struck or aim.alpha_strike)
    return tuple(filter(lands, (Blow.STRIKE, Blow.RAM, Blow.ASSAULT))) if is_free else ()


def _advised(
    position: Position, aim: Aim, whole: Situation, reaching: dict[Weapon, list[int]]
) -> tuple[int, ...]:
    """All that reaches; or, where heat does harm, the best that stays in the solid boxes."""
    standing, attacker = position.units[aim.unit], whole.attacker
    unit, counts = standing.state.unit, Counter({it: len(at) for it, at in reaching.items()})
    if position.setup.house_rules and unit.heat_track and not aim.alpha_strike:
        room = unit.heat_track[0] + unit.dissipation - standing.state.heat
        room -= unit.stealth_heat * standing.stealth + unit.move_heat * (not standing.moved)
        if sum(it.heat * it.shots * count for it, count in counts.items()) > room:
            shots = Counter[Weapon]()
            for volley in plan(whole, heat=max(room, 0) + attacker.move_heat).volleys:
                shots[volley.weapon] += volley.shots
            counts = Counter({it: shots[it] // (it.shots * attacker.squad) for it in reaching})
    usable = (it for it in reaching if it.die is Die.MELEE or not aim.clings_to)
    return tuple(at for weapon in usable for at in reaching[weapon][: counts[weapon]])


def _odds_of(salvo: Salvo, weapon: Weapon) -> Odds:
    return Odds(Salvo(salvo.situation, [it for it in salvo.volleys if it.weapon == weapon]))


def _worth(salvo: Salvo, weapon: Weapon) -> Fraction:
    return _odds_of(salvo, weapon).mean
