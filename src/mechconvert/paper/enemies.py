"""The kinds of enemy."""

from functools import cached_property

from attrs import field, frozen

from mechconvert.core.checks import InvalidValueError, between, sized
from mechconvert.core.messages import Message
from mechconvert.core.names import slug
from mechconvert.paper.radar import Range
from mechconvert.paper.weapons import MOST_POWER, MOST_TIME
from mechconvert.paper.words import fits_a_card, named

CIRCLES_PER_ATTACK = 2


@frozen
class EnemyAttack:
    """One of an enemy's attacks."""

    name: str = field(validator=fits_a_card)
    range: Range
    power: int = field(validator=between(1, MOST_POWER))
    time: int = field(validator=between(1, MOST_TIME))

    @cached_property
    def label(self) -> Message:
        """Its name, in any language."""
        return named(self.name)

    @cached_property
    def reach(self) -> int:
        """The furthest ring that it can be made from."""
        return self.range.ring


@frozen(cache_hash=True, kw_only=True)
class Enemy:
    """A kind of enemy. The wave table names it by its letter."""

    name: str = field(validator=fits_a_card)
    letter: str
    armour: int = field(validator=between(1, 5))
    attacks: tuple[EnemyAttack, ...] = field(validator=sized(1, 3))
    moves: bool = True

    def __attrs_post_init__(self) -> None:
        if not (len(self.letter) == 1 and "A" <= self.letter <= "Z"):
            raise InvalidValueError.at(("letter",), "paper.bad-letter")

    @property
    def id(self) -> str:
        """Its name as `--json` gives it: "attack-bike"."""
        return slug(self.name)

    @cached_property
    def label(self) -> Message:
        """Its name, in any language."""
        return named(self.name)

    @cached_property
    def hit_points(self) -> int:
        """How many damage circles it has."""
        return CIRCLES_PER_ATTACK * len(self.attacks)

    def disabled(self, hit_points: int) -> int:
        """How many of its attacks, from the top, are disabled when so many circles are left."""
        return (self.hit_points - hit_points) // CIRCLES_PER_ATTACK
