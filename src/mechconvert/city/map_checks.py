"""What can be wrong with the drawings of a scenario: the map and the shapes."""

from collections.abc import Mapping

from mechconvert.city import grid, limits
from mechconvert.city.faults import error, warning
from mechconvert.city.scenario import Drawing
from mechconvert.city.terms import SUMS
from mechconvert.core.checks import Faults, KeyPath, size_faults
from mechconvert.core.messages import all_of
from mechconvert.core.text import excerpt

_MAP = ("city", "map")
_MAP_LETTERS = {grid.STREET, grid.WATER, grid.START, *grid.ZONE_LETTERS.values()}


def drawing_faults(city: Drawing, shapes: Mapping[int, Drawing]) -> Faults:
    """The faults of the map and of each shape; then, if they have none, of how they fit."""
    faults = list(_map_faults(city))
    for total in SUMS:
        if total in shapes:
            faults += _shape_faults(("enemy", "shapes", str(total)), shapes[total])
    yield from faults or _fit_faults(grid.board_of(city), shapes)


def _map_faults(city: Drawing) -> Faults:
    if wrong := list(size_faults(_MAP, city, 1, limits.MAP_SIDE)):
        yield from wrong
        return
    rows = grid.tidy(city)
    widths = [len(row) for row in rows]
    usual = max(widths, key=widths.count)
    if max(widths) > limits.MAP_SIDE:
        longest = widths.index(max(widths))
        yield error((*_MAP, longest), "city-scenario.fault.map-too-wide", most=limits.MAP_SIDE)
        return
    for y, row in enumerate(rows):
        if strange := next((letter for letter in row if letter not in _MAP_LETTERS), None):
            square = row.index(strange) + 1
            yield error(
                (*_MAP, y), "city-scenario.fault.map-letter", letter=excerpt(strange), square=square
            )
        elif len(row) != usual:
            yield error((*_MAP, y), "city-scenario.fault.ragged-map", found=len(row), usual=usual)
    starts = sorted(grid.squares_of(city, grid.START))
    if not starts:
        yield error(_MAP, "city-scenario.fault.no-start")
    elif len(starts) > 1:
        yield error((*_MAP, starts[1][0]), "city-scenario.fault.many-starts", found=len(starts))
    for zone, letter in grid.ZONE_LETTERS.items():
        if not grid.squares_of(city, letter):
            yield error(
                _MAP,
                "city-scenario.fault.no-zone",
                zone=zone.label,
                letter=letter,
            )


def _shape_faults(path: KeyPath, shape: Drawing) -> Faults:
    rows = grid.tidy(shape)
    if max([len(rows), *map(len, rows)]) > limits.SHAPE_SIDE:
        yield error(path, "city-scenario.fault.shape-too-large", most=limits.SHAPE_SIDE)
    elif strange := sorted(set("".join(rows)) - {grid.SOLID, grid.STREET}):
        yield error(path, "city-scenario.fault.shape-letter", letter=excerpt(strange[0]))
    elif not (squares := grid.squares_of(shape)):
        yield error(path, "city-scenario.fault.empty-shape")
    elif len(grid.pieces(squares)) > 1:
        yield error(path, "city-scenario.fault.broken-shape")


def _fit_faults(board: grid.Board, shapes: Mapping[int, Drawing]) -> Faults:
    stuck = [
        total
        for total in SUMS
        if total in shapes and not any(board.placements(shapes[total], board.start, board.start))
    ]
    if stuck:
        [(row, _)] = board.squares(board.start)
        yield error(
            (*_MAP, row), "city-scenario.fault.cramped-start", sums=all_of(stuck), count=len(stuck)
        )
        return
    reached = board.reach(board.start, board.land)
    for zone, squares in board.zones.items():
        if not squares & reached:
            row, name = min(board.squares(squares))[0], zone.label
            yield warning((*_MAP, row), "city-scenario.fault.zone-cut-off", zone=name)
