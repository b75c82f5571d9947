"""The questions that the rules put to a player, and every kind of choice that answers one."""

from enum import StrEnum

from attrs import frozen

from mechconvert.paper.actions import Attack, Move, Step
from mechconvert.paper.damage import Circle
from mechconvert.paper.foe import Foe
from mechconvert.paper.radar import Space

__all__ = ["Attack", "Choice", "Circle", "Fire", "Foe", "Move", "Question", "Space", "Step", "Wait"]


@frozen
class Wait:
    """Let one unit of time pass."""


@frozen
class Fire:
    """Resolve the chosen attack action now: with haste, if its cube is not yet active.

    It has no target if it raises a shield or is wasted, and may have two with Area.
    """

    targets: tuple[Foe, ...] = ()


class Question(StrEnum):
    """What a player is being asked, and so what the choices are."""

    ACTION = "action"  # an Attack or a Move
    WAITING = "waiting"  # Wait, a hasted Fire, or an Attack or Move to change to
    ACTIVE = "active"  # a Fire or a Step, or an Attack or Move to change to
    FREE_MOVE = "free-move"  # a Step
    PULL = "pull"  # the Space for the target, starting with its own
    ENEMY_ORDER = "enemy-order"  # the Foe that acts next
    REPAIR = "repair"  # a Circle
    STANCE = "stance"  # Step.STAND or Step.SQUAT


Choice = Attack | Move | Step | Wait | Fire | Space | Foe | Circle
