"""Equipment that helps the units around it (§4.4, §5.5)."""

from math import inf

from attrs import field, frozen

from mechconvert.combat.rules import MOST_IN_A_GROUP, MOST_LENT_ACTIONS, MOST_TARGET_DICE, rules
from mechconvert.combat.state import UnitState
from mechconvert.core.checks import between
from mechconvert.units import Location, Rank, Trait, Unit


@frozen(kw_only=True)
class Support:
    """What friends give a unit. Supports add up with `+`.

    `ams_dice` and `ecm` protect a target. An attacker gains from `disruption` (how many enemy ECMs
    are cancelled), from `tag` on its target, and from a command unit's `actions`.
    """

    # Twice the limits, as a unit's own equipment is added to the most that friends can give.
    ams_dice: int = field(default=0, validator=between(0, 2 * MOST_TARGET_DICE))
    ecm: int = field(default=0, validator=between(0, 2 * MOST_IN_A_GROUP))
    disruption: int = field(default=0, validator=between(0, 2 * MOST_IN_A_GROUP))
    tag: bool = False
    actions: int = field(default=0, validator=between(0, MOST_LENT_ACTIONS))

    @classmethod
    def of(
        cls,
        giver: Unit | UnitState,
        *,
        to_friend: float = inf,
        to_enemy: float = inf,
        pilot: Rank = Rank.CADET,
        disruptive: bool = False,
    ) -> "Support":
        """What one unit gives, at these distances in cm. A `disruptive` ECM protects nobody."""
        state = UnitState(giver) if isinstance(giver, Unit) else giver
        if not state.is_active:
            return cls()
        unit, reach = state.unit, rules()

        def has(trait: Trait, cm: float, most: int) -> bool:
            return trait in unit.traits and cm <= most

        ams_lost = state.has_lost(unit.ams_mount or Location.UNLOCATED)
        shoots = has(Trait.AMS, to_friend, reach.ams_cm) and not ams_lost
        jams = disruptive and has(Trait.ECM, to_enemy, reach.ecm_cm)
        return cls(
            ams_dice=unit.ams_dice * shoots,
            ecm=int(not disruptive and has(Trait.ECM, to_friend, reach.ecm_cm)),
            disruption=jams + has(Trait.ACTIVE_PROBE, to_enemy, reach.probe_cm),
            tag=has(Trait.TAG, to_enemy, reach.tag_cm)
            or has(Trait.LIGHT_TAG, to_enemy, reach.light_tag_cm),
            actions=actions_of(pilot, unit) * has(Trait.COMMAND, to_friend, reach.command_cm),
        )

    def __add__(self, other: "Support") -> "Support":
        return Support(
            ams_dice=self.ams_dice + other.ams_dice,
            ecm=self.ecm + other.ecm,
            disruption=self.disruption + other.disruption,
            tag=self.tag or other.tag,
            actions=self.actions + other.actions,
        )


def actions_of(pilot: Rank, unit: Unit) -> int:
    """One pilot's actions a turn, in this unit."""
    is_easy = Trait.EASY_TO_PILOT in unit.traits
    return max(pilot.actions, Rank.SOLDIER.actions * is_easy)
