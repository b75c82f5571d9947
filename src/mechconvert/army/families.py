"""The players of a family's game."""

from attrs import field, frozen

from mechconvert.core.checks import a_name, between
from mechconvert.core.text import one_line

FEWEST_PLAYERS, MOST_PLAYERS = 2, 4
HANDICAPS = (25, 400)


@frozen
class FamilyPlayer:
    """A player, and their share of the cap: a child with 150 has half as many points again."""

    name: str = field(converter=one_line, validator=a_name)
    percent: int = field(default=100, validator=between(*HANDICAPS))
