"""A unit during a battle: the cubes on its record sheet."""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import NamedTuple

from attrs import evolve, field, frozen

from mechconvert.combat.locations import ARMS, LEGS, VITAL, inwards
from mechconvert.combat.rules import MOST_IN_A_GROUP, illegal, rules
from mechconvert.core.checks import between
from mechconvert.core.messages import either
from mechconvert.units import Die, Keyword, Location, Pace, Trait, Unit, Weapon, faces, moves

_ON_MASC = (Pace.MASC_WALK, Pace.MASC_RUN)


class Mounted(NamedTuple):
    """One weapon of a unit, and where it is."""

    weapon: Weapon
    location: Location


@frozen
class UnitState:
    """A unit, or some bases of infantry, and what has happened to it. Methods return a new state.

    `spent` weapons are used up or broken, `resting` ones cannot fire again this turn, and
    `stalled` ones cannot fire next turn either. All three hold indexes into `weapons`.
    `pace` is its last move, `shot_at` names this turn's targets in order, and `wrecked` is a kill
    that took no boxes.
    """

    unit: Unit
    bases: int = field(default=1, validator=between(0, MOST_IN_A_GROUP))
    armour_lost: Mapping[Location, int] = field(factory=dict, hash=False)
    structure_lost: Mapping[Location, int] = field(factory=dict, hash=False)
    shield_lost: int = 0
    heat: int = 0
    spent: frozenset[int] = frozenset()
    resting: frozenset[int] = frozenset()
    stalled: frozenset[int] = frozenset()
    aimed_slowly: bool = False
    masc_used: bool = False
    shut_down: bool = False
    downed: bool = False
    wrecked: bool = False
    pace: Pace | None = None
    actions_spent: int = 0
    shot_at: tuple[str, ...] = ()

    @cached_property
    def weapons(self) -> tuple[Mounted, ...]:
        """Its weapons one by one, lost ones too, in the order of the sheet."""
        return tuple(
            Mounted(row.weapon, location)
            for row in self.unit.weapons
            for location, count in row.mounts.items()
            for _ in range(count)
        )

    def can_fire(self, index: int) -> bool:
        """Whether one of `weapons` is in place, loaded and not yet fired this turn."""
        if index in self.spent or index in self.resting or not self.is_active:
            return False
        return not self.has_lost(self.weapons[index].location)

    def armour(self, location: Location) -> int:
        """The armour left in a location. What a destroyed one still had is lost."""
        if self.has_lost(location):
            return 0
        return self.unit.locations[location].armour - self.armour_lost.get(location, 0)

    def structure(self, location: Location) -> int:
        """The structure left in a location."""
        return self.unit.locations[location].structure - self.structure_lost.get(location, 0)

    def has_lost(self, location: Location) -> bool:
        """Whether a location is destroyed, and with it all that it carried."""
        return location in self.structure_lost and self.structure(location) <= 0

    @property
    def shield(self) -> int:
        """The boxes left on its shield."""
        return self.unit.shield_boxes - self.shield_lost

    @property
    def is_destroyed(self) -> bool:
        """A mech dies with its centre torso, a vehicle with any facing, infantry with its bases."""
        return self.wrecked or not self.bases or any(map(self.has_lost, VITAL))

    @cached_property
    def is_out_of_action(self) -> bool:
        """Whether it is destroyed, a downed flyer, or a quadruped short of two limbs (§4.2)."""
        return self.is_destroyed or self.downed or self._lame_limbs >= rules().limbs_to_disable

    @property
    def is_active(self) -> bool:
        """Whether it can move and fire now."""
        return not (self.shut_down or self.is_out_of_action)

    @property
    def paces(self) -> tuple[Pace, ...]:
        """The ways in which it can move now."""
        if not self.is_active:
            return (Pace.STILL,)
        no_run = self.aimed_slowly or self._lame_limbs >= rules().limbs_to_stop_running
        return tuple(pace for pace in moves(self.unit) if not (no_run and pace.is_running))

    def damaged(
        self, location: Location, points: int, *, armour_limit: int | None = None
    ) -> "UnitState":
        """After a hit: armour goes first, then structure, and the excess follows the arrows.

        The armour of the location hit stops no more than `armour_limit`, as from behind in 2026.
        """
        if location not in self.unit.locations:
            raise illegal("combat.no-location", name=self.unit.name, location=location.label)
        armour = min(max(points, 0), self.armour(location))
        armour = armour if armour_limit is None else min(armour, armour_limit)
        structure = min(max(points, 0) - armour, self.structure(location))
        state = evolve(
            self,
            armour_lost=_plus(self.armour_lost, location, armour),
            structure_lost=_plus(self.structure_lost, location, structure),
        )
        inner, excess = inwards(self.unit, location), points - armour - structure
        return state.damaged(inner, excess) if inner and excess > 0 else state

    def thinned(self, points: int) -> "UnitState":
        """Infantry after a hit: a base falls for each point, or for each full set of its boxes."""
        taken = points + self.structure_lost.get(Location.BODY, 0)
        fallen, wounds = divmod(taken, self.boxes_per_base)
        bases = max(self.bases - fallen, 0)
        # A battery's boxes are all alike, so they are counted together.
        lost = {Location.BODY: wounds} if wounds and bases else {}
        return evolve(self, bases=bases, structure_lost=lost)

    @property
    def boxes_per_base(self) -> int:
        """The damage that removes a base of infantry in the open."""
        return self.unit.boxes or 1

    def heated(self, points: int) -> "UnitState":
        """After gaining heat, which only a mech counts."""
        return evolve(self, heat=self.heat + points) if self.unit.has_heat and points else self

    def moved(self, pace: Pace, dice: Random | int) -> "UnitState":
        """After the turn's move, with its heat. MASC twice in a row risks the legs (§5.5).

        `dice` is a generator for that heat die, or its face as rolled on the table.
        """
        require_pace(self.unit, pace, self.paces)
        on_masc = pace in _ON_MASC
        lost = self.structure_lost
        if self.risks_legs(pace) and (
            dice if isinstance(dice, int) else dice.choice(faces(Die.HEAT))
        ):
            legs = (*LEGS, *ARMS) if Trait.QUADRUPED in self.unit.traits else LEGS
            for leg in (leg for leg in legs if leg in self.unit.locations):
                lost = _plus(lost, leg, min(rules().masc_structure, self.structure(leg)))
        state = evolve(self, structure_lost=lost, masc_used=on_masc, pace=pace)
        return state.heated(moves(self.unit)[pace].heat)

    def risks_legs(self, pace: Pace) -> bool:
        """Whether moving like this would use its MASC for a second turn in a row."""
        return self.masc_used and pace in _ON_MASC

    def aiming_at(self, target: str) -> tuple["UnitState", int]:
        """After picking a target to shoot at, by any name of yours, and its number this turn."""
        shot_at = tuple(dict.fromkeys((*self.shot_at, target)))
        return evolve(self, shot_at=shot_at), shot_at.index(target) + 1

    def repaired(self, by: "UnitState") -> "UnitState":
        """After a unit with repair gear has mended a point of armour in each standing location."""
        tools = (
            Keyword.REPAIR in weapon.keywords and not by.has_lost(location)
            for weapon, location in by.weapons
        )
        if not by.is_active or not (Trait.REPAIR in by.unit.traits or any(tools)):
            raise illegal("combat.cannot-repair", name=by.unit.name)
        left = {
            location: lost if self.has_lost(location) else lost - rules().repair_armour
            for location, lost in self.armour_lost.items()
        }
        return evolve(self, armour_lost={where: lost for where, lost in left.items() if lost > 0})

    def turn_ended(self) -> "UnitState":
        """After the end of its own turn: heat is dissipated, weapons reload, a shutdown ends."""
        return evolve(
            self,
            heat=max(self.heat - self.unit.dissipation, 0),
            resting=self.stalled,
            stalled=frozenset(),
            aimed_slowly=False,
            shut_down=False,
            actions_spent=0,
            shot_at=(),
        )

    @property
    def _lame_limbs(self) -> int:
        if Trait.QUADRUPED not in self.unit.traits:
            return 0
        return sum(map(self.has_lost, (*ARMS, *LEGS)))


def as_state(unit: Unit | UnitState | None) -> UnitState | None:
    """A plain unit stands for an unharmed one."""
    return UnitState(unit) if isinstance(unit, Unit) else unit


def require_pace(unit: Unit, pace: Pace, paces: tuple[Pace, ...]) -> None:
    """Refuse a pace that is not among a unit's."""
    if pace not in paces:
        raise illegal("combat.no-pace", name=unit.name, pace=pace.label, paces=either(paces))


def _plus(lost: Mapping[Location, int], location: Location, points: int) -> Mapping[Location, int]:
    return {**lost, location: lost.get(location, 0) + points} if points else lost
