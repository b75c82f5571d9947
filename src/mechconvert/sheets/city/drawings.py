"""The map and the shapes as SVG paths, in units of one square."""

from collections.abc import Mapping

from attrs import frozen

from mechconvert.city import grid
from mechconvert.city.scenario import Drawing


@frozen
class Patch:
    """Some squares: each one's corner, a path of them all, and a path of their outer edge."""

    squares: tuple[grid.Square, ...]
    tiles: str
    edge: str
    width: int
    height: int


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


def map_view(city: Drawing) -> MapView:
    """A map made ready to draw."""
    letters = {"street": grid.STREET, "water": grid.WATER, "start": grid.START}
    letters |= {zone.value: letter for zone, letter in grid.ZONE_LETTERS.items()}
    patches = {kind: patch(grid.squares_of(city, letter)) for kind, letter in letters.items()}
    return MapView(len(grid.tidy(city)[0]), len(city), patches)
