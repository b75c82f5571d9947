"""The numbers in the combat rules, our limits, and the error for breaking either."""

from collections.abc import Mapping
from functools import cache

from attrs import frozen

from mechconvert.core.game_numbers import game_numbers
from mechconvert.core.messages import Message
from mechconvert.core.problems import InputError, Problem

MOST_POOL_DICE = 60
MOST_TARGET_DICE = 30
MOST_SHOTS = 200
MOST_IN_A_GROUP = 40
MOST_LENT_ACTIONS = 12
FARTHEST_CM = 9999


@frozen(kw_only=True)
class Rules:
    """The `[rules]` of `catalog/combat.toml`, which says what each one means."""

    concentrated_dice: int
    alpha_strike_heat: int
    slow_aim_dice: int
    indirect_cover_dice: int
    reduced_defence_dice: int
    infantry_cover_dice: int
    rotor_cover_dice: int
    unseen_cover_dice: int
    stealth_dice: int
    stealth_ecm_dice: int
    fire_control_rerolls: int
    action_damage: int
    soldiers_per_base: int
    ram_dice: int
    ram_own_dice: int
    strike_dice: int
    assault_dice: int
    explosion_dice: int
    repair_armour: int
    masc_structure: int
    limbs_to_stop_running: int
    limbs_to_disable: int
    contact_cm: int
    explosion_cm: int
    ams_cm: int
    ecm_cm: int
    probe_cm: int
    command_cm: int
    tag_cm: int
    light_tag_cm: int
    rear_arc: int
    unmarked_arc: int


@frozen(kw_only=True)
class CombatNumbers:
    """`catalog/combat.toml`: the dice of each level of `cover`, and the other `rules`."""

    cover: Mapping[str, int]
    rules: Rules


def combat_numbers() -> CombatNumbers:
    """Every number of combat."""
    return game_numbers("combat", CombatNumbers)


@cache
def rules() -> Rules:
    """The numbers in the combat rules."""
    return combat_numbers().rules


class IllegalActionError(InputError):
    """The rules, or our limits, do not allow this move or attack."""


def illegal(key: str, /, **values: object) -> IllegalActionError:
    """The error, from its message."""
    return IllegalActionError(Problem(Message(key, values)))
