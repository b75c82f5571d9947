"""What a junior sheet draws in its own way: ranges as stretches, and damage as a body."""

from collections.abc import Iterator, Sequence
from functools import partial

from mechconvert.core.messages import say
from mechconvert.sheets.page import WIDTH, PrintOptions
from mechconvert.sheets.record.body import body
from mechconvert.sheets.record.damage import TALLEST, damage, shield
from mechconvert.sheets.record.heat import COLUMN_WIDTH, heat_column, heat_track
from mechconvert.sheets.record.marks import PADDING, Mark, Section, Strip, icon, moved, panel, text
from mechconvert.sheets.record.sheet import RecordSheet
from mechconvert.sheets.record.stretches import stretches
from mechconvert.sheets.record.weapons import Columns, dice_to_roll, largest_columns, rows
from mechconvert.units.editions import range_penalties
from mechconvert.units.unit import Unit
from mechconvert.units.weapon import Band, Weapon

_GAP = 3.0
_FRAME = 4.4
_BETWEEN_BANDS = 1.0
_MOST_DRAWN = 8
_MOST_MM_A_CM = 2.2
_COLUMNS = (
    Columns(19, heat=51, bands=68, mounts=166, icon=12, points=8, keyword=5.6, die=8.6),
    Columns(14, heat=47, bands=62, mounts=158, icon=9.6, points=7.5, keyword=5, die=6.6),
    Columns(0, heat=45, bands=58, mounts=140, icon=8, points=7, keyword=4.2, die=5.2),
)


def junior_weapons(unit: Unit, row_height: float, options: PrintOptions) -> Section:
    """Every weapon row, each at least `row_height` tall."""
    columns = largest_columns(unit, row_height, _COLUMNS, options.lang)
    die = min(_COLUMNS[0].die, max(columns.die, 0.45 * row_height))
    bands = partial(_bands, unit, columns._replace(die=die), options)
    return rows(unit, row_height, columns, bands, options)


def _bands(
    unit: Unit, columns: Columns, options: PrintOptions, weapon: Weapon, middle: float
) -> Iterator[Mark]:
    """A frame for each band, with its dice above its part of the measuring strip."""
    penalties = range_penalties(weapon, options.edition, unit)
    room = columns.mounts - columns.bands - _BETWEEN_BANDS * len(weapon.bands) - 0.5
    above, thick = columns.die + 0.8, 0.74 * columns.die
    size = columns.die
    while True:
        rolls = [
            _roll(weapon, band, penalty, above / 2, size)
            for band, penalty in zip(weapon.bands, penalties, strict=True)
        ]
        limits = [text(str(it.to_cm), 0, above - 1.6, 7, "quiet ending") for it in weapon.bands]
        needs = [roll[-1].right + it.width + 3 for roll, it in zip(rolls, limits, strict=True)]
        if sum(needs) <= room or size < 2:
            break
        size *= 0.9
    # A first band is printed from 1 cm, but starts where the strip does.
    spans = [(band.from_cm * (band.from_cm > 1), band.to_cm) for band in weapon.bands]
    farthest = max(row.weapon.bands[-1].to_cm for row in unit.weapons)
    scale = min(room / farthest, _MOST_MM_A_CM)
    widths = _widths([scale * (end - start) for start, end in spans], needs, room)
    x, y = columns.bands, middle - (above + thick) / 2
    for span, width, roll, limit in zip(spans, widths, rolls, limits, strict=True):
        yield from stretches(*span, x, y + above, width, thick)
        yield Mark("band", x, y, width, above + thick)
        yield from moved(roll, x + (width - limit.width - 1 - roll[-1].right) / 2, y)
        yield from moved([limit], x + width - 0.8, y)
        x += width + _BETWEEN_BANDS


def _roll(weapon: Weapon, band: Band, penalty: int, middle: float, size: float) -> list[Mark]:
    if not band.dice:
        return [icon("no-fire", 0, middle, size, "faint")]
    roll = dice_to_roll(weapon.die, band.dice, middle, size, _MOST_DRAWN)
    if penalty:
        roll.append(icon("point-less", roll[-1].right + 0.6, middle, 0.62 * size, count=penalty))
    return roll


def _widths(to_scale: Sequence[float], needs: Sequence[float], room: float) -> list[float]:
    """Bands are to scale where their dice let them be."""
    extras = [max(wanted - need, 0) for wanted, need in zip(to_scale, needs, strict=True)]
    share = min(1, max(room - sum(needs), 0) / (sum(extras) or 1))
    return [need + share * extra for need, extra in zip(needs, extras, strict=True)]


def junior_body(sheet: RecordSheet, most: float, options: PrintOptions) -> list[Section]:
    """Damage and heat. The body takes its best shape within the height `most`, or its lowest."""
    unit, lang = sheet.unit, options.lang
    track, title = heat_track(unit, options), say("record.damage", lang)
    if unit.is_infantry or (wide := body(unit, WIDTH, most)).height > TALLEST:
        return [track, damage(sheet, options)._replace(headings=())]
    whole_width = [track, Section(title, [*shield(unit, lang), wide], style="damaged")]
    if not unit.has_heat:
        return whole_width
    width = WIDTH - COLUMN_WIDTH - _GAP
    narrow, column = body(unit, width, most), heat_column(unit, options)
    height = max(narrow.height, column.height)
    if height > min(wide.height + track.strips[0].height + _FRAME, TALLEST):
        return whole_width

    def framed(title: str, style: str, x: float, width: float, strip: Strip) -> Mark:
        inside = moved(strip.marks, y=PADDING + 0.6 + (height - strip.height) / 2)
        return panel(title, style, x, 0, width, height + _FRAME, inside)

    panels = [
        framed(title, "damaged", 0, width, narrow),
        framed(track.title, track.style, width + _GAP, COLUMN_WIDTH, column),
    ]
    return [Section("", shield(unit, lang)), Section("", [Strip(height + _FRAME, panels)])]
