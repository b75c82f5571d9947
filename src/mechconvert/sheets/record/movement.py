"""The panel of paces: distance, heat and defence dice."""

from collections.abc import Iterator
from typing import NamedTuple

from mechconvert.core.messages import say
from mechconvert.sheets.record import marks
from mechconvert.sheets.record.marks import BOX, PADDING, PITCH, Mark, box, icon, line, text
from mechconvert.units.movement import Pace, moves
from mechconvert.units.terms import Trait
from mechconvert.units.unit import Defence, Unit

WIDTH = 91.0
_TOP = 2.8
_DIE = 4.3


class _Row(NamedTuple):
    icon: str
    name: str
    cm: int
    heat: int
    dice: int | Defence
    # MASC's figures are added to the walk's or the run's.
    sign: str = ""


def _rows(unit: Unit, lang: str) -> Iterator[_Row]:
    for pace, move in moves(unit).items():
        is_notable = move.defence or not unit.move_cm
        if pace in (Pace.WALK, Pace.RUN, Pace.JUMP) or (pace is Pace.STILL and is_notable):
            yield _Row(pace, pace.label.text(lang), move.cm, move.heat, move.defence)
    if unit.masc_defence:
        name = Trait.MASC.label.text(lang)
        yield _Row(Trait.MASC, name, unit.move_cm, unit.masc_heat, unit.masc_defence, "+")


def least_height(unit: Unit, lang: str) -> float:
    """The height that the panel needs."""
    return _TOP + len(list(_rows(unit, lang))) * (PITCH + 0.4) + 1.2


def movement_panel(unit: Unit, x: float, height: float, lang: str) -> Mark:
    """A row for each pace, with a box to mark the one taken."""
    rows = list(_rows(unit, lang))
    each = (height - _TOP - 1.2) / len(rows)
    inside = []
    for at, row in enumerate(rows):
        top = _TOP + at * each
        inside += [line(PADDING, top, WIDTH - 2 * PADDING - 0.6)] if at else []
        inside += _row(row, top + each / 2, unit.has_heat)
    return marks.panel(say("record.movement", lang), x, 0, WIDTH, height, inside)


def _row(row: _Row, middle: float, has_heat: bool) -> Iterator[Mark]:
    if row.icon != Pace.STILL:
        yield box(PADDING, middle - BOX / 2)
    yield icon(row.icon, 11.6, middle, 6.6)
    yield text(row.name, 19, middle, 8, "quiet")
    yield text(
        f"{row.sign}{row.cm}", 39.5, middle, 11 if row.sign and row.cm > 99 else 14, "bold ending"
    )
    yield text("cm", 40.1, middle + 0.7, 7.5, "quiet")
    if has_heat:
        yield from marks.heat(row.heat, 45.5, middle, row.sign)
    x = 57.5 if has_heat else 48
    yield from (
        _dice(row.dice, x, middle) if isinstance(row.dice, int) else extra_dice(row.dice, x, middle)
    )


def extra_dice(dice: Defence, x: float, middle: float) -> list[Mark]:
    """Defence dice to add when walking, and when running."""
    run = "" if dice.run in (None, dice.walk) else f" / +{dice.run}"
    number = text(f"+{dice.walk}{run}", x, middle, 12, "bold accent")
    return [number, icon("die-defence", number.right + 1, middle, _DIE, "accent")]


def _dice(count: int, x: float, middle: float) -> list[Mark]:
    """A number, and as many dice for a child to count, if they fit in two rows."""
    number = text(str(count), x + 4.4, middle, 12, "bold accent ending")
    x += 5.2
    to_a_row = int((WIDTH - PADDING - x) / _DIE)
    if count <= to_a_row:
        style = "accent" if count else "faint"
        return [number, icon("die-defence", x, middle, _DIE, style, count or 1)]
    if count > 2 * to_a_row:
        times = text("×", x, middle, 12, "accent")
        return [number, times, icon("die-defence", times.right + 0.6, middle, _DIE, "accent")]
    upper = (count + 1) // 2
    return [
        number,
        icon("die-defence", x, middle - _DIE / 2, _DIE, "accent", upper),
        icon("die-defence", x, middle + _DIE / 2, _DIE, "accent", count - upper),
    ]
