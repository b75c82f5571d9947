"""Drawing a new city: the same buildings and lakes, turned and moved about."""

from itertools import product
from random import Random

from attrs import evolve

from mechconvert.city import grid
from mechconvert.city.checking import require_playable
from mechconvert.city.map_checks import drawing_faults
from mechconvert.city.scenario import Drawing, Scenario
from mechconvert.core.problems import InputError, problem

_ROOMY_TRIES, _CROWDED_TRIES = 200, 20
# The squares of street that are kept around a piece; one for any other.
_CLEARANCE = {grid.START: 3}


def with_new_city(scenario: Scenario, seed: int) -> Scenario:
    """The scenario on a new, playable map of the same size. A seed always draws the same one."""
    require_playable(scenario)
    random, old = Random(f"city/{seed}"), scenario.city.map
    # Streets around everything make a fair map; only a crowded one has to do without.
    for roomy in [True] * _ROOMY_TRIES + [False] * _CROWDED_TRIES:
        drawn = _shuffled(old, random, roomy=roomy)
        if not drawn or _within_reach(drawn) < _within_reach(old):
            continue
        if not any(drawing_faults(drawn, scenario.enemy.shapes)):
            marks = () if scenario.is_house_value("city.map") else ("city.map",)
            city = evolve(scenario.city, map=drawn)
            return evolve(scenario, city=city, house_values=scenario.house_values + marks)
    raise InputError(problem("city-scenario.no-new-city"))


def _within_reach(city: Drawing) -> int:
    """How many squares the enemy can get to."""
    board = grid.board_of(city)
    return board.reach(board.start, board.land).bit_count()


def _shuffled(old: Drawing, random: Random, *, roomy: bool) -> Drawing | None:
    board = grid.board_of(old)
    width, height = board.width, board.height
    whole = grid.bits_of(product(range(height), range(width)), width)
    inland = grid.bits_of(product(range(1, height - 1), range(1, width - 1)), width)
    rows = [[grid.STREET] * width for _ in range(height)]
    barred = 0
    for letter in (grid.START, *grid.ZONE_LETTERS.values(), grid.WATER):
        for piece in grid.pieces(grid.squares_of(old, letter)):
            # A shore stays a shore, and what stood in the enemy's way still does.
            on_edge = bool(grid.bits_of(piece, width) & ~inland)
            free = [
                bits
                for bits in grid.all_placements(grid.in_corner(piece), width, height)
                if not bits & barred and (not roomy or bool(bits & ~inland) == on_edge)
            ]
            if not free:
                return None
            bits = random.choice(free)
            for y, x in board.squares(bits):
                rows[y][x] = letter
            for _ in range(_CLEARANCE.get(letter, 1) if roomy else 0):
                bits |= board.around(bits) & whole
            barred |= bits
    return tuple("".join(row) for row in rows)
