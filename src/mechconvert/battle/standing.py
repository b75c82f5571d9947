"""One unit in a battle: its cubes, and what else the players would have to remember."""

from collections.abc import Mapping

from attrs import evolve, field, frozen

from mechconvert.battle.moves import Track, WeaponState
from mechconvert.combat import UnitState
from mechconvert.units import Location

Row = tuple[Track, Location | None]


@frozen
class Standing:
    """`moved` and `struck` are about this turn. `waiting` weapons jammed or fired slowly last turn.

    A unit that `stays_down` was shut down in the midst of its own turn. Infantry `clings` to a
    host's location. `order` says which of a row's boxes are marked first, once a hand has chosen.
    """

    state: UnitState
    moved: bool = False
    struck: bool = False
    stealth: bool = False
    stays_down: bool = False
    waiting: frozenset[int] = frozenset()
    clings: tuple[int, Location] | None = None
    order: Mapping[Row, tuple[int, ...]] = field(factory=dict, hash=False)

    @property
    def name(self) -> str:
        """Its name, which no other unit in the battle has."""
        return self.state.unit.name

    def weapon_state(self, index: int) -> WeaponState:
        """Whether a weapon can fire, or why not."""
        state = self.state
        found = {
            WeaponState.LOST: state.has_lost(state.weapons[index].location),
            WeaponState.SPENT: index in state.spent,
            WeaponState.JAMMED: index in state.stalled,
            WeaponState.WAITING: index in state.resting & self.waiting,
            WeaponState.FIRED: index in state.resting,
        }
        return next((each for each, holds in found.items() if holds), WeaponState.READY)

    def boxes(self, track: Track, location: Location | None = None) -> tuple[bool, ...]:
        """Whether each box of a row is marked."""
        order, lost = self._row(track, location)
        return tuple(box in order[:lost] for box in range(len(order)))

    def marking(self, track: Track, location: Location | None, box: int, mark: bool) -> "Standing":
        """With just that box marked, or cleared."""
        order, lost = self._row(track, location)
        marked = [each for each in order[:lost] if each != box]
        clear = [each for each in order[lost:] if each != box]
        lost, state = len(marked) + mark, self.state
        if track is Track.SHIELD or location is None:
            state = evolve(state, shield_lost=lost)
        elif track is Track.ARMOUR:
            state = evolve(state, armour_lost={**state.armour_lost, location: lost})
        else:
            state = evolve(state, structure_lost={**state.structure_lost, location: lost})
        row = {(track, location): (*marked, box, *clear)}
        return evolve(self, state=state, order={**self.order, **row})

    @property
    def health(self) -> tuple[int, int]:
        """The boxes left on a mech or a vehicle, and those that it began with."""
        state = self.state
        left = sum(state.armour(at) + state.structure(at) for at in state.unit.locations)
        return (0 if state.is_destroyed else left), state.unit.boxes

    def _row(self, track: Track, location: Location | None) -> tuple[tuple[int, ...], int]:
        state = self.state
        if track is Track.SHIELD and location is None:
            count, lost = state.unit.shield_boxes, state.shield_lost
        elif track is Track.SHIELD or location is None or location not in state.unit.locations:
            count = lost = 0
        elif track is Track.ARMOUR:
            count, lost = state.unit.locations[location].armour, state.armour_lost.get(location, 0)
        else:
            count = state.unit.locations[location].structure
            lost = state.structure_lost.get(location, 0)
        return self.order.get((track, location), tuple(range(count))), lost
