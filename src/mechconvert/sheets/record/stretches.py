"""Distances as colours and pictures, the same on a junior sheet and on the measuring strip.

Every 10 cm has a colour and a picture, pale for its first 5 cm and strong for the rest. Nearly
every weapon's bands end on one of those steps, so one strip serves every unit.
"""

from itertools import pairwise

from mechconvert.sheets.fonts import MM_PER_POINT, icons
from mechconvert.sheets.record.marks import Mark

# Each names an icon and a class in `record/colours.css`, after "stretch-".
PICTURES = ("heart", "cat", "duck", "tree", "fish", "boat", "moon", "flower", "car", "umbrella")
STEP_CM = 5
STRIP_CM = 2 * STEP_CM * len(PICTURES)
_SMALLEST_PICTURE = 2.0


def picture_at(cm: int) -> str:
    """The icon of the stretch that starts at a distance."""
    return f"stretch-{PICTURES[cm // (2 * STEP_CM)]}"


def stretch(cm: int, x: float, y: float, width: float, height: float) -> Mark:
    """The stretch that starts at a distance, as a block. Past the strip's end it is blank."""
    if cm >= STRIP_CM:
        return Mark("stretch", x, y, width, height, "tint")
    name, size = picture_at(cm), 0.84 * min(width, height)
    style = f"{name} {'strong' if cm // STEP_CM % 2 else 'pale'}"
    letter = icons()[name] * (size >= _SMALLEST_PICTURE)
    return Mark("stretch", x, y, width, height, style, letter, size / MM_PER_POINT)


def stretches(
    from_cm: int, to_cm: int, x: float, y: float, width: float, height: float, *, goal: bool = False
) -> list[Mark]:
    """The strip between two distances, in small. With `goal`, its last picture always shows."""
    steps = (cm for cm in range(0, STRIP_CM + 1, STEP_CM) if from_cm < cm < to_cm)
    ends = [from_cm, *steps, to_cm]
    edges = [x + width * (cm - from_cm) / (to_cm - from_cm) for cm in ends]
    if goal and edges[-1] - edges[-2] < height:
        before = max(width - height, 0.6 * (len(ends) - 2))
        edges = [x + before * (cm - from_cm) / (ends[-2] - from_cm or 1) for cm in ends[:-1]]
        edges.append(edges[-1] + height)
    return [
        stretch(cm, left, y, right - left, height)
        for cm, (left, right) in zip(ends, pairwise(edges), strict=False)
    ]
