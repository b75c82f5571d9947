"""A target while a salvo is rolled: each shot, from what got through to the boxes lost."""

from attrs import evolve, frozen

from mechconvert.combat.attack import Attack
from mechconvert.combat.effects import hit_table
from mechconvert.combat.landing import (
    CROSSHAIR,
    bases_lost,
    boxes_lost,
    broken_into,
    critical_effect,
    diverts,
    roll_critical,
)
from mechconvert.combat.rolling import Impact, Throw, locate
from mechconvert.combat.situation import Facing, Situation
from mechconvert.combat.state import UnitState
from mechconvert.combat.steps import Cup, Stage
from mechconvert.combat.support import Support
from mechconvert.combat.volley import Volley
from mechconvert.units import Keyword, Kind, Location, Trait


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


class UnderFire:
    """The target, the friend that shields it and the infantry on it, as the shots land."""

    def __init__(self, situation: Situation, cup: Cup) -> None:
        self._situation, self._cup = situation, cup
        target = situation.target
        self.state, self.shielding, self.clinger = target.state, target.shielded_by, target.clinger

    def take(self, volley: Volley, attack: Attack, thrown: Throw) -> Shot:
        """Apply one roll."""
        cup, kind = self._cup, self._situation.target.kind
        if self.state and attack.ams_dice and Support.of(self.state, to_friend=0).ams_dice:
            self.state = self.state.heated(self.state.unit.ams_heat)
        damage = attack.damage(thrown.hit)
        if damage > thrown.hit:
            cup.tell(Stage.BONUS, before=thrown.hit, points=damage)
        on_shield = self._shield_takes(damage)
        rest = damage - on_shield
        impacts = self._located(attack, rest)
        if attack.table:
            damage = on_shield + sum(impact.points for impact in impacts)
        # In 2024 piercing rolls one die for the whole shot.
        pierces = Keyword.PIERCING in volley.weapon.keywords and not self._situation.is_2026
        critical = roll_critical(None, cup) if pierces and damage else None
        impacts = tuple(
            self._land(impact, attack, None if at else critical)
            for at, impact in enumerate(impacts)
        )
        pierced = (impact.critical for impact in impacts if attack.pierces and impact.critical)
        shot = Shot(
            volley=volley,
            throw=thrown,
            damage=damage,
            on_shield=on_shield,
            impacts=impacts,
            casualties=attack.casualties(rest) if kind is Kind.INFANTRY else None,
            cover_damage=sum(thrown.covered) * attack.bases,
            heat_dealt=attack.heat_dealt(thrown.hit),
            shuts_down=attack.harmless and thrown.hit > 0 and kind is not Kind.INFANTRY,
            critical=critical or next(pierced, None),
            own_impact=None,
        )
        self.state = self.state and self._after(self.state, shot, attack)
        if self.shielding and shot.cover_damage and not attack.harmless:
            self.shielding = self._shielded(self.shielding, shot.cover_damage)
        return shot

    def _shield_takes(self, damage: int) -> int:
        state = self.state
        if state is None or self._situation.target.facing is not Facing.FRONT:
            return 0
        if taken := min(damage, state.shield):
            self._cup.tell(Stage.SHIELD, armour=taken, before=damage, points=damage - taken)
            self.state = evolve(state, shield_lost=state.shield_lost + taken)
        return taken

    def _located(self, attack: Attack, points: int) -> tuple[Impact, ...]:
        target = self._situation.target
        if attack.table:
            return locate(attack.shares(points), attack.table, attack.location_rerolls, self._cup)
        if points and (attack.chosen or target.kind is Kind.VEHICLE):
            return (Impact(attack.chosen or Location(target.facing), points),)
        return ()

    def _land(self, impact: Impact, attack: Attack, critical: str | None) -> Impact:
        before, cup, at = self.state, self._cup, impact.location
        if before and self.clinger and diverts(self.clinger, before, at):
            thinned = bases_lost(self.clinger.state, impact.points, cup)
            self.clinger = evolve(self.clinger, state=thinned)
            return evolve(impact, diverted=True)
        limit = attack.table.armour_limit(at) if attack.table else None
        state = before and boxes_lost(before, impact, limit, cup)
        if attack.pierces:
            critical = roll_critical(at, cup)
        if before and state:
            if attack.pierces and critical == CROSSHAIR and at is Location.CENTER_TORSO:
                cup.tell(Stage.WRECKED, name=state.unit.name)
                state = evolve(state, wrecked=True)
            elif self._situation.house_rules and not state.is_destroyed:
                if critical is None and (broken := broken_into(before, state)):
                    at, critical = broken, roll_critical(broken, cup, is_ours=True)
                state = critical_effect(state, at, critical, cup) if critical else state
        self.state = state
        return evolve(impact, critical=critical) if critical else impact

    def _after(self, state: UnitState, shot: Shot, attack: Attack) -> UnitState:
        """What a shot does besides taking boxes."""
        state = state.heated(shot.heat_dealt)
        if shot.casualties:
            points = shot.casualties * (state.boxes_per_base if attack.entrenched else 1)
            state = bases_lost(state, points, self._cup)
        if shot.shuts_down:
            self._cup.tell(Stage.SHUTDOWN, name=state.unit.name)
            falls = Trait.ROTOR in state.unit.traits
            wrecked = state.wrecked or (falls and self._situation.is_2026)
            state = evolve(state, shut_down=True, downed=falls, wrecked=wrecked)
        return state

    def _shielded(self, friend: UnitState, points: int) -> UnitState:
        """What the cover stopped is one hit on the friend, which faces the attacker (§2.3.7)."""
        if friend.unit.is_infantry:
            return bases_lost(friend, points, self._cup)
        on_shield = min(points, friend.shield)
        friend = evolve(friend, shield_lost=friend.shield_lost + on_shield)
        if not (points := points - on_shield):
            return friend
        impact = Impact(Location.FRONT, points)
        if friend.unit.kind is Kind.MECH:
            (impact,) = locate([points], hit_table(friend), 0, self._cup)
        return boxes_lost(friend, impact, None, self._cup)
