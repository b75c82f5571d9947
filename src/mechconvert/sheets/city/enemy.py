"""The enemy's sheet: bands across the page, of which the city takes whatever height is left."""

from collections.abc import Mapping
from itertools import pairwise
from math import ceil

from attrs import frozen

from mechconvert.city.grid import board_of
from mechconvert.city.scenario import UNHURT, Blow
from mechconvert.city.terms import DIFFERENCES, SIXES, SUMS
from mechconvert.sheets.city.drawings import MapView, Patch, map_view, shape_patch
from mechconvert.sheets.city.pictures import Spot, faces, rooftops
from mechconvert.sheets.city.rules import STEPS
from mechconvert.sheets.city.wording import Wording
from mechconvert.sheets.fitting import exact_size
from mechconvert.sheets.fonts import wrap

# Lengths are millimetres, and agree with templates/city/sheets.css.
_GAP, _FOOTER = 3.6, 5.0
_POINTS, _LINE = 8.5, 3.3
_BOX_PITCH, _BOXES_ACROSS = 6.0, 13
_MAP_WIDTH, _MAP_PADDING = 128.0, 7.0
_SMALLEST_SQUARE, _LARGEST_SQUARE = 6.5, 13.0
_SHAPES_HEIGHT = 66.0
_REMINDERS = ("minus-one", "no-city-damage", "no-mecha-damage", "stun")


@frozen
class Band:
    """A strip of the page: the macro that draws it, its height, and what it shows."""

    kind: str
    height: float
    shows: Mapping[str, object]


@frozen
class Row:
    """A row of a table, as high as its words need."""

    key: int
    name: str
    text: str
    height: float


@frozen
class PlacedShape:
    """A shape under the sum that calls for it, and room for a note at its side."""

    total: int
    patch: Patch
    label: Spot
    drawing: Spot
    beside: Spot


def enemy_pages(words: Wording, players: int, seed: int | None, height: float) -> list[list[Band]]:
    """One page, unless the scenario is so large that its map needs a second."""
    before = [_health(words, players), _attacks(words)]
    after = [_hazards(words), _sequence()]
    room = height - _FOOTER
    left = room - sum(band.height + _GAP for band in before + after)
    board = board_of(words.scenario.city.map)
    square = min(_MAP_WIDTH / board.width, (left - _MAP_PADDING) / board.height)
    if left >= _SHAPES_HEIGHT and square >= _SMALLEST_SQUARE:
        return [[*before, _city(words, seed, left, wide=False), *after]]
    pages: list[list[Band]] = [[]]
    for band in (*before, *after, _city(words, seed, room - _GAP, wide=True)):
        if sum(each.height + _GAP for each in pages[-1]) + band.height > room - _GAP / 2:
            pages.append([])
        pages[-1].append(band)
    return pages


def _lines(text: str, width: float, *, bold: bool = False) -> int:
    return len(wrap(text, width, _POINTS, bold=bold)) if text else 0


def _health(words: Wording, players: int) -> Band:
    enemy = words.scenario.enemy
    full = enemy.hit_points_against(players)
    starts = sorted({full, 0, *(state.at for state in enemy.states)}, reverse=True)
    rows = []
    for first, last in pairwise(starts):
        state = enemy.state_at(first)
        name = words.say("state.unhurt") if state is UNHURT else words.name(state.name)
        text = words.state(state)
        lines = _lines(name, 60, bold=True) + _lines(text, 60)
        height = max(lines * _LINE + 1.8, ceil((first - last) / _BOXES_ACROSS) * _BOX_PITCH + 2.4)
        rows.append((Row(first, name, text, height), range(first, last, -1)))
    height = max(44.0, 17.2 + sum(row.height for row, _ in rows))
    title = words.name(words.scenario.name) + words.star("name")
    shows = {
        "rows": rows,
        "picture": enemy.picture,
        "title": title,
        "points": exact_size(title, 100, 22.0, bold=True),
        "portrait": (0, (height - 44) / 2, 44, 44),
        "frame": (48, 13, 146, height - 13),
    }
    return Band("health", height, shows)


def _row(words: Wording, key: int, blow: Blow, width: float, least: float) -> Row:
    name, text = words.name(blow.name), words.blow(blow)
    # Measured all in bold, which is a little wider than it prints.
    lines = _lines(f"{name}: {text}", width, bold=True) if name else _lines(text, width)
    return Row(key, name, text, max(least, lines * _LINE + 1))


def _attacks(words: Wording) -> Band:
    attacks = words.scenario.enemy.attacks
    rows = [_row(words, key, attacks[key], 104, 5.6) for key in DIFFERENCES]
    reminders = {bonus: (1.8 + at * 15.9, 27.5, 15.1, 12.5) for at, bonus in enumerate(_REMINDERS)}
    shows = {"rows": rows, "reminders": reminders}
    return Band("attacks", 9.0 + sum(row.height for row in rows), shows)


def _hazards(words: Wording) -> Band:
    sides = words.scenario.overheating.heads, words.scenario.overheating.tails
    rows = [[_row(words, sixes, side[sixes], 28, 6.6) for side in sides] for sixes in SIXES]
    heights = [max(row.height for row in both) for both in rows]
    dice, height = [faces([6] * sixes, 3.8) for sixes in SIXES], max(31.0, 9.0 + sum(heights))
    shows = {
        "rows": list(zip(dice, rows, heights, strict=True)),
        "coin": (2, (height - 20) / 2, 20, 20),
        "turns": words.scenario.city.reactor_turns,
    }
    return Band("hazards", height, shows)


def _sequence() -> Band:
    steps = [
        (step, (2 + at * 27.2, 5, 5, 5), (7.8 + at * 27.2, 2.5, 20.2, 10))
        for at, step in enumerate(STEPS)
    ]
    return Band("sequence", 15.0, {"steps": steps})


def _city(words: Wording, seed: int | None, height: float, *, wide: bool) -> Band:
    """The map with the shapes at its side or, on a page of its own, below it."""
    city = map_view(words.scenario.city.map)
    map_width, map_height = (194.0, height - 56.0) if wide else (_MAP_WIDTH + 5, height)
    square = min((map_width - 5) / city.width, (map_height - _MAP_PADDING) / city.height)
    shapes_frame = (0, map_height + _GAP, 194, 56.0 - _GAP) if wide else (136, 0, 58, height)
    across, cell_width = (6, 31.0) if wide else (3, 18.0)
    drawing, sky = _map_and_sky(city, min(square, _LARGEST_SQUARE), map_width, map_height)
    shows = {
        "map": city,
        "seed": seed,
        "map_frame": (0, 0, map_width, map_height),
        "drawing": drawing,
        "sky": sky,
        "buildings": rooftops(*sky[2:]) if sky else [],
        "shapes": _shapes(words, across, cell_width, shapes_frame[3]),
        "shapes_frame": shapes_frame,
    }
    return Band("city", height, shows)


def _map_and_sky(
    city: MapView, square: float, width: float, height: float
) -> tuple[Spot, Spot | None]:
    """Where the map goes in its panel, and any room above it for the city's rooftops."""
    wide, deep = (side * square for side in city.view)
    spare = height - deep - _MAP_PADDING
    sky = min(spare, 30) if spare > 7 else 0
    left, top, inset = (width - 0.6 - wide) / 2, (height - deep + sky) / 2 + 0.2, square / 10
    above = (left + inset, top + inset - sky, wide - 2 * inset, sky)
    return (left, top, wide, deep), above if sky else None


def _shapes(words: Wording, across: int, cell_width: float, height: float) -> list[PlacedShape]:
    shapes = {total: shape_patch(words.scenario.enemy.shapes[total]) for total in SUMS}
    cell_height = (height - 5) / ceil(len(shapes) / across)
    unit = min(
        4.5,
        (cell_width - 3) / max(shape.width for shape in shapes.values()),
        (cell_height - 5.5) / max(shape.height for shape in shapes.values()),
    )
    placed = []
    for at, (total, shape) in enumerate(shapes.items()):
        x, y = 2 + at % across * cell_width, 3 + at // across * cell_height
        wide, deep = (side * unit for side in shape.view)
        drawing = (x + (cell_width - wide) / 2, y + 4.2, wide, deep)
        beside = (x + cell_width, y + 3, cell_width - 1)
        placed.append(PlacedShape(total, shape, (x, y, cell_width), drawing, beside))
    return placed
