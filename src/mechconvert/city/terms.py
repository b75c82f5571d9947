"""The words of City Defence. Their values are the ids that files and JSON use."""

from enum import StrEnum

from mechconvert.core.labels import Labelled

FACES = range(1, 7)
DIFFERENCES = range(6)
SUMS = range(2, 13)
# A red, a white and a black die can lie in a pilot's attack zone.
SIXES = range(1, 4)
DICE_OF_A_COLOUR = 4


class Colour(StrEnum):
    """A die's colour."""

    RED = "red"
    WHITE = "white"
    BLACK = "black"


class Colours(StrEnum):
    """Which attack dice something may be done to."""

    NONE = "none"
    RED = "red"
    WHITE = "white"
    ANY = "any"

    def allows(self, colour: Colour) -> bool:
        """Whether a die of that colour is among them."""
        return self is Colours.ANY or self.value == colour.value


class Part(StrEnum):
    """A part of a mecha."""

    HEAD = "head"
    TORSO = "torso"
    ARMS = "arms"
    LEGS = "legs"


class Target(StrEnum):
    """Where a table puts damage: on a part, or on any one that the pilot chooses."""

    HEAD = "head"
    TORSO = "torso"
    ARMS = "arms"
    LEGS = "legs"
    ANY = "any"


class Zone(Labelled, words="city-scenario.zone.{}"):
    """A special zone of the city."""

    LAB = "lab"
    POWER_PLANT = "power-plant"
    REACTOR = "reactor"


class Space(StrEnum):
    """Where the black die goes."""

    SKILLS = "skills"
    EXTRA_DICE = "extra-dice"
    REROLLS = "rerolls"
    UNUSED = "unused"


class Trick(StrEnum):
    """What a skill does to one die."""

    INVERT = "invert"
    SET = "set"
    NUDGE = "plus-or-minus"
    REROLL = "reroll"


class Figure(StrEnum):
    """What attack dice can show, from worst to best."""

    PAIR = "pair"
    THREE_OF_A_KIND = "three-of-a-kind"
    FOUR_OF_A_KIND = "four-of-a-kind"
    STRAIGHT = "straight"
    FIVE_OF_A_KIND = "five-of-a-kind"
    LONG_STRAIGHT = "long-straight"
    SIX_OF_A_KIND = "six-of-a-kind"


class Bonus(StrEnum):
    """What a figure wins beside its damage. All but the last weaken the enemy's next attack."""

    MINUS_ONE = "minus-one"
    NO_CITY_DAMAGE = "no-city-damage"
    NO_MECHA_DAMAGE = "no-mecha-damage"
    STUN = "stun"
    UNLOCK_SKILL = "unlock-skill"


class Picture(StrEnum):
    """The drawing on the enemy's sheet."""

    SAURIAN = "saurian"
    GOLEM = "golem"
    NONE = "none"


class Ending(StrEnum):
    """How a game ends: one victory and three defeats."""

    VICTORY = "victory"
    PILOTS_ELIMINATED = "pilots-eliminated"
    REACTOR_EXPLODED = "reactor-exploded"
    NO_ROOM = "no-room"
