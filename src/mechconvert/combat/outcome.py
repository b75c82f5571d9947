"""Rolling a whole salvo, and what it leaves of both units."""

from random import Random

from attrs import evolve, frozen

from mechconvert.combat.arsenal import ready_weapons, unmounted
from mechconvert.combat.attack import Attack
from mechconvert.combat.effects import shield_in_the_way
from mechconvert.combat.locations import ARMS, LEGS
from mechconvert.combat.rolling import Impact, Throw, locate, roll_faces, throw
from mechconvert.combat.rules import illegal, rules
from mechconvert.combat.salvo import Salvo, guarded
from mechconvert.combat.state import UnitState
from mechconvert.combat.support import Support
from mechconvert.combat.volley import RAM, STRIKE, Volley
from mechconvert.units import Die, Keyword, Kind, Location, Trait, symbols


@frozen(kw_only=True)
class Shot:
    """One roll of a volley and all that it did.

    `damage` counts the shield's part and every doubling. `casualties` is what counted against
    infantry: bases, or a battery's boxes. `own_impact` is what a ram or a strike cost the attacker.
    """

    volley: Volley
    throw: Throw
    damage: int
    on_shield: int
    impacts: tuple[Impact, ...]
    casualties: int | None
    cover_damage: int
    heat_dealt: int
    shuts_down: bool
    critical: str | None
    own_impact: Impact | None


@frozen
class Outcome:
    """A rolled salvo: its shots, the heat that they made, and both units after them.

    The attacker has gained the heat of its shots and its stealth armour; that of its move comes
    with `UnitState.moved`. For a squad it is one member, who takes any jam or breakage.
    """

    shots: tuple[Shot, ...]
    heat: int
    attacker: UnitState | None
    target: UnitState | None

    @property
    def damage(self) -> int:
        """The damage of all the shots."""
        return sum(shot.damage for shot in self.shots)

    @property
    def explodes(self) -> bool:
        """Whether the target is destroyed with explosive cargo aboard: see `EXPLOSION`."""
        target = self.target
        return bool(target and target.is_destroyed and Trait.EXPLOSIVE_CARGO in target.unit.traits)


def roll(salvo: Salvo, dice: Random, *, hit_with: Location | None = None) -> Outcome:
    """Roll a salvo and apply it.

    A ram or a strike hurts the part that the attacker chooses to `hit_with`: by default, the limb
    with the most boxes left.
    """
    situation = salvo.situation
    attacker, target, squad = situation.attacker.state, situation.target, situation.attacker.squad
    # Each of one unit's weapons stands for that weapon on every member of its squad.
    unused = {
        weapon: [index for index in indexes for _ in range(squad)]
        for weapon, indexes in ready_weapons(situation.attacker).items()
    }
    shots: list[Shot] = []
    heat = 0
    for volley, aimed in zip(salvo.volleys, salvo.aims, strict=True):
        weapon, together = volley.weapon, volley.concentrated
        for burst in guarded(aimed, situation).bursts:
            free = unused.get(unmounted(weapon), [])
            firing = [free.pop(0) for _ in free[: volley.count if together else 1]]
            for attack in burst:
                shield = shield_in_the_way(target)
                shot = _shot(volley, attack, salvo, shield, dice)
                if weapon in (RAM, STRIKE):
                    shot = _with_recoil(shot, attacker, hit_with, dice)
                shots.append(shot)
                heat += weapon.heat * (volley.shots if together else 1)
                attacker = attacker and _after_firing(attacker, shot, firing)
                if target.state:
                    target = evolve(target, state=_after_hit(target.state, shot, attack))
                if shot.throw.jammed or shot.throw.broke:
                    break
    heat = salvo.heat_of(heat)
    attacker = attacker and attacker.heated(heat + situation.attacker.stealth_heat)
    return Outcome(tuple(shots), heat, attacker, target.state)


def _shot(volley: Volley, attack: Attack, salvo: Salvo, shield: int, dice: Random) -> Shot:
    target = salvo.situation.target
    thrown = throw(attack, dice)
    damage = attack.damage(thrown.hit)
    on_shield = min(damage, shield)
    rest = damage - on_shield
    impacts: tuple[Impact, ...] = ()
    if attack.table:
        impacts = locate(attack, attack.table, rest, dice)
        damage = on_shield + sum(impact.points for impact in impacts)
    elif target.kind is Kind.VEHICLE and rest:
        impacts = (Impact(Location(target.facing), rest),)
    pierces = damage and Keyword.PIERCING in volley.weapon.keywords
    return Shot(
        volley=volley,
        throw=thrown,
        damage=damage,
        on_shield=on_shield,
        impacts=impacts,
        casualties=attack.casualties(rest) if target.kind is Kind.INFANTRY else None,
        cover_damage=sum(thrown.covered) * attack.bases,
        heat_dealt=attack.heat_dealt(thrown.hit),
        shuts_down=attack.harmless and thrown.hit > 0 and target.kind is not Kind.INFANTRY,
        critical=dice.choice(symbols(Die.CRITICAL)) if pierces else None,
        own_impact=None,
    )


def _with_recoil(shot: Shot, mech: UnitState | None, part: Location | None, dice: Random) -> Shot:
    is_ram = shot.volley.weapon == RAM
    points = sum(roll_faces(Die.MELEE, rules().ram_own_dice, dice)) if is_ram else shot.throw.hit
    if mech is None:
        return evolve(shot, own_impact=Impact(part or Location.UNLOCATED, points))
    standing = [each for each in mech.unit.locations if not mech.has_lost(each)]
    limbs = [each for each in standing if each in (*ARMS, *LEGS)]
    choices = standing if is_ram else limbs
    if not choices or (part and part not in choices):
        raise illegal("combat.cannot-hit-with", name=mech.unit.name)
    part = part or max(limbs or choices, key=lambda each: mech.armour(each) + mech.structure(each))
    return evolve(shot, own_impact=Impact(part, points))


def _after_firing(state: UnitState, shot: Shot, firing: list[int]) -> UnitState:
    weapon = shot.volley.weapon
    everyone, one = frozenset(firing), frozenset(firing[:1])
    spent, stalled = state.spent, state.stalled
    if Keyword.ONE_SHOT in weapon.keywords or shot.throw.broke:
        spent |= everyone if Keyword.ONE_SHOT in weapon.keywords else one
    if Keyword.SLOW_RELOAD in weapon.keywords or shot.throw.jammed:
        stalled |= everyone if Keyword.SLOW_RELOAD in weapon.keywords else one
    state = evolve(
        state,
        spent=spent,
        resting=state.resting | everyone,
        stalled=stalled,
        aimed_slowly=state.aimed_slowly or Keyword.SLOW_AIM in weapon.keywords,
    )
    own = shot.own_impact
    return state.damaged(own.location, own.points) if own else state


def _after_hit(state: UnitState, shot: Shot, attack: Attack) -> UnitState:
    own_ams = attack.ams_dice > 0 and Support.of(state, to_friend=0).ams_dice > 0
    state = state.heated(shot.heat_dealt + state.unit.ams_heat * own_ams)
    state = evolve(state, shield_lost=state.shield_lost + shot.on_shield)
    for impact in shot.impacts:
        state = state.damaged(impact.location, impact.points)
    if shot.casualties:
        state = state.thinned(shot.casualties * (state.boxes_per_base if attack.entrenched else 1))
    if shot.shuts_down:
        state = evolve(state, shut_down=True, downed=Trait.ROTOR in state.unit.traits)
    return state
