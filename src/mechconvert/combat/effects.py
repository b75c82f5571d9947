"""What becomes of the damage that gets through (§2.2, §5.2, §5.4, §7.2)."""

from mechconvert.combat.attack import Attack
from mechconvert.combat.locations import HitTable
from mechconvert.combat.modifiers import Notes
from mechconvert.combat.rules import rules
from mechconvert.combat.situation import Facing, Situation, Target
from mechconvert.combat.state import UnitState
from mechconvert.combat.volley import EXPLOSION, RAM, STRIKE, Actions, Volley
from mechconvert.units import Die, Keyword, Kind, Location, Trait, Weapon

_HEAT_HALVES = {Keyword.HEAT_DAMAGE: 2, Keyword.MINOR_HEAT_DAMAGE: 1}
# These change no number in the roll, but the players must not forget them.
_REMINDERS = (Keyword.ONE_SHOT, Keyword.SLOW_RELOAD, Keyword.PIERCING)


def with_effects(
    attack: Attack, volley: Volley, actions: Actions, situation: Situation, notes: Notes
) -> Attack:
    """The attack with what it does to this kind of target."""
    weapon, target = volley.weapon, situation.target
    keywords, kind = weapon.keywords, target.kind

    def applies(keyword: Keyword, when: bool = True) -> bool:
        return keyword in keywords and when and notes.recalled(keyword)

    warms = kind in (Kind.MECH, None)
    attack = attack._replace(
        heat_halves=next((n for each, n in _HEAT_HALVES.items() if applies(each, warms)), 0),
        harmless=applies(Keyword.ELECTROMAGNETIC),
        pilot_damage=notes.counted("pilot-damage", actions.damage * rules().action_damage),
        doubled=applies(Keyword.ANTI_VEHICLE, kind is Kind.VEHICLE),
        entrenched=target.is_entrenched and notes.recalled(Trait.ENTRENCH),
        anti_infantry=applies(Keyword.ANTI_INFANTRY, target.is_entrenched),
    )
    if shield := shield_in_the_way(target):
        notes.add("shield", count=shield)
    if situation.is_2026 and Keyword.PIERCING in keywords and kind is not Kind.INFANTRY:
        attack = attack._replace(pierces=True)
    if target.clinger:
        name, location = target.clinger.state.unit.name, target.clinger.location.label
        notes.add("clinger", name=name, location=location)
    if chosen := situation.attacker.clings_to:
        notes.add("clings-to", location=chosen.label)
        attack = attack._replace(chosen=chosen)
    elif kind in (Kind.MECH, None) and not attack.harmless:
        attack = _with_locations(attack, volley, actions, situation, notes)
    for keyword in _REMINDERS:
        applies(keyword)
    if weapon in (RAM, STRIKE):
        notes.add(weapon.id)
    if Keyword.MULTIPLE_TARGETS in keywords:
        notes.recalled(Keyword.MULTIPLE_TARGETS, on_table=True)
    for trait in (Trait.ANTI_PERSONNEL, Trait.CAN_OPENER):
        against_infantry = trait is Trait.ANTI_PERSONNEL
        if situation.attacker.has(trait) and against_infantry == (kind is Kind.INFANTRY):
            notes.recalled(trait, on_table=against_infantry or not attack.chosen)
    return attack


def shield_in_the_way(target: Target) -> int:
    """The boxes of shield that an attack must get through first."""
    return target.state.shield if target.state and target.facing is Facing.FRONT else 0


def _with_locations(
    attack: Attack, volley: Volley, actions: Actions, situation: Situation, notes: Notes
) -> Attack:
    target = situation.target
    armour = situation.edition_rules.rear_armour
    code = "from-behind" if armour is None else "from-behind-armour"
    behind = target.facing is Facing.REAR and notes.add(code, count=armour)
    locations: int | None = 1
    if Keyword.SCATTER in volley.weapon.keywords or situation.attacker.kind is Kind.INFANTRY:
        locations = None
        notes.recalled(Keyword.SCATTER)
    elif volley.is_concentrated:
        locations = notes.counted("split", volley.shots)
    rerolls = _fire_control(volley.weapon, situation, notes)
    return attack._replace(
        locations=locations,
        location_rerolls=rerolls + notes.counted("pilot-location", actions.location),
        table=hit_table(target.state, behind, armour),
    )


def hit_table(
    mech: UnitState | None, from_behind: bool = False, rear_armour: int | None = None
) -> HitTable:
    """What the location dice mean on a mech; with none, on an ordinary one."""
    parts = mech.unit.locations if mech else {}
    return HitTable(
        Location.FRONT_PLATE in parts, Location.CENTER_LEG in parts, from_behind, rear_armour
    )


def _fire_control(weapon: Weapon, situation: Situation, notes: Notes) -> int:
    direct = Keyword.INDIRECT_FIRE not in weapon.keywords and weapon.die is not Die.MELEE
    if not (direct and weapon != EXPLOSION and situation.attacker.has(Trait.FIRE_CONTROL)):
        return 0
    if situation.under_ecm:
        notes.add("ecm-fire-control")
        return 0
    notes.recalled(Trait.FIRE_CONTROL)
    return rules().fire_control_rerolls
