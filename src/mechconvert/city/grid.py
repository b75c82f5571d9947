"""The city's squares, and every way to lay a shape on them.

A set of squares is an integer with a bit for each, because a game tries thousands of placements.
Each row is followed by one unused bit, so that a step sideways never wraps to the next row.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from attrs import frozen

from mechconvert.city.scenario import Drawing
from mechconvert.city.terms import Zone

Square = tuple[int, int]
Shape = frozenset[Square]

STREET, WATER, START, SOLID = ".", "~", "S", "X"
ZONE_LETTERS = {Zone.LAB: "L", Zone.POWER_PLANT: "P", Zone.REACTOR: "R"}


def tidy(drawing: Drawing) -> Drawing:
    """Rows of one capital or sign a square, however they were spaced or autocorrected."""
    return tuple("".join(row.replace("…", "...").upper().split()) for row in drawing)


def squares_of(drawing: Drawing, letter: str = SOLID) -> Shape:
    """The (row, column) of each square that holds a letter."""
    rows = enumerate(tidy(drawing))
    return frozenset((y, x) for y, row in rows for x, found in enumerate(row) if found == letter)


def in_corner(squares: Iterable[Square]) -> Shape:
    """The squares, slid up and left as far as they go."""
    shape = list(squares)
    top, left = min(y for y, _ in shape), min(x for _, x in shape)
    return frozenset((y - top, x - left) for y, x in shape)


def orientations(shape: Shape) -> list[Shape]:
    """The different ways that a shape looks when it is turned and mirrored."""
    found = []
    for _ in range(4):
        shape = in_corner((x, -y) for y, x in shape)
        found += [shape, in_corner((y, -x) for y, x in shape)]
    return list(dict.fromkeys(found))


def pieces(squares: Shape) -> list[Shape]:
    """Squares in groups that are joined by their sides, in reading order."""
    left, groups = set(squares), []
    while left:
        group = [min(left)]
        left.remove(group[0])
        for y, x in group:
            joined = left & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
            left -= joined
            group += joined
        groups.append(frozenset(group))
    return groups


def each_bit(squares: int) -> Iterator[int]:
    """Each square of a set, as a set of one."""
    while squares:
        lowest = squares & -squares
        yield lowest
        squares ^= lowest


@frozen(eq=False)
class Board:
    """A map made ready to draw on. `land` is every square that a shape may cover."""

    width: int
    height: int
    land: int
    start: int
    zones: Mapping[Zone, int]

    def squares(self, bits: int) -> Shape:
        """The (row, column) of each square of a set."""
        return frozenset(divmod(bit.bit_length() - 1, self.width + 1) for bit in each_bit(bits))

    def around(self, bits: int) -> int:
        """The squares that share a side with any of these, even off the map."""
        stride = self.width + 1
        return bits << 1 | bits >> 1 | bits << stride | bits >> stride

    def reach(self, origin: int, through: int) -> int:
        """The squares of `through` that a walk from `origin` can get to."""
        found, edge = 0, origin
        while edge := self.around(edge) & through & ~found:
            found |= edge
        return found

    def placements(self, shape: Drawing, beside: int, taken: int) -> Iterator[int]:
        """Every way to draw a shape on free land with a side against the squares `beside`."""
        covering = _covering(self, shape)
        for square in each_bit(self.around(beside) & self.land & ~taken):
            for placement in covering[square]:
                if not placement & taken:
                    yield placement
            taken |= square  # Whatever covers it has now been given once.


def bits_of(squares: Iterable[Square], width: int) -> int:
    """Squares as a set of bits, on a map so wide."""
    return sum(1 << (y * (width + 1) + x) for y, x in squares)


@lru_cache(maxsize=64)
def all_placements(shape: Shape, width: int, height: int) -> tuple[int, ...]:
    """Every way to lay a shape on an empty map."""
    placements: list[int] = []
    for turned in orientations(shape):
        bits = bits_of(turned, width)
        tops = range(height - max(y for y, _ in turned))
        lefts = range(width - max(x for _, x in turned))
        placements += (bits << (top * (width + 1) + left) for top in tops for left in lefts)
    return tuple(placements)


@lru_cache(maxsize=16)
def board_of(drawing: Drawing) -> Board:
    """The board of a map whose rows are all as long."""
    width = len(tidy(drawing)[0])

    def lettered(letter: str) -> int:
        return bits_of(squares_of(drawing, letter), width)

    zones = {zone: lettered(letter) for zone, letter in ZONE_LETTERS.items()}
    land = lettered(STREET) | sum(zones.values())
    return Board(width, len(drawing), land, lettered(START), zones)


@lru_cache(maxsize=64)
def _covering(board: Board, shape: Drawing) -> Mapping[int, list[int]]:
    covering: dict[int, list[int]] = {square: [] for square in each_bit(board.land)}
    for placement in all_placements(squares_of(shape), board.width, board.height):
        if not placement & ~board.land:
            for square in each_bit(placement):
                covering[square].append(placement)
    return covering
