"""The panel of paces: distance, heat and defence dice."""

from collections.abc import Iterator
from typing import NamedTuple

from mechconvert.core.messages import say
from mechconvert.sheets.page import PrintOptions, Style
from mechconvert.sheets.record import marks
from mechconvert.sheets.record.marks import BOX, PADDING, PITCH, Mark, box, icon, line, text
from mechconvert.sheets.record.stretches import stretches
from mechconvert.units.movement import Pace, moves
from mechconvert.units.terms import Die, Trait
from mechconvert.units.unit import Defence, Unit

WIDTH = 91.0
_TOP = 2.8
_DIE = 4.3
_BAR = 24.4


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


def movement_panel(unit: Unit, x: float, height: float, options: PrintOptions) -> Mark:
    """A row for each pace, with a box to mark the one taken."""
    rows = list(_rows(unit, options.lang))
    each = (height - _TOP - 1.2) / len(rows)
    is_junior = options.style is Style.JUNIOR
    inside = []
    for at, row in enumerate(rows):
        middle = _TOP + (at + 0.5) * each
        inside += [line(PADDING, middle - each / 2, WIDTH - 2 * PADDING - 0.6)] if at else []
        inside += [] if row.icon == Pace.STILL else [box(PADDING, middle - BOX / 2)]
        inside.append(icon(row.icon, 11.4, middle, 7.2))
        inside += _as_stretch(row, middle, each) if is_junior else _as_words(row, middle)
        inside += marks.heat(row.heat, 45.5, middle, size=min(each / 2, 5.6)) * unit.has_heat
        start = 57.5 if unit.has_heat else 48
        if not isinstance(row.dice, int):
            inside += extra_dice(row.dice, start, middle)
            continue
        if not is_junior:
            inside.append(text(str(row.dice), start + 4.4, middle, 12, "bold die-defence ending"))
        inside += _dice(row.dice, start + 5.2 * (not is_junior), middle, each)
    return marks.panel(say("record.movement", options.lang), "moving", x, 0, WIDTH, height, inside)


def _as_words(row: _Row, middle: float) -> Iterator[Mark]:
    points = 11 if row.sign and row.cm > 99 else 14
    yield text(row.name, 19, middle, 8, "quiet")
    yield text(f"{row.sign}{row.cm}", 39.5, middle, points, "bold ending")
    yield text("cm", 40.1, middle + 0.7, 7.5, "quiet")


def _as_stretch(row: _Row, middle: float, height: float) -> Iterator[Mark]:
    thick = min(height - 5.2, 6.5)
    top = middle - (thick + 4) / 2
    yield text(f"{row.sign}{row.cm}", 19.5, top + 1.9, 11, "bold")
    if row.cm:
        yield from stretches(0, row.cm, 19.5, top + 4, min(_BAR, 1.2 * row.cm), thick, goal=True)


def extra_dice(dice: Defence, x: float, middle: float) -> list[Mark]:
    """Defence dice to add when walking, and when running."""
    run = "" if dice.run in (None, dice.walk) else f" / +{dice.run}"
    number = text(f"+{dice.walk}{run}", x, middle, 12, "bold die-defence")
    return [number, marks.dice(Die.DEFENCE, 1, number.right + 1, middle, _DIE)]


def _dice(count: int, x: float, middle: float, height: float) -> list[Mark]:
    """Defence dice for a child to count, as large as fit in one row or two."""
    if not count:
        return []
    room, upper = WIDTH - PADDING - x, (count + 1) // 2
    largest = min(height * 0.46, 6.6)
    if room / count >= max(_DIE, 0.8 * largest):
        return [marks.dice(Die.DEFENCE, count, x, middle, min(largest, room / count))]
    size = min(largest, room / upper)
    if size < 3.6:
        times = text(f"× {count}", x + _DIE + 1, middle, 12, "die-defence")
        return [marks.dice(Die.DEFENCE, 1, x, middle, _DIE), times]
    return [
        marks.dice(Die.DEFENCE, upper, x, middle - size / 2, size),
        marks.dice(Die.DEFENCE, count - upper, x, middle + size / 2, size),
    ]
