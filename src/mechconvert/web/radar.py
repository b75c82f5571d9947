"""Paper 'Mech's radar on a screen: the sheet's own, round the point (0, 0)."""

from collections.abc import Iterable, Iterator, Mapping

from mechconvert.paper.chassis import Location, chassis
from mechconvert.paper.foe import Foe
from mechconvert.paper.radar import RANGES, SPACES, Side, Space
from mechconvert.paper.weapons import Weapon
from mechconvert.sheets.paper.drawing import Radar
from mechconvert.sheets.paper.layout import Point

# Cubes that share a space stand this far apart along its ring, but no more than its width allows.
_APART = 14.0


class ScreenRadar:
    """What the templates draw it from."""

    def __init__(self) -> None:
        self.dial = Radar((0, 0), 58)
        self.rings = RANGES
        self._outlines: Mapping[Space, str] = {space: self.dial.outline(space) for space in SPACES}
        self.grid = self.area(SPACES)
        self.rear = self.area(space for space in SPACES if space.side is Side.REAR)

    def area(self, spaces: Iterable[Space]) -> str:
        """Some spaces as one SVG path."""
        return "".join(self._outlines[space] for space in sorted(spaces))

    def cover(self, weapon: Weapon, mount: Location) -> str:
        """Where a weapon on a mount can attack; for a shield with no range, its arc."""
        arc = (space for space in SPACES if space.sector in chassis().arcs[mount])
        return self.area(it for it in arc if it.ring in weapon.rings or not weapon.rings)

    def middle(self, space: Space, aside: float = 0) -> Point:
        """The middle of a space, or a fraction of a sector to one side of it."""
        return self.dial.point(self.dial.middle(space.ring), space.sector + aside)

    def cubes(self, places: Iterable[tuple[Foe, Space]]) -> Iterator[tuple[Foe, Point]]:
        """Where to draw each enemy, so that none hides another."""
        places = list(places)
        for foe, space in places:
            sharing = [other for other, where in places if where == space]
            apart = min(_APART / self.dial.middle(space.ring), 1.2 / len(sharing))
            yield foe, self.middle(space, (sharing.index(foe) - (len(sharing) - 1) / 2) * apart)


RADAR = ScreenRadar()
