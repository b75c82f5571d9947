"""What Paper 'Mech's pages are drawn with. Lengths are millimetres within the holder."""

from collections.abc import Iterable, Iterator

from attrs import evolve, frozen

from mechconvert.core.messages import say
from mechconvert.paper.chassis import Location, chassis
from mechconvert.paper.radar import SECTORS
from mechconvert.sheets.fitting import block_size, line_size
from mechconvert.sheets.page import WIDTH, PrintOptions
from mechconvert.sheets.paper.drawing import Dial
from mechconvert.sheets.paper.layout import Frame

_DIAL = Dial((3.7, 3.7), 3.5)
_FOOT = 3.0


@frozen
class Mark:
    """One thing on the page: `kind` is the macro that draws it, and `style` its CSS classes.

    `points` is the size of the type. `shows` is a panel's marks, a paragraph's bold opening, or
    whatever a drawing needs.
    """

    kind: str
    frame: Frame
    style: str = ""
    text: str = ""
    points: float = 0
    shows: object = None


Marks = Iterator[Mark]


def line(x: float, y: float, width: float, text: object, points: float, style: str = "") -> Mark:
    """One line, centred on the height `y` and shrunk if too long. Styles: bold, mid, end, quiet…"""
    size = line_size(str(text), width, points, bold="bold" in style)
    return Mark("line", Frame(x, y - 3, width, 6), style, str(text), size)


def centred(
    x: float, y: float, text: object, points: float, style: str = "", width: float = 30
) -> Mark:
    """One line, centred on a point."""
    return line(x - width / 2, y, width, text, points, f"mid {style}")


def paragraph(frame: Frame, text: str, points: float, style: str = "", lead: str = "") -> Mark:
    """Text shrunk until it fits, after a `lead` in bold."""
    size = block_size(lead + text, frame.width, frame.height, points)
    return Mark("paragraph", frame, style, text, size, lead)


def panel(frame: Frame, title: str, inside: Iterable[Mark], style: str = "") -> Mark:
    """A frame with its title on the top border."""
    return Mark("panel", frame, style, title, shows=tuple(inside))


def shape(style: str, x: float, y: float, width: float, height: float) -> Mark:
    """A rectangle, whose looks are all in the style sheet."""
    return Mark("shape", Frame(x, y, width, height), style)


def rule(x: float, y: float, width: float) -> Mark:
    """A level line."""
    return shape("rule", x, y, width, 0)


def box(x: float, y: float, text: str = "") -> Marks:
    """A box for one cube."""
    yield shape("box", x, y, 8.3, 8.3)
    yield centred(x + 4.15, y + 4.15, text, 8, "quiet", 7)


def circle(x: float, y: float, number: object = "", size: float = 4.4) -> Marks:
    """A circle to cross out."""
    yield shape("circle", x - size / 2, y - size / 2, size, size)
    yield centred(x, y, number, 7, "quiet", size)


def shield(x: float, y: float, armour: object) -> Marks:
    """Armour. A destroyed enemy's cube rests on its shield until the repairs."""
    yield Mark("shield", Frame(x, y, 9.4, 11))
    yield centred(x + 4.7, y + 5.2, armour, 14, "bold", 8)


def arc_dial(x: float, y: float, mount: Location) -> Mark:
    """The radar in small, shaded where a mount can fire, centred on a point."""
    wedges = [(_DIAL.wedge(sector), sector in chassis().arcs[mount]) for sector in SECTORS]
    return Mark("arc_dial", Frame(x - 3.7, y - 3.7, 7.4, 7.4), shows=wedges)


def pill(
    x: float, y: float, size: tuple[float, float], text: str, points: float, style: str = ""
) -> Marks:
    """A few letters in a rounded frame, centred on a point."""
    width, height = size
    yield shape(f"pill {style}", x - width / 2, y - height / 2, width, height)
    yield centred(x, y, text, points, "bold", width - 0.6)


def footer(options: PrintOptions, *notes: str) -> Marks:
    """The credit and the ruler. A browser adds a page for any frame that passes the foot."""
    y, lang = options.height - 0.3 - _FOOT / 2, options.lang
    credit = " ".join([*notes, say("paper-sheet.credit", lang)])
    for mark in (
        line(0, y, 108, credit, 6, "foot quiet"),
        line(109, y, 33.5, say("printing.true-size", lang), 6, "foot quiet end"),
    ):
        yield evolve(mark, frame=evolve(mark.frame, y=y - _FOOT / 2, height=_FOOT))
    yield shape("ruler", WIDTH - 50, y - 0.7, 50, 1.4)


def action_row(y: float, width: float, name: str, faces: str = "") -> Marks:
    """A cube's box and a name."""
    yield from box(1, y + 0.35, faces)
    yield line(10.6, y + 2.4, width, name, 8)


def power_and_time(y: float, power: object, time: object) -> Marks:
    """What stands below the name in an action's row."""
    yield line(10.6, y + 6.3, 11, f"P{power}", 11, "bold")
    yield line(22.1, y + 6.3, 10, f"T{time}", 11, "bold accent")
