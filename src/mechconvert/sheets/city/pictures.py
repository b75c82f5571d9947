"""The geometry of the small pictures: dice, and the rooftops over the map."""

from collections.abc import Sequence

from attrs import frozen

# Left, top and width in millimetres, then the height unless the words decide it.
Spot = tuple[float, ...]

# Each face's pips, as places in a grid of three by three.
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
# How far down the sky each roof is.
_ROOFS = (0.6, 0.25, 0.45, 0.12, 0.55, 0.35, 0.68, 0.2, 0.5)
_STOREY = 3.2


@frozen
class Faces:
    """Dice in a row. `span`, and each die's left edge and pips, are in tenths of their size."""

    width: float
    size: float
    span: int
    dice: list[tuple[float, list[tuple[float, float]]]]


def faces(numbers: Sequence[int], size: float) -> Faces:
    """Dice that show these numbers."""
    span = len(numbers) * 11
    dice = [
        (x + 0.4, [(x + 2.7 + pip % 3 * 2.3, 2.7 + pip // 3 * 2.3) for pip in _PIPS[number - 1]])
        for x, number in zip(range(0, span, 11), numbers, strict=True)
    ]
    return Faces(len(numbers) * size * 1.1, size, span, dice)


def rooftops(width: float, height: float) -> list[tuple[str, list[str]]]:
    """A row of buildings as SVG paths: each one's outline, and the windows of each storey."""
    count = max(round(width / 9), 1)
    wide = (width - 0.4) / count
    flat = f"h{wide}"
    gable = f"l{wide / 2} -2.5l{wide / 2} 2.5"
    stepped = f"h{wide / 4}v-1.8h{wide / 2}v1.8h{wide / 4}"
    window = f"h{wide / 5}v1.7h-{wide / 5}z"
    buildings = []
    for number in range(count):
        x, roof = 0.2 + number * wide, height * _ROOFS[number % len(_ROOFS)] + 1.5
        top = (flat, flat, gable, stepped)[number % 4]
        sills = (roof + 1.4 + each * _STOREY for each in range(int((height - roof - 1) / _STOREY)))
        windows = ["".join(f"M{x + at * wide} {y}{window}" for at in (0.2, 0.6)) for y in sills]
        buildings.append((f"M{x} {height}V{roof}{top}V{height}", windows))
    return buildings
