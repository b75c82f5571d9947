"""The map and the shapes as SVG paths, in units of one square."""

from collections.abc import Mapping

from attrs import frozen

from mechconvert.city import grid
from mechconvert.city.scenario import Drawing

_HOUSES = (
    "v-.24l.2-.18.2.18v.24zm.15 0v-.15h.1v.15",
    "v-.46h.22v.46zm.22 0v-.28h.18v.28zm-.15-.36h.08m-.08.1h.08m-.08.1h.08",
    "v-.32h.4v.32zm.08-.22h.08m.08 0h.08m-.24.11h.08m.08 0h.08",
)


@frozen
class Patch:
    """Some squares: each one's corner, a path of them all, and a path of their outer edge."""

    squares: tuple[grid.Square, ...]
    tiles: str
    edge: str
    width: int
    height: int

    @property
    def view(self) -> tuple[float, float]:
        """Its width and height with room for the line around it."""
        return self.width + 0.2, self.height + 0.2

    @property
    def houses(self) -> str:
        """A path of a small building on each square, mixed so that no pattern shows."""
        return "".join(
            f"M{x + 0.3} {y + 0.72}{_HOUSES[(x * x + 2 * y + x * y) % len(_HOUSES)]}"
            for y, x in self.squares
        )

    @property
    def crosses(self) -> list[str]:
        """A path for each square that crosses it out."""
        return [f"M{x + 0.25} {y + 0.25}l.5 .5m0 -.5l-.5 .5" for y, x in self.squares]


def patch(squares: grid.Shape) -> Patch:
    """Squares made ready to draw."""
    ordered = tuple(sorted(squares))
    edge = "".join(
        stroke
        for y, x in ordered
        for neighbour, stroke in (
            ((y - 1, x), f"M{x} {y}h1"),
            ((y + 1, x), f"M{x} {y + 1}h1"),
            ((y, x - 1), f"M{x} {y}v1"),
            ((y, x + 1), f"M{x + 1} {y}v1"),
        )
        if neighbour not in squares
    )
    tiles = "".join(f"M{x} {y}h1v1h-1z" for y, x in ordered)
    width = max((x + 1 for _, x in ordered), default=0)
    return Patch(ordered, tiles, edge, width, max((y + 1 for y, _ in ordered), default=0))


def shape_patch(shape: Drawing) -> Patch:
    """An enemy's shape, without any empty rows or columns around it."""
    return patch(grid.in_corner(grid.squares_of(shape)))


@frozen
class MapView:
    """The city: its size in squares, and a patch for the streets, water, start and each zone."""

    width: int
    height: int
    patches: Mapping[str, Patch]

    @property
    def view(self) -> tuple[float, float]:
        """Its width and height with room for the line around it."""
        return self.width + 0.2, self.height + 0.2


def map_view(city: Drawing) -> MapView:
    """A map made ready to draw."""
    letters = {"street": grid.STREET, "water": grid.WATER, "start": grid.START}
    letters |= {zone.value: letter for zone, letter in grid.ZONE_LETTERS.items()}
    patches = {kind: patch(grid.squares_of(city, letter)) for kind, letter in letters.items()}
    return MapView(len(grid.tidy(city)[0]), len(city), patches)
