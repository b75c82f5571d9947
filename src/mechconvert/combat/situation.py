"""Who attacks whom, and how they stand. There is no map: the players measure."""

from functools import cached_property

from attrs import Factory, field, frozen

from mechconvert.combat.rules import (
    FARTHEST_CM,
    MOST_IN_A_GROUP,
    MOST_TARGET_DICE,
    combat_numbers,
    illegal,
    rules,
)
from mechconvert.combat.state import UnitState, as_state, require_pace
from mechconvert.combat.support import Support, actions_of
from mechconvert.core.checks import between
from mechconvert.core.labels import Labelled
from mechconvert.units import Edition, Kind, Location, Pace, Rank, Trait, moves
from mechconvert.units.editions import EditionRules, edition_rules


class Cover(Labelled, words="combat.cover.{}"):
    """How well the target is hidden (§2.3.4)."""

    NONE = "none"
    LIGHT = "light"
    PARTIAL = "partial"
    TACTICAL = "tactical"
    TOTAL = "total"
    ENCLOSED = "enclosed"

    @property
    def dice(self) -> int:
        """Its cover dice."""
        return combat_numbers().cover[self]


class Facing(Labelled, words="combat.facing.{}"):
    """The side of the target that the attack comes from."""

    FRONT = "front"
    LEFT = "left"
    RIGHT = "right"
    REAR = "rear"


class Guard(Labelled, words="terms.die.{}"):
    """What the target rolls against a shot: one or the other, never both (§2.3.5)."""

    DEFENCE = "defence"
    COVER = "cover"


@frozen
class Clinger:
    """Infantry with a can opener, and the location of its host that it clings to (2026, §5.5)."""

    state: UnitState
    location: Location


@frozen
class _Side:
    state: UnitState | None = field(default=None, converter=as_state)
    support: Support = field(default=Support(), kw_only=True)
    disruptive: bool = field(default=False, kw_only=True)

    def has(self, trait: Trait) -> bool:
        """Whether there is a unit, with this trait."""
        return self.state is not None and trait in self.state.unit.traits

    @property
    def kind(self) -> Kind | None:
        """The kind of unit, if there is one."""
        return self.state.unit.kind if self.state else None


@frozen
class Attacker(_Side):
    """The unit that attacks; with none, only the weapon's card counts.

    A `squad` is that many units in this same state, and `pilot` is its leader. Infantry has its
    bases in its state. `bearing` is where the target lies, in degrees clockwise from straight
    ahead; without it, every weapon bears but those that face backwards. `stealth` and
    `disruptive` say whether its stealth armour is on and its ECM in disruptive mode.

    In 2026, `target_number` counts its targets this turn, and only `bases_in_range` fire. A can
    opener assaults the location that it `clings_to`; it is `clinging` if it was there already.
    """

    pace: Pace = field(default=Pace.STILL, kw_only=True)
    pilot: Rank = field(default=Rank.CADET, kw_only=True)
    squad: int = field(default=1, validator=between(1, MOST_IN_A_GROUP), kw_only=True)
    bearing: float | None = field(default=None, validator=between(-360, 360), kw_only=True)
    stealth: bool = field(default=False, kw_only=True)
    target_number: int = field(default=1, validator=between(1, MOST_IN_A_GROUP), kw_only=True)
    bases_in_range: int | None = field(
        default=None, validator=between(1, MOST_IN_A_GROUP), kw_only=True
    )
    clings_to: Location | None = field(default=None, kw_only=True)
    clinging: bool = field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if self.state:
            require_pace(self.state.unit, self.pace, self.state.paces)
            if self.squad > 1 and self.state.unit.is_infantry:
                raise illegal("combat.infantry-squad")

    @property
    def actions(self) -> int:
        """The pilot actions that it can spend this turn, a command unit's included."""
        if self.state is None:
            return self.pilot.actions + self.support.actions
        own = actions_of(self.pilot, self.state.unit) * self.state.unit.pilots
        return max(own - self.state.actions_spent, 0) + self.support.actions

    @property
    def counts_heat(self) -> bool:
        """Vehicles and infantry do not."""
        return self.state is None or self.state.unit.has_heat

    @property
    def move_heat(self) -> int:
        """The heat of this turn's move."""
        return moves(self.state.unit)[self.pace].heat if self.state and self.counts_heat else 0

    @property
    def stealth_heat(self) -> int:
        """The heat of its stealth armour this turn."""
        return self.state.unit.stealth_heat if self.state and self.stealth else 0


def _usual_pace(target: "Target") -> Pace:
    return Pace.WALK if target.state and Pace.WALK in target.state.paces else Pace.STILL


@frozen
class Target(_Side):
    """The unit under attack; with none, only its dice count.

    It has walked, unless `pace` says otherwise. `cover` is a level or a number of dice, and
    `defence` replaces the dice of its pace. Against each shot it rolls whichever serves it
    better, unless `guard` chooses for it. An `unseen` target is out of the attacker's sight.

    In 2026, a still friend that it is `shielded_by` gives it partial cover and takes what that
    stops. A `clinger` takes the hits on its location, and a `clinging` unit cannot be attacked.
    """

    pace: Pace = field(default=Factory(_usual_pace, takes_self=True), kw_only=True)
    cover: Cover | int = field(default=Cover.NONE, kw_only=True)
    defence: int | None = field(default=None, validator=between(0, MOST_TARGET_DICE), kw_only=True)
    facing: Facing = field(default=Facing.FRONT, kw_only=True)
    guard: Guard | None = field(default=None, kw_only=True)
    stealth: bool = field(default=True, kw_only=True)
    unseen: bool = field(default=False, kw_only=True)
    shielded_by: UnitState | None = field(default=None, converter=as_state, kw_only=True)
    clinger: Clinger | None = field(default=None, kw_only=True)
    clinging: bool = field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if self.state:
            require_pace(self.state.unit, self.pace, tuple(moves(self.state.unit)))
        if not 0 <= self.cover_dice <= MOST_TARGET_DICE:
            raise illegal("combat.too-much-cover", most=MOST_TARGET_DICE)

    @cached_property
    def cover_dice(self) -> int:
        """The dice of its cover, before any rule changes them."""
        if self.unseen:
            return rules().unseen_cover_dice
        if self.shielded_by:
            return Cover.PARTIAL.dice
        return self.cover.dice if isinstance(self.cover, Cover) else self.cover

    @cached_property
    def defence_dice(self) -> int:
        """The dice of its pace, before any rule changes them."""
        if self.defence is not None:
            return self.defence
        return moves(self.state.unit)[self.pace].defence if self.state else 0

    @property
    def narrow_dice(self) -> int:
        """The dice of its narrow profile."""
        extra = self.state.unit.narrow_defence if self.state else None
        if extra is None:
            return 0
        return extra.run if self.pace.is_running and extra.run is not None else extra.walk

    @property
    def is_entrenched(self) -> bool:
        """Infantry that can dig in does so whenever it stays still (§7.2.2)."""
        return self.pace is Pace.STILL and self.kind is Kind.INFANTRY and self.has(Trait.ENTRENCH)


@frozen
class Situation:
    """An attacker and a target, `cm` apart. At 0 their bases touch.

    It is played by one `edition`, and with our `house_rules` if they are asked for.
    """

    cm: float = field(validator=between(0, FARTHEST_CM))
    attacker: Attacker = Attacker()
    target: Target = Target()
    edition: Edition = field(default=Edition.Y2024, converter=Edition, kw_only=True)
    house_rules: bool = field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        attacker, target = self.attacker, self.target
        if not self.is_2026 and (attacker.clings_to or target.clinger or target.shielded_by):
            raise illegal("combat.needs-2026")
        if target.clinging:
            raise illegal("combat.target-clings")
        if (friend := target.shielded_by) and friend.pace not in (None, Pace.STILL):
            raise illegal("combat.shield-moved", name=friend.unit.name)
        if attacker.clings_to and not (
            attacker.has(Trait.CAN_OPENER) and attacker.kind is Kind.INFANTRY
        ):
            raise illegal("combat.no-can-opener")
        for location in (attacker.clings_to, target.clinger and target.clinger.location):
            if location:
                _require_host(target, location)

    @property
    def is_2026(self) -> bool:
        """For the few rules that differ by more than a number."""
        return self.edition is Edition.Y2026

    @property
    def edition_rules(self) -> EditionRules:
        """The figures of its edition."""
        return edition_rules(self.edition)

    @cached_property
    def offence(self) -> Support:
        """The attacker's support, with its own equipment."""
        side = self.attacker
        if side.state is None:
            return side.support
        return side.support + Support.of(side.state, to_enemy=self.cm, disruptive=side.disruptive)

    @cached_property
    def protection(self) -> Support:
        """The target's support, with its own equipment."""
        side = self.target
        if side.state is None:
            return side.support
        return side.support + Support.of(side.state, to_friend=0, disruptive=side.disruptive)

    @property
    def under_ecm(self) -> bool:
        """Whether an ECM still covers the target: every one must be cancelled (§4.4)."""
        disruption = self.offence.disruption
        carries_it = self.protection.ecm > self.target.support.ecm
        if self.is_2026 and not carries_it and (state := self.attacker.state):
            # A probe measures to the ECM's carrier, and we know only how far the target is.
            disruption -= Support.of(state, to_enemy=self.cm).disruption
        return self.protection.ecm > disruption


def _require_host(target: Target, location: Location) -> None:
    state = target.state
    if state is None or state.unit.is_infantry or target.has(Trait.ROTOR):
        raise illegal("combat.no-host")
    if location not in state.unit.locations or state.has_lost(location):
        raise illegal("combat.no-location", name=state.unit.name, location=location.label)
