"""What the 'mech can choose to do, and what damage takes away."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from mechconvert.core.labels import Labelled
from mechconvert.paper.chassis import Location
from mechconvert.paper.damage import Circle
from mechconvert.paper.radar import SPACES, Space, after_walking_backwards, after_walking_forwards


class Move(Labelled, words="paper.move.{}"):
    """A move action. They are in the order of the legs' circles, one circle each."""

    TURN_AND_SQUAT = "turn-and-squat"
    WALK_BACKWARDS = "walk-backwards"
    WALK_FORWARDS = "walk-forwards"
    TURN_OR_CHANGE_STANCE = "turn-or-change-stance"


class Attack(NamedTuple):
    """An attack action: a mount, and the row of its weapon, from 0 to 2."""

    mount: Location
    row: int

    @classmethod
    def beside(cls, circle: Circle) -> "Attack":
        """The action that a weapon's circle belongs to."""
        return cls(circle.location, (circle.number - 1) // 2)

    @property
    def circles(self) -> tuple[Circle, Circle]:
        """Its two damage circles. It works until both are filled in."""
        return Circle(self.mount, 2 * self.row + 1), Circle(self.mount, 2 * self.row + 2)


class Step(Labelled, words="paper.step.{}"):
    """One way to carry out a move, or to decline a free one."""

    STAY = "stay"
    FORWARDS = "forwards"
    BACKWARDS = "backwards"
    LEFT = "left"
    RIGHT = "right"
    STAND = "stand"
    SQUAT = "squat"
    LEFT_AND_SQUAT = "left-and-squat"
    RIGHT_AND_SQUAT = "right-and-squat"


FREE_MOVES = (Move.WALK_FORWARDS, Move.TURN_OR_CHANGE_STANCE)
LEG_CIRCLES = {move: Circle(Location.LEGS, row + 1) for row, move in enumerate(Move)}

_SQUATS = (Step.SQUAT, Step.LEFT_AND_SQUAT, Step.RIGHT_AND_SQUAT)


@cache
def steps(move: Move, squatting: bool) -> tuple[Step, ...]:
    """The ways to carry out a move; none if the stance forbids it."""
    match move:
        case Move.WALK_FORWARDS:
            return (Step.FORWARDS,)
        case Move.TURN_OR_CHANGE_STANCE:
            return (Step.LEFT, Step.RIGHT, Step.STAND if squatting else Step.SQUAT)
        case Move.WALK_BACKWARDS:
            return () if squatting else (Step.BACKWARDS,)
        case Move.TURN_AND_SQUAT:
            return () if squatting else (Step.LEFT_AND_SQUAT, Step.RIGHT_AND_SQUAT)


def squats_after(step: Step, squatting: bool) -> bool:
    """Whether the 'mech squats once it has taken a step."""
    return step in _SQUATS or (squatting and step is not Step.STAND)


@cache
def radar_shift(step: Step) -> Mapping[Space, Space]:
    """Where a step leaves an enemy in each space. A left turn moves them all clockwise."""

    def shifted(space: Space) -> Space:
        match step:
            case Step.FORWARDS:
                return after_walking_forwards(space)
            case Step.BACKWARDS:
                return after_walking_backwards(space)
            case Step.LEFT | Step.LEFT_AND_SQUAT:
                return space.clockwise(1)
            case Step.RIGHT | Step.RIGHT_AND_SQUAT:
                return space.clockwise(-1)
        return space

    return {space: shifted(space) for space in SPACES}
