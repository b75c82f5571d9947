"""Everything that an attacker fires at one target in a turn."""

from collections import Counter
from functools import cached_property

from attrs import evolve, field, frozen

from mechconvert.combat.aiming import Aim, aim
from mechconvert.combat.arsenal import ready_weapons, unmounted
from mechconvert.combat.attack import Attack
from mechconvert.combat.exact import better_guard
from mechconvert.combat.rules import MOST_SHOTS, illegal, rules
from mechconvert.combat.situation import Situation
from mechconvert.combat.volley import ASSAULT, EXPLOSION, RAM, STRIKE, Blow, Volley
from mechconvert.units import Die, Kind, Trait, Weapon


def _as_tuple(volleys: "list[Volley] | tuple[Volley, ...]") -> tuple[Volley, ...]:
    return tuple(volleys)


@frozen
class Salvo:
    """Volleys in a situation. Only a legal one can be built; a volley out of range does nothing.

    `RAM`, `STRIKE` and `EXPLOSION` are fired like weapons: `Volley(RAM)`.
    """

    situation: Situation
    volleys: tuple[Volley, ...] = field(converter=_as_tuple)
    alpha_strike: bool = field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        require_few_shots(sum(volley.shots for volley in self.volleys))
        spent = sum(volley.actions.total for volley in self.volleys)
        if spent and spent > (actions := self.situation.attacker.actions):
            raise illegal("combat.too-many-actions", spent=spent, actions=actions)
        if self.alpha_strike:
            self._check_alpha_strike()
        for volley in self.volleys:
            if isinstance(volley.weapon, Blow):
                self._check_blow(volley)
            if self.situation.attacker.clings_to and volley.weapon.die is not Die.MELEE:
                raise illegal("combat.assault-is-melee")
        self._check_weapons()
        _ = self.aims  # Aiming finds the rest of the faults.

    @cached_property
    def aims(self) -> tuple[Aim, ...]:
        """Each volley's rolls, with both of the target's guards still in them."""
        return tuple(aim(volley, self.situation) for volley in self.volleys)

    @property
    def weapon_heat(self) -> int:
        """The heat of the shots for each unit that fires, with an Alpha Strike's."""
        pairs = zip(self.volleys, self.aims, strict=True)
        return self.heat_of(sum(each.weapon.heat * each.shots for each, at in pairs if at.bursts))

    @property
    def heat(self) -> int:
        """The whole turn's heat for each unit: its move, its stealth armour and its shots."""
        attacker = self.situation.attacker
        return attacker.move_heat + attacker.stealth_heat + self.weapon_heat

    def heat_of(self, all_shots: int) -> int:
        """One unit's heat, from that of all the shots that its squad fired."""
        attacker = self.situation.attacker
        if not attacker.counts_heat:
            return 0
        overloads = self.alpha_strike and any(aimed.bursts for aimed in self.aims)
        overload = rules().alpha_strike_heat if overloads else 0
        return -(-all_shots // attacker.squad) + overload

    def _check_alpha_strike(self) -> None:
        if self.situation.attacker.kind not in (Kind.MECH, None):
            raise illegal("combat.alpha-strike-kind")
        if any(volley.is_concentrated for volley in self.volleys):
            raise illegal("combat.alpha-strike-concentrated")

    def _check_blow(self, volley: Volley) -> None:
        attacker, blow = self.situation.attacker, volley.weapon
        others = [each.weapon for each in self.volleys if each is not volley]
        if volley.count > 1 or attacker.squad > 1 or (others and blow != STRIKE) or blow in others:
            raise illegal("combat.blow-alone", blow=blow.label)
        if blow == EXPLOSION:
            if attacker.state and not attacker.has(Trait.EXPLOSIVE_CARGO):
                raise illegal("combat.no-explosives", name=attacker.state.unit.name)
        elif blow == ASSAULT:
            self._check_assault()
        elif attacker.state and not (attacker.kind is Kind.MECH and attacker.state.is_active):
            raise illegal("combat.blow-kind", name=attacker.state.unit.name)
        elif blow == RAM and not attacker.pace.is_running:
            raise illegal("combat.ram-needs-run")

    def _check_assault(self) -> None:
        situation, attacker = self.situation, self.situation.attacker
        if not situation.is_2026:
            raise illegal("combat.needs-2026")
        if not attacker.has(Trait.CAN_OPENER):
            raise illegal("combat.no-can-opener")
        if situation.target.kind is Kind.INFANTRY or situation.target.has(Trait.ROTOR):
            raise illegal("combat.no-host")
        if any(weapon.die is Die.MELEE for weapon in ready_weapons(attacker)):
            raise illegal("combat.assault-has-weapon")

    def _check_weapons(self) -> None:
        attacker = self.situation.attacker
        if attacker.state is None:
            return
        wanted: Counter[Weapon] = Counter()
        for volley in self.volleys:
            if not isinstance(volley.weapon, Blow):
                wanted[unmounted(volley.weapon)] += volley.count
        ready = ready_weapons(attacker)
        for weapon, count in wanted.items():
            if count > (has := len(ready.get(weapon, ())) * attacker.squad):
                name, label = attacker.state.unit.name, weapon.label
                raise illegal("combat.not-ready", name=name, weapon=label, wanted=count, ready=has)


def require_few_shots(shots: int) -> None:
    """Refuse more shots than we work out."""
    if shots > MOST_SHOTS:
        raise illegal("combat.too-many-shots", shots=shots, most=MOST_SHOTS)


def guarded(aimed: Aim, situation: Situation) -> Aim:
    """A volley's rolls once the target has chosen its cover or its defence for each."""
    if not situation.target.cover_dice and situation.target.guard is None:
        return aimed

    def chosen(attack: Attack, first: Attack) -> Attack:
        meets = first if attack.same_guard else attack
        return attack.guarded(situation.target.guard or better_guard(meets))

    bursts = tuple(tuple(chosen(attack, burst[0]) for attack in burst) for burst in aimed.bursts)
    return evolve(aimed, bursts=bursts)
