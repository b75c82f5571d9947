"""The weapons panel: a row for each kind, and a box for each weapon."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from mechconvert.core.messages import say
from mechconvert.core.text import excerpt
from mechconvert.sheets.fitting import line_size
from mechconvert.sheets.fonts import wrap
from mechconvert.sheets.page import WIDTH, PrintOptions
from mechconvert.sheets.record import marks
from mechconvert.sheets.record.marks import BOX, PADDING, PITCH, Mark, Section, Strip, icon, text
from mechconvert.units.editions import (
    Reach,
    band_reaches,
    edition_rules,
    keywords_in,
    range_penalties,
)
from mechconvert.units.terms import Die, Keyword, Kind, Location
from mechconvert.units.unit import Unit
from mechconvert.units.weapon import Weapon, WeaponRow

_END = WIDTH - PADDING - 0.6
_MOST_DRAWN = 5
_PLACE = 6.8
_PENALTY = 4.8
# For a player's card that names no drawing.
_ICON_FOR = {
    Die.ARTILLERY: "cannon",
    Die.MISSILE: "srm",
    Die.LASER: "laser",
    Die.PARTICLE: "particle-cannon",
    Die.HEAT: "flamethrower",
    Die.MELEE: "fist",
}


class Columns(NamedTuple):
    """For rows of at least the height `least`: where each column starts, and how large it draws."""

    least: float
    heat: float
    bands: float
    mounts: float
    icon: float
    points: float
    keyword: float
    die: float

    @property
    def name(self) -> float:
        """Where the name starts."""
        return PADDING + 2 * self.icon + 1.5

    @property
    def band(self) -> float:
        """The width of a band."""
        return (self.mounts - 1 - self.bands) / len(Reach)

    def centre(self, reach: Reach) -> float:
        """The middle of a range's column."""
        return self.bands + (list(Reach).index(reach) + 0.5) * self.band


# Draws a weapon's bands about the middle of its row.
DrawBands = Callable[[Weapon, float], Iterable[Mark]]

# The largest first.
_COLUMNS = (
    Columns(19, heat=64, bands=81, mounts=166, icon=12, points=12.5, keyword=6, die=8.4),
    Columns(12.5, heat=63, bands=78, mounts=158, icon=9, points=11, keyword=5.4, die=6.2),
    Columns(0, heat=61, bands=73.6, mounts=139, icon=8, points=10.5, keyword=4.6, die=4.8),
)


def weapon_icon(weapon: Weapon) -> str:
    """The name of a card's drawing."""
    return f"weapon-{weapon.icon or _ICON_FOR[weapon.die]}"


def weapons(unit: Unit, row_height: float, options: PrintOptions) -> Section:
    """Every weapon row, each at least `row_height` tall."""
    lang, columns = options.lang, largest_columns(unit, row_height, _COLUMNS, options.lang)
    section = rows(unit, row_height, columns, partial(_bands, unit, columns, options), options)
    headings = [
        text(say(f"record.range.{it}", lang), columns.centre(it), 0, 7, "quiet centred")
        for it in Reach
    ]
    further = edition_rules(options.edition).further_target_penalty
    if further and unit.kind is Kind.MECH and unit.pilots == 1:
        headings.append(text(say("record.further", lang, penalty=further), 27, 0, 7, "quiet"))
    return section._replace(headings=headings if unit.weapons else ())


def largest_columns(
    unit: Unit, row_height: float, choices: Sequence[Columns], lang: str
) -> Columns:
    """The first of the choices that leaves room beside each row for its boxes, or the last."""
    places = [_places(unit, row) for row in unit.weapons]
    fitting = (
        columns
        for columns in choices[:-1]
        if row_height >= columns.least
        and all(_mounts(it, columns.mounts, lang).height < row_height for it in places)
    )
    return next(fitting, choices[-1])


def rows(
    unit: Unit, row_height: float, columns: Columns, bands: DrawBands, options: PrintOptions
) -> Section:
    """The panel, with the bands drawn in either style."""
    strips = []
    for at, row in enumerate(unit.weapons):
        strip = _row(unit, row, row_height, columns, bands, options)
        rule = [marks.line(PADDING, 0, _END - PADDING)] if at else []
        strips.append(Strip(strip.height, [*rule, *strip.marks]))
    unarmed = Strip(7, [text(say("record.unarmed", options.lang), PADDING + 1, 3.5, 9, "quiet")])
    return Section(say("record.weapons", options.lang), strips or [unarmed], style="armed")


def _row(
    unit: Unit,
    row: WeaponRow,
    least: float,
    columns: Columns,
    bands: DrawBands,
    options: PrintOptions,
) -> Strip:
    weapon, places = row.weapon, _places(unit, row)
    name_ends = columns.heat if unit.has_heat else columns.bands
    name = _name(weapon, name_ends - columns.name - 1, columns, options)
    beside = _mounts(places, columns.mounts, options.lang)
    # A long line of boxes takes less height below the row than wrapped at its end.
    is_below = beside.height > max(2 * PITCH, least)
    below = _mounts(places, columns.name, options.lang) if is_below else Strip(0, [])
    height = max(least, name.height + 1, 0 if is_below else beside.height + 1.2)
    middle = height / 2
    drawing = weapon_icon(weapon)
    heat_width = columns.bands - columns.heat - 0.6
    heat = marks.heat(weapon.heat, columns.heat, middle, heat_width, columns.keyword)
    return Strip(
        height + below.height + 0.6 * is_below,
        [
            icon(drawing, PADDING, middle, columns.icon, f"die-{weapon.die}"),
            *marks.moved(name.marks, columns.name, middle - name.height / 2),
            *heat * unit.has_heat,
            *bands(weapon, middle),
            *marks.moved(
                below.marks or beside.marks, y=height if is_below else middle - beside.height / 2
            ),
        ],
    )


def _name(weapon: Weapon, width: float, columns: Columns, options: PrintOptions) -> Strip:
    """The weapon's name over its keywords."""
    name, size = excerpt(weapon.label.text(options.lang)), columns.keyword
    points = line_size(name, width, columns.points, max(0.7 * columns.points, 6), bold=True)
    drawn, y = [], 0.0
    for words in wrap(name, width, points, bold=True):
        drawn.append(text(words, 0, y + 0.19 * points + 0.2, points, "bold"))
        y += 0.38 * points
    y += 0.6
    room = width - (6.5 if weapon.modifier else 0)
    signs: list[str] = [*keywords_in(weapon, options.edition), *["ours"] * weapon.is_house]
    sign_rows = list(marks.rows_of(signs, int((room + 0.9) / (size + 0.9))))
    for names in sign_rows or [()] * bool(weapon.modifier):
        middle, y = y + size / 2 + 0.2, y + size + 0.6
        drawn += (
            icon(it, n * (size + 0.9), middle, size, "accent" * (it == "ours"))
            for n, it in enumerate(names)
        )
        end = len(names) * (size + 0.9)
    if weapon.modifier:
        drawn.append(text(f"{weapon.modifier:+}".replace("-", "−"), end + 1, middle, 11, "bold"))
    return Strip(y, drawn)


def _bands(
    unit: Unit, columns: Columns, options: PrintOptions, weapon: Weapon, middle: float
) -> Iterator[Mark]:
    """Each band's dice, less what the range takes off their total, over its distances."""
    penalties = range_penalties(weapon, options.edition, unit)
    reaches = band_reaches(weapon, options.edition)
    # The bands must not run together, so many dice are drawn a little smaller.
    size = min(
        columns.die,
        *(
            (columns.band - 2 - _PENALTY * bool(penalty)) / min(band.dice, _MOST_DRAWN)
            for band, penalty in zip(weapon.bands, penalties, strict=True)
            if band.dice
        ),
    )
    above = middle - 2
    for reach, band, penalty in zip(reaches, weapon.bands, penalties, strict=True):
        centre = columns.centre(reach)
        style = "centred" if band.dice else "centred quiet"
        yield text(f"{band.from_cm}–{band.to_cm} cm", centre, above + size / 2 + 2.2, 9.5, style)
        if not band.dice:
            yield icon("no-fire", centre - size / 2, above, size, "faint")
            continue
        roll = dice_to_roll(weapon.die, band.dice, above, size, _MOST_DRAWN)
        if penalty:
            roll.append(text(f"−{penalty}", roll[-1].right + 0.5, above, 11, "bold"))
        yield from marks.moved(roll, centre - roll[-1].right / 2)


def dice_to_roll(die: Die, count: int, middle: float, size: float, most: int) -> list[Mark]:
    """Dice to count from the left edge, or their number and one die if more than `most`."""
    if count <= most:
        return [marks.dice(die, count, 0, middle, size)]
    number = text(f"{count} ×", 0, middle, 11, "bold")
    return [number, marks.dice(die, 1, number.right + 0.8, middle, size)]


def _places(unit: Unit, row: WeaponRow) -> Mapping[str, int]:
    """A vehicle's weapon with the keyword is in the turret, whatever its mount says."""
    if unit.kind is Kind.VEHICLE and Keyword.TURRET in row.weapon.keywords:
        return {Keyword.TURRET: row.count}
    left_first = sorted(row.mounts, key=lambda at: ("right" in at) - ("left" in at))
    return {location: row.mounts[location] for location in left_first}


def _mounts(places: Mapping[str, int], start: float, lang: str) -> Strip:
    """Each location's icon and boxes, wrapped into lines from `start`."""
    drawn, x, y = [], start, 0.0
    for place, count in places.items():
        label = 0 if place == Location.UNLOCATED else _PLACE
        if x > start and x + label + count * PITCH - (PITCH - BOX) > _END:
            x, y = start, y + PITCH
        if label:
            code = say(f"record.short.{place}", lang)
            drawn.append(icon(f"at-{place}", x, y + 3.2, 6.2))
            drawn.append(text(code, x + 3.1, y + 7.6, 6, "bold quiet centred"))
        x += _PLACE
        for _ in range(count):
            if x + BOX > _END:
                x, y = start + _PLACE, y + PITCH
            drawn.append(marks.box(x, y + (PITCH - BOX) / 2))
            x += PITCH
        x += 0.8
    return Strip(y + PITCH, drawn)
