"""From a volley in a situation to the numbers of its rolls, noting every rule that changed them."""

from fractions import Fraction
from typing import NamedTuple

from attrs import frozen

from mechconvert.combat.attack import Attack
from mechconvert.combat.effects import with_effects
from mechconvert.combat.modifiers import Modifier, Notes
from mechconvert.combat.protection import with_protection
from mechconvert.combat.rules import MOST_POOL_DICE, illegal, rules
from mechconvert.combat.situation import Cover, Situation
from mechconvert.combat.volley import EXPLOSION, NO_ACTIONS, Actions, Volley
from mechconvert.core.dice import pool
from mechconvert.core.messages import Message, message
from mechconvert.units import Die, Keyword, Kind, Trait, Weapon, faces
from mechconvert.units.editions import (
    Reach,
    band_reaches,
    fires_as_troops,
    keywords_in,
    range_penalties,
)


@frozen
class Aim:
    """A volley's rolls, or the `obstacle` that stops it.

    Each burst is the rolls of one weapon in their order, as a jam ends it early. Concentrated
    fire is one burst of one roll.
    """

    bursts: tuple[tuple[Attack, ...], ...] = ()
    reach: Reach | None = None
    modifiers: tuple[Modifier, ...] = ()
    obstacle: Message | None = None


class _InBand(NamedTuple):
    reach: Reach
    dice: int
    penalty: int


def aim(volley: Volley, situation: Situation) -> Aim:
    """Apply every rule that is known before the dice fall."""
    weapon, notes = volley.weapon, Notes(situation.edition)
    band = _band(weapon, situation, volley.shots if volley.concentrated else 1)
    if band is None:
        return Aim(obstacle=_out_of_range(weapon, situation.cm))
    if not band.reach.allows(volley.actions, situation.edition):
        if situation.is_2026:
            raise illegal("combat.actions-in-2026")
        most = situation.edition_rules.actions["damage"][band.reach]
        raise illegal(f"combat.actions-at-{band.reach}-range", most=most)
    notes.add("band", reach=band.reach.label, count=band.dice, die=weapon.die.label)
    dice = _dice(volley, situation, band, notes)
    keywords = _keywords(weapon, situation, notes)
    if obstacle := _hidden(weapon, keywords, situation):
        return Aim(obstacle=obstacle)
    if dice < 1:
        return Aim(modifiers=notes.all, obstacle=message("combat.obstacle.no-dice"))
    penalty = _penalty(weapon, band, situation, notes)
    bare = Attack(weapon.die, dice, penalty=penalty, edition=situation.edition)

    def roll_with(actions: Actions) -> Attack:
        attack = _own_dice(bare, volley, keywords, actions, situation, notes)
        attack = with_protection(attack, weapon, keywords, actions, situation, notes)
        return with_effects(attack, volley, actions, situation, notes)

    first = roll_with(volley.actions)
    can_jam = Keyword.JAMS in keywords and volley.shots > volley.count
    jam_blanks = min(band.dice, dice) if can_jam else 0
    if can_jam:
        notes.add("jams-together" if volley.concentrated else "jams-apart", count=jam_blanks)
    if volley.concentrated:
        return Aim(((first._replace(jam_blanks=jam_blanks),),), band.reach, notes.all)
    plain = roll_with(NO_ACTIONS) if volley.actions.total else first
    same_guard = Keyword.TIMES_TWO in keywords and volley.shots > volley.count
    if same_guard:
        notes.recalled(Keyword.TIMES_TWO)
    later = plain._replace(jam_blanks=jam_blanks, same_guard=same_guard)
    bursts = tuple(
        (plain if number else first, *[later] * (shots - 1))
        for number, shots in enumerate(volley.shots_by_weapon)
    )
    return Aim(bursts, band.reach, notes.all)


def in_reach(weapon: Weapon, situation: Situation) -> bool:
    """Whether the target is in one of a weapon's bands."""
    return _band(weapon, situation) is not None


def most_concentrated_shots(weapon: Weapon, situation: Situation) -> int:
    """How many shots fit in the largest roll that we work out."""
    band = _band(weapon, situation)
    return 1 + (MOST_POOL_DICE - band.dice) // rules().concentrated_dice if band else 0


def _band(weapon: Weapon, situation: Situation, shots: int = 1) -> _InBand | None:
    """On a boundary, the band with the higher mean after its penalties; if they tie, the nearer."""
    # A melee weapon's card starts at 1 cm like any other, but it is meant for contact.
    cm = max(situation.cm, rules().contact_cm) if weapon.die is Die.MELEE else situation.cm
    edition, state = situation.edition, situation.attacker.state
    penalties = range_penalties(weapon, edition, state.unit if state else None)
    bands = zip(band_reaches(weapon, edition), weapon.bands, penalties, strict=True)
    found = [
        _InBand(reach, band.dice, penalty)
        for reach, band, penalty in bands
        if band.dice and band.from_cm <= cm <= band.to_cm
    ]
    if len(found) < 2:
        return found[0] if found else None

    def mean(band: _InBand) -> Fraction:
        dice = band.dice + (min(shots, MOST_POOL_DICE) - 1) * rules().concentrated_dice
        dice -= _ecm_dice(band, situation) + _slow_dice(weapon, band, situation)
        return pool(faces(weapon.die, edition), max(dice, 0)).map(lambda n: n - band.penalty).mean

    return max(found, key=mean)


def _ecm_dice(band: _InBand, situation: Situation) -> int:
    is_jammed = band.reach is Reach.LONG and situation.under_ecm
    return situation.edition_rules.ecm_long_range_dice * is_jammed


def aims_slowly(weapon: Weapon, reach: Reach | None, situation: Situation) -> bool:
    """Whether slow aim holds at this range."""
    return Keyword.SLOW_AIM in weapon.keywords and reach in situation.edition_rules.slow_aim_ranges


def _slow_dice(weapon: Weapon, band: _InBand, situation: Situation) -> int:
    ran = situation.attacker.pace.is_running
    return rules().slow_aim_dice * (ran and aims_slowly(weapon, band.reach, situation))


def _penalty(weapon: Weapon, band: _InBand, situation: Situation, notes: Notes) -> int:
    """What comes off each roll's total, for its range (§4.7.3) and its target (§2.3.1)."""
    if weapon.die is Die.MELEE or weapon == EXPLOSION:
        return 0
    figures, attacker = situation.edition_rules, situation.attacker
    penalty = notes.counted("range-penalty", band.penalty, reach=band.reach.label)
    if band.penalty < figures.range_penalty[band.reach]:
        is_troops = attacker.state and fires_as_troops(attacker.state.unit)
        notes.add("troops" if is_troops else "stabilised", count=figures.stabilised_eases)
    crew = attacker.state.unit.pilots if attacker.state else 1
    if attacker.kind in (Kind.MECH, None) and crew == 1:
        further = (attacker.target_number - 1) * figures.further_target_penalty
        penalty += notes.counted("further-target", further, number=attacker.target_number)
    return penalty


def _out_of_range(weapon: Weapon, cm: float) -> Message:
    bands = [band for band in weapon.bands if band.dice]
    if cm > bands[-1].to_cm:
        return message("combat.obstacle.too-far", cm=bands[-1].to_cm)
    nearest = next(band.from_cm for band in bands if band.from_cm > cm)
    return message("combat.obstacle.too-near", cm=nearest)


def _dice(volley: Volley, situation: Situation, band: _InBand, notes: Notes) -> int:
    dice = band.dice
    if volley.is_concentrated:
        extra = (volley.shots - 1) * rules().concentrated_dice
        dice += notes.counted("concentrated", extra, shots=volley.shots)
    if dice > MOST_POOL_DICE:
        weapon = volley.weapon.label
        raise illegal("combat.too-many-dice", weapon=weapon, dice=dice, most=MOST_POOL_DICE)
    dice -= notes.counted("slow-aim", _slow_dice(volley.weapon, band, situation))
    return dice - notes.counted("ecm-long-range", _ecm_dice(band, situation))


def _keywords(weapon: Weapon, situation: Situation, notes: Notes) -> set[Keyword]:
    """The weapon's keywords, as the electronics on both sides leave them."""
    keywords = set(keywords_in(weapon, situation.edition))
    if situation.protection.ecm and not situation.under_ecm:
        notes.add("ecm-cancelled")
    if weapon.die is Die.MELEE:
        keywords.add(Keyword.IGNORES_COVER)
    if weapon.die is Die.MISSILE and situation.under_ecm:
        for lost in (Keyword.REROLL, Keyword.INDIRECT_FIRE):
            if lost in keywords:
                keywords.remove(lost)
                notes.add(f"ecm-{lost}")
    if weapon.die is Die.MISSILE and situation.offence.tag:
        keywords.add(Keyword.REDUCES_DEFENCE)
        notes.add("tag")
    return keywords


def _hidden(weapon: Weapon, keywords: set[Keyword], situation: Situation) -> Message | None:
    cover = situation.target.cover
    if situation.house_rules and weapon.die is Die.MELEE and situation.target.has(Trait.ROTOR):
        return message("combat.obstacle.flyer")
    # Whoever marks the target must see it, so the attacker's own TAG is no help.
    is_guided = Keyword.INDIRECT_FIRE in keywords and situation.attacker.support.tag
    if situation.target.unseen and not is_guided:
        return message("combat.obstacle.unseen")
    gets_round = Keyword.INDIRECT_FIRE in keywords or weapon.die is Die.MELEE or weapon == EXPLOSION
    if cover is Cover.ENCLOSED or (cover is Cover.TOTAL and not gets_round):
        unguided = cover is Cover.TOTAL and Keyword.INDIRECT_FIRE in weapon.keywords
        return message(f"combat.obstacle.{'unguided' if unguided else cover}")
    return None


def _own_dice(
    attack: Attack,
    volley: Volley,
    keywords: set[Keyword],
    actions: Actions,
    situation: Situation,
    notes: Notes,
) -> Attack:
    """What the attacker's side does to the dice once they have fallen."""
    weapons = volley.count if volley.concentrated else 1
    rerolls = notes.counted("reroll", weapons if Keyword.REROLL in keywords else 0)
    rerolls += notes.counted("pilot-reroll", actions.rerolls)
    if modifier := volley.weapon.modifier:
        notes.add("card-modifier", points=modifier)
    state = situation.attacker.state
    bases = state.bases if state and situation.attacker.kind is Kind.INFANTRY else 1
    if situation.is_2026 and (in_range := situation.attacker.bases_in_range or bases) < bases:
        bases = notes.counted("bases-in-range", in_range, all=bases)
    if bases > 1:
        notes.add("bases", count=bases)
    fragile = Keyword.FRAGILE in keywords and notes.recalled(Keyword.FRAGILE)
    return attack._replace(fragile=fragile, rerolls=rerolls, modifier=modifier, bases=bases)
