"""The things to cut out: a standee for each model, and markers for how each one moved."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mechconvert.core.text import excerpt
from mechconvert.sheets.fitting import block_size, exact_size
from mechconvert.sheets.portraits import portrait
from mechconvert.sheets.record.sheet import RecordSheet
from mechconvert.units.movement import Pace, moves

MARKER = 19.0
_NAME_HEIGHT = 8.0
_NUMBER = 6.5
_LONGEST_NAME = 48


class Size(NamedTuple):
    """A standee's width, and how deep each of its two feet is."""

    width: float
    foot: float
    points: float

    @property
    def side(self) -> float:
        """How tall it stands."""
        return self.width + _NAME_HEIGHT

    @property
    def length(self) -> float:
        """The whole strip before it is folded."""
        return 2 * (self.side + self.foot)


MODEL = Size(38, 13, 10)
BASE = Size(23.75, 10, 8)


class Standee(NamedTuple):
    """One model. `number` is that of its sheet among those of one name, or 0 if it is alone."""

    size: Size
    name: str
    points: float
    number: int
    picture: str
    shape: float


class Marker(NamedTuple):
    """A pace and its icons."""

    pace: Pace
    icons: Sequence[str]


def models(sheets: Sequence[RecordSheet]) -> Iterator[Standee]:
    """A standee for each mech and vehicle, and for each base of infantry."""
    copies, seen = Counter(sheet.unit.name for sheet in sheets), Counter[str]()
    for sheet in sheets:
        unit, own = sheet.unit, sheet.picture
        seen[unit.name] += 1
        size, name = BASE if unit.is_infantry else MODEL, excerpt(unit.name, _LONGEST_NAME)
        number = seen[unit.name] if copies[unit.name] > 1 else 0
        standee = Standee(
            size,
            name,
            _points(name, size, size.width - 3 - _NUMBER * (number > 0)),
            number,
            own.url if own else portrait(unit).url,
            own.shape if own else 1,
        )
        yield from [standee] * (sheet.bases if unit.is_infantry else 1)


def markers(sheets: Sequence[RecordSheet]) -> list[Marker]:
    """Of each pace, one for every unit that can take it."""
    able = Counter(pace for sheet in sheets for pace in moves(sheet.unit))
    return [Marker(pace, pace.split("-")) for pace in Pace for _ in range(able[pace])]


def _points(name: str, size: Size, room: float) -> float:
    words = (exact_size(word, room, size.points, bold=True) for word in name.split())
    # Paragraphs are measured in the regular weight, and a name is bold.
    return block_size(name, room * 0.9, _NAME_HEIGHT - 1, int(min(words) * 10) / 10)
