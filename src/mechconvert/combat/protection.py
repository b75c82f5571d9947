"""The dice that the target has against a roll (§2.3.3 to §2.3.6, §4.4)."""

from mechconvert.combat.attack import Attack
from mechconvert.combat.modifiers import Notes
from mechconvert.combat.rules import rules
from mechconvert.combat.situation import Cover, Situation, Target
from mechconvert.combat.volley import EXPLOSION, Actions
from mechconvert.units import Die, Keyword, Kind, Trait, Weapon


def with_protection(
    attack: Attack,
    weapon: Weapon,
    keywords: set[Keyword],
    actions: Actions,
    situation: Situation,
    notes: Notes,
) -> Attack:
    """The attack with both the target's cover and its defence; it chooses one later."""
    target = situation.target
    ams_dice = situation.protection.ams_dice if weapon.die is Die.MISSILE else 0
    return attack._replace(
        stealth_drop=_dropped_dice(weapon, situation, notes),
        defence_dice=_defence_dice(situation, keywords, notes),
        cover_dice=_cover_dice(target, keywords, actions, notes),
        narrow_dice=notes.counted("narrow-profile", _narrow_dice(situation)),
        ams_dice=notes.counted("ams", ams_dice),
    )


def _dropped_dice(weapon: Weapon, situation: Situation, notes: Notes) -> int:
    """The attacker's lowest dice that stealth armour and an ECM take."""
    target = situation.target
    if weapon == EXPLOSION:
        return 0
    is_on = target.stealth or (situation.is_2026 and target.kind is Kind.INFANTRY)
    is_jammed = situation.under_ecm and not (situation.is_2026 and weapon.die is Die.MELEE)
    if is_on and target.has(Trait.STEALTH_ARMOUR):
        dice = rules().stealth_ecm_dice if is_jammed else rules().stealth_dice
        return notes.counted("stealth-armour", dice)
    return notes.counted("ecm-drop", situation.edition_rules.ecm_dropped_dice * is_jammed)


def _narrow_dice(situation: Situation) -> int:
    target = situation.target
    printed = target.state.unit.narrow_defence if target.state else None
    runs_unprinted = printed is not None and printed.run is None and target.pace.is_running
    return target.narrow_dice + situation.edition_rules.narrow_running_dice * runs_unprinted


def _defence_dice(situation: Situation, keywords: set[Keyword], notes: Notes) -> int:
    target, attacker = situation.target, situation.attacker
    if target.state and target.state.shut_down and (situation.is_2026 or situation.house_rules):
        notes.add("shut-down")
        return 0
    if attacker.clings_to and attacker.clinging:
        notes.add("clinging")
        return 0
    code = "defence-of-pace" if target.defence is None else "defence"
    dice = notes.counted(code, target.defence_dice, pace=target.pace.label)
    if Keyword.REDUCES_DEFENCE in keywords:
        dice -= notes.counted("reduces-defence", min(rules().reduced_defence_dice, dice))
    return dice


def _cover_dice(target: Target, keywords: set[Keyword], actions: Actions, notes: Notes) -> int:
    if not target.cover_dice:
        return 0
    if target.unseen:
        return notes.counted("unseen", target.cover_dice)
    if Keyword.IGNORES_COVER in keywords:
        notes.recalled(Keyword.IGNORES_COVER)
        return 0
    cover = Cover.PARTIAL if target.shielded_by else target.cover
    if target.shielded_by:
        notes.add("shielded", name=target.shielded_by.unit.name)
    level = cover.label if isinstance(cover, Cover) else None
    dice = notes.counted("cover-level" if level else "cover", target.cover_dice, level=level)
    if target.kind is Kind.INFANTRY:
        dice += notes.counted("infantry-cover", rules().infantry_cover_dice)
    losses = {
        "rotor": rules().rotor_cover_dice * target.has(Trait.ROTOR),
        "indirect-fire": rules().indirect_cover_dice * (Keyword.INDIRECT_FIRE in keywords),
        "pilot-cover": actions.cover,
    }
    for code, count in losses.items():
        dice -= notes.counted(code, min(count, dice))
    return dice
