"""Which circle the bot mends next."""

from mechconvert.paper.actions import LEG_CIRCLES, Attack, Move
from mechconvert.paper.chassis import Location
from mechconvert.paper.damage import Circle
from mechconvert.paper.game import Game

# A weapon's circle is worth about 1, or about 3 if it brings an action back.
_TORSO_WORTH = {1: 2.5, 2: 5.0, 3: 10.0}
_LEG_WORTH = {
    LEG_CIRCLES[Move.TURN_AND_SQUAT]: 1.1,
    LEG_CIRCLES[Move.WALK_BACKWARDS]: 1.2,
    LEG_CIRCLES[Move.WALK_FORWARDS]: 6.0,
    LEG_CIRCLES[Move.TURN_OR_CHANGE_STANCE]: 8.0,
}


def repair_worth(game: Game, circle: Circle) -> float:
    """The torso and the two free moves come first, then actions that hit hard."""
    if circle.location is Location.TORSO:
        return _TORSO_WORTH[circle.number]
    if circle.location is Location.LEGS:
        return _LEG_WORTH[circle]
    able, attack = game.able(), Attack.beside(circle)
    action, working = able.mounted[attack].action, able.attacks
    strength = action.power / (action.time + able.penalty)
    if attack in working:
        return 0.8 + 0.2 * strength
    others = sum(each.mount is attack.mount for each in working)
    return 1 + (0.5 + strength) * 2 / (1 + others)
