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
    hidden = target.stealth and target.has(Trait.STEALTH_ARMOUR) and weapon != EXPLOSION
    stealth = rules().stealth_ecm_dice if situation.under_ecm else rules().stealth_dice
    ams_dice = situation.protection.ams_dice if weapon.die is Die.MISSILE else 0
    return attack._replace(
        stealth_drop=notes.counted("stealth-armour", stealth if hidden else 0),
        defence_dice=_defence_dice(target, keywords, notes),
        cover_dice=_cover_dice(target, keywords, actions, notes),
        narrow_dice=notes.counted("narrow-profile", target.narrow_dice),
        ams_dice=notes.counted("ams", ams_dice),
    )


def _defence_dice(target: Target, keywords: set[Keyword], notes: Notes) -> int:
    code = "defence-of-pace" if target.defence is None else "defence"
    dice = notes.counted(code, target.defence_dice, pace=target.pace.label)
    if Keyword.REDUCES_DEFENCE in keywords:
        dice -= notes.counted("reduces-defence", min(rules().reduced_defence_dice, dice))
    return dice


def _cover_dice(target: Target, keywords: set[Keyword], actions: Actions, notes: Notes) -> int:
    if not target.cover_dice:
        return 0
    if Keyword.IGNORES_COVER in keywords:
        notes.recalled(Keyword.IGNORES_COVER)
        return 0
    level = target.cover.label if isinstance(target.cover, Cover) else None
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
