"""What a record sheet is drawn with. Lengths are millimetres from the holder's top left."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from mechconvert.sheets.fonts import MM_PER_POINT, icons, text_width

T = TypeVar("T")

BOX = 8.3
PITCH = 9.0
PADDING = 2.0
_LEADING = 1.2
_MOST_DOTS = 12
# How many times wider than high some icons are.
_WIDE_ICONS = {"body-head": 2, "body-foot": 3}


class Mark(NamedTuple):
    """One thing on the page: `kind` and `style` are its CSS classes.

    A panel's `text` is its title, a picture's its address. `points` is the size of the type.
    """

    kind: str
    x: float
    y: float
    width: float
    height: float
    style: str = ""
    text: str = ""
    points: float = 0
    inside: "tuple[Mark, ...]" = ()

    @property
    def right(self) -> float:
        """Where it ends."""
        return self.x + self.width


class Strip(NamedTuple):
    """Marks across the page that stay together."""

    height: float
    marks: Sequence[Mark]


class Section(NamedTuple):
    """Strips in one panel, which may carry on over the page. With no title, it has no frame."""

    title: str
    strips: Sequence[Strip]
    # Words on the panel's top border, beside its title.
    headings: Sequence[Mark] = ()
    style: str = ""


def text(words: str, x: float, middle: float, points: float, style: str = "") -> Mark:
    """A line of text. The styles `centred` and `ending` say what `x` is, if not its start."""
    width = text_width(words, points, bold="bold" in style)
    height = points * MM_PER_POINT * _LEADING
    x -= width / 2 if "centred" in style else width if "ending" in style else 0
    return Mark("text", x, middle - height / 2, width, height, style, words, points)


def icon(name: str, x: float, middle: float, size: float, style: str = "", count: int = 1) -> Mark:
    """An icon, or several side by side. Weapons are twice as wide as they are high."""
    width = size * count * (2 if name.startswith("weapon-") else _WIDE_ICONS.get(name, 1))
    letters = icons()[name] * count
    return Mark("icon", x, middle - size / 2, width, size, style, letters, size / MM_PER_POINT)


def box(x: float, y: float, style: str = "", label: str = "") -> Mark:
    """A box for one cube."""
    return Mark("box", x, y, BOX, BOX, style, label)


def line(x: float, y: float, width: float, style: str = "") -> Mark:
    """A level line."""
    return Mark("line", x, y, width, 0, style)


def panel(
    title: str, style: str, x: float, y: float, width: float, height: float, inside: Iterable[Mark]
) -> Mark:
    """A frame with its title on the top border."""
    return Mark("panel", x, y, width, height, style, title, inside=tuple(inside))


def moved(marks: Iterable[Mark], x: float = 0, y: float = 0) -> list[Mark]:
    """The same marks, further right and down."""
    return [mark._replace(x=mark.x + x, y=mark.y + y) for mark in marks]


def dots(count: int, x: float, middle: float, size: float, style: str, first: str = "") -> Mark:
    """Dots to count, in pairs, after the icon `first` if there is one."""
    pairs, odd = divmod(count, 2)
    letters = icons().get(first, "") + icons()["dots"] * pairs + icons()["dot"] * odd
    width = size * (bool(first) + (pairs + odd) / 2)
    return Mark("icon", x, middle - size / 2, width, size, style, letters, size / MM_PER_POINT)


def heat(
    amount: int, x: float, middle: float, width: float = 11.6, size: float = 4.6
) -> list[Mark]:
    """A flame, and a dot for each point of heat unless they are too many to count."""
    if amount > _MOST_DOTS:
        number = text(str(amount), x + 4.6, middle, 12, "bold hot")
        return [icon("face-heat", x, middle, 4.6, "hot"), number]
    size = min(size, width / (1 + (amount + 1) // 2 / 2))
    return [dots(amount, x, middle, size, "hot" if amount else "faint", "face-heat")]


def dice(die: str, count: int, x: float, middle: float, size: float) -> Mark:
    """Dice to count, in their own shape and colour."""
    return icon(f"die-{die}", x, middle, size, f"die-{die}", count)


def rows_of(items: Sequence[T], length: int) -> Iterator[Sequence[T]]:
    """Items, so many to a row."""
    return (items[start : start + length] for start in range(0, len(items), length))
