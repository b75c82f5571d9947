"""From a volley in a situation to the numbers of its rolls, noting every rule that changed them."""

from typing import NamedTuple

from attrs import frozen

from mechconvert.combat.attack import Attack
from mechconvert.combat.effects import with_effects
from mechconvert.combat.modifiers import Modifier, Notes
from mechconvert.combat.protection import with_protection
from mechconvert.combat.rules import MOST_POOL_DICE, illegal, rules
from mechconvert.combat.situation import Cover, Situation
from mechconvert.combat.volley import EXPLOSION, NO_ACTIONS, Actions, Volley
from mechconvert.core.labels import Labelled
from mechconvert.core.messages import Message, message
from mechconvert.units import Die, Keyword, Kind, Weapon


class Reach(Labelled, words="combat.reach.{}"):
    """Which of a weapon's bands the target is in (§5.2)."""

    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"

    def allows(self, actions: Actions) -> bool:
        """Whether a pilot may spend these actions on one roll at this range."""
        if self is Reach.SHORT:
            return True
        most = rules().medium_range_actions if self is Reach.MEDIUM else 0
        return actions.damage <= most and not actions.location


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


def aim(volley: Volley, situation: Situation) -> Aim:
    """Apply every rule that is known before the dice fall."""
    weapon, notes = volley.weapon, Notes()
    band = _band(weapon, situation)
    if band is None:
        return Aim(obstacle=_out_of_range(weapon, situation.cm))
    if not band.reach.allows(volley.actions):
        raise illegal(f"combat.actions-at-{band.reach}-range", most=rules().medium_range_actions)
    notes.add("band", reach=band.reach.label, count=band.dice, die=weapon.die.label)
    dice = _dice(volley, situation, band, notes)
    keywords = _keywords(weapon, situation, notes)
    if obstacle := _hidden(weapon, keywords, situation):
        return Aim(obstacle=obstacle)
    if dice < 1:
        return Aim(modifiers=notes.all, obstacle=message("combat.obstacle.no-dice"))

    def roll_with(actions: Actions) -> Attack:
        attack = _own_dice(Attack(weapon.die, dice), volley, keywords, actions, situation, notes)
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
    later = plain._replace(jam_blanks=jam_blanks)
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


def _band(weapon: Weapon, situation: Situation) -> _InBand | None:
    """On a boundary, the band that leaves more dice; if they tie, the nearer."""
    # A melee weapon's card starts at 1 cm like any other, but it is meant for contact.
    cm = max(situation.cm, rules().contact_cm) if weapon.die is Die.MELEE else situation.cm
    reaches = [Reach.SHORT, *[Reach.MEDIUM] * (len(weapon.bands) - 2), Reach.LONG]
    found = [
        _InBand(reach, band.dice)
        for reach, band in zip(reaches, weapon.bands, strict=False)
        if band.dice and band.from_cm <= cm <= band.to_cm
    ]
    return max(found, key=lambda each: each.dice - _ecm_dice(each, situation), default=None)


def _ecm_dice(band: _InBand, situation: Situation) -> int:
    return rules().ecm_long_range_dice if band.reach is Reach.LONG and situation.under_ecm else 0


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
    if Keyword.SLOW_AIM in volley.weapon.keywords and situation.attacker.pace.is_running:
        dice -= notes.counted("slow-aim", rules().slow_aim_dice)
    return dice - notes.counted("ecm-long-range", _ecm_dice(band, situation))


def _keywords(weapon: Weapon, situation: Situation, notes: Notes) -> set[Keyword]:
    """The weapon's keywords, as the electronics on both sides leave them."""
    keywords = set(weapon.keywords)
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
    if bases > 1:
        notes.add("bases", count=bases)
    fragile = Keyword.FRAGILE in keywords and notes.recalled(Keyword.FRAGILE)
    return attack._replace(fragile=fragile, rerolls=rerolls, modifier=modifier, bases=bases)
