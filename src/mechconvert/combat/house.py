"""Our house rules for what neither edition covers. They are optional, and not the author's.

Criticals and melee against a flyer are part of an attack: see `Situation.house_rules`.
"""

from collections.abc import Sequence
from itertools import accumulate
from random import Random

from attrs import asdict, evolve, frozen

from mechconvert.combat.locations import LEGS
from mechconvert.combat.state import UnitState, require_pace
from mechconvert.combat.steps import checked_faces
from mechconvert.core.dice import Faces
from mechconvert.core.game_numbers import game_numbers
from mechconvert.core.labels import Labelled
from mechconvert.core.messages import Message, either, message
from mechconvert.units import Die, Edition, Location, Pace, Trait, faces, moves


@frozen(kw_only=True)
class HouseNumbers:
    """`catalog/house_rules.toml`, which says what each figure means."""

    heat_dice: tuple[int, ...]
    flame_structure: int
    critical_heat: int
    legs_to_stop_running: int
    legs_to_stop_moving: int
    table_cm: int
    deployment_cm: int


def house_numbers() -> HouseNumbers:
    """The figures of the house rules."""
    return game_numbers("house_rules", HouseNumbers)


class HouseRule(Labelled, words="house.rule.{}.name"):
    """Each house rule, in the order in which a battle meets them."""

    TABLE = "table"
    VOLLEY = "volley"
    BRAWL = "brawl"
    TURN = "turn"
    MOVEMENT = "movement"
    SIGHT = "sight"
    DEFENCE = "defence"
    FLYERS = "flyers"
    CRITICALS = "criticals"
    LEGS = "legs"
    SHEDDING = "shedding"
    HEAT_DAMAGE = "heat-damage"
    SHUTDOWN = "shutdown"
    VICTORY = "victory"
    SOLO = "solo"

    @property
    def text(self) -> Message:
        """The rule, with its figures. Whoever shows it says that it is ours, as `marked` does."""
        figures = asdict(house_numbers()) | {"heat_dice": either(house_numbers().heat_dice)}
        return message(f"house.rule.{self}.text", **figures)

    @property
    def marked(self) -> Message:
        """The rule, marked as ours."""
        return message("house.marked", text=self.text)


def house_paces(state: UnitState) -> tuple[Pace, ...]:
    """How a unit can move now, with its lost legs counted. A quadruped has the book's rule."""
    lost = 0 if Trait.QUADRUPED in state.unit.traits else sum(map(state.has_lost, LEGS))
    if lost >= house_numbers().legs_to_stop_moving:
        return (Pace.STILL,)
    if lost >= house_numbers().legs_to_stop_running:
        return tuple(pace for pace in state.paces if not (pace.is_running or pace is Pace.JUMP))
    return state.paces


def house_move(state: UnitState, pace: Pace, dice: Random) -> UnitState:
    """After the turn's move, if its legs allow it."""
    require_pace(state.unit, pace, house_paces(state))
    return state.moved(pace, dice)


def defending_pace(state: UnitState) -> Pace:
    """The pace that gives its defence: that of its last turn, or a walk before its first."""
    return state.pace or (Pace.WALK if Pace.WALK in moves(state.unit) else Pace.STILL)


def heat_dice(state: UnitState) -> int:
    """The heat dice that it would roll if its turn ended now."""
    if state.is_out_of_action:
        return 0
    heat, dice = state.turn_ended().heat, house_numbers().heat_dice
    zone = sum(heat > edge for edge in accumulate(state.unit.heat_track))
    return dice[min(zone, len(dice)) - 1] if zone else 0


@frozen(kw_only=True)
class TurnEnd:
    """A unit after its turn: the heat `shed`, its heat dice, and the `structure` that they cost."""

    state: UnitState
    shed: int
    faces: Faces
    ignored: int
    structure: int

    @property
    def sentences(self) -> tuple[Message, ...]:
        """What happened, each marked as ours."""
        state = self.state
        told = {
            "shed": self.shed,
            "heat-dice": self.faces,
            "ignored": self.ignored,
            "burnt": self.structure,
            "melted": self.structure and state.is_destroyed,
            "shut-down": state.shut_down,
        }
        facts = {"name": state.unit.name, "heat": state.heat, "faces": self.faces}
        return tuple(
            message("house.marked", text=message(f"house.told.{key}", count=count, **facts))
            for key, count in told.items()
            if count
        )


def end_turn(state: UnitState, dice: Random | Sequence[int] = (), *, actions: int = 0) -> TurnEnd:
    """End a unit's turn: shed heat, then roll for what is left, and shut down past the last box.

    `dice` is a generator, or the faces of its `heat_dice` as rolled on the table, 1 for a flame.
    Each of the pilot's spare `actions` ignores a point of the damage (§3.1).
    """
    count, after = heat_dice(state), state.turn_ended()
    if isinstance(dice, Random):
        fell = tuple(dice.choice(faces(Die.HEAT)) for _ in range(count))
    else:
        fell = checked_faces(dice, [Die.HEAT] * count, Edition.Y2024)
    damage = sum(fell) * house_numbers().flame_structure
    ignored, structure = min(max(actions, 0), damage), 0
    if damage > ignored:
        structure = min(damage - ignored, after.structure(Location.CENTER_TORSO))
        after = after.damaged(Location.CENTER_TORSO, structure, armour_limit=0)
    if count and after.heat > sum(after.unit.heat_track) and not after.is_destroyed:
        after = evolve(after, shut_down=True)
    if state.shut_down:  # It has not moved, so an older pace no longer defends it.
        after = evolve(after, pace=Pace.STILL)
    shed = state.heat - after.heat
    return TurnEnd(state=after, shed=shed, faces=fell, ignored=ignored, structure=structure)
