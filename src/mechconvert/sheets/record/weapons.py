"""The weapons panel: a row for each kind, and a box for each weapon."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mechconvert.core.messages import say
from mechconvert.core.text import excerpt
from mechconvert.sheets.fitting import line_size
from mechconvert.sheets.fonts import wrap
from mechconvert.sheets.page import WIDTH
from mechconvert.sheets.record import marks
from mechconvert.sheets.record.marks import BOX, PADDING, PITCH, Mark, Section, Strip, icon, text
from mechconvert.units.terms import Die, Keyword, Kind, Location
from mechconvert.units.unit import Unit
from mechconvert.units.weapon import Weapon, WeaponRow

_NAME = 19.5
_END = WIDTH - PADDING - 0.6
_MOST_DRAWN = 5
_PLACE = 6.8
_RANGES = ("short", "medium", "long")
# For a player's card that names no drawing.
_ICON_FOR = {
    Die.ARTILLERY: "cannon",
    Die.MISSILE: "srm",
    Die.LASER: "laser",
    Die.PARTICLE: "particle-cannon",
    Die.HEAT: "flamethrower",
    Die.MELEE: "fist",
}


class _Columns(NamedTuple):
    """Where the heat starts, the width of a band, and the size of the icons."""

    heat: float
    band: float
    die: float
    keyword: float

    @property
    def bands(self) -> float:
        return self.heat + 9.6

    @property
    def mounts(self) -> float:
        return self.bands + len(_RANGES) * self.band + 1

    def centre(self, column: int) -> float:
        return self.bands + (column + 0.5) * self.band


_NARROW = _Columns(heat=63.0, band=21.8, die=4.2, keyword=4.6)
# For tall rows with few boxes.
_WIDE = _Columns(heat=69.0, band=26.4, die=5.2, keyword=5.6)
_WIDE_FROM = 12.5


def weapons(unit: Unit, row_height: float, lang: str) -> Section:
    """Every weapon row, each at least `row_height` tall."""
    lines = (_mounts(_places(unit, row), _WIDE.mounts, lang).height for row in unit.weapons)
    is_roomy = row_height >= _WIDE_FROM and max(lines, default=0) < row_height
    columns = _WIDE if is_roomy else _NARROW
    strips = []
    for at, row in enumerate(unit.weapons):
        strip = _row(unit, row, row_height, columns, lang)
        rule = [marks.line(PADDING, 0, _END - PADDING)] if at else []
        strips.append(Strip(strip.height, [*rule, *strip.marks]))
    headings = [
        text(say(f"record.range.{name}", lang), columns.centre(at), 0, 7, "quiet centred")
        for at, name in enumerate(_RANGES)
    ]
    unarmed = Strip(7, [text(say("record.unarmed", lang), PADDING + 1, 3.5, 9, "quiet")])
    return Section(say("record.weapons", lang), strips or [unarmed], headings if strips else ())


def _row(unit: Unit, row: WeaponRow, least: float, columns: _Columns, lang: str) -> Strip:
    name = _name(
        row.weapon,
        (columns.heat if unit.has_heat else columns.bands) - _NAME - 1,
        columns.keyword,
        lang,
    )
    places = _places(unit, row)
    beside = _mounts(places, columns.mounts, lang)
    # A long line of boxes takes less height below the row than wrapped at its end.
    below = _mounts(places, _NAME, lang) if beside.height > 2 * PITCH else Strip(0, [])
    height = max(least, name.height + 1, 0 if below.marks else beside.height + 1.2)
    middle = height / 2
    boxes = below.marks or beside.marks
    return Strip(
        height + below.height + 0.6 * bool(below.marks),
        [
            icon(f"weapon-{row.card.icon or _ICON_FOR[row.card.die]}", PADDING, middle, 8),
            *marks.moved(name.marks, _NAME, middle - name.height / 2),
            *(marks.heat(row.weapon.heat, columns.heat, middle) if unit.has_heat else ()),
            *_bands(row.weapon, columns, middle),
            *marks.moved(boxes, y=height if below.marks else middle - beside.height / 2),
        ],
    )


def _name(weapon: Weapon, width: float, size: float, lang: str) -> Strip:
    """The weapon's name over its keywords."""
    name = excerpt(weapon.label.text(lang))
    points = line_size(name, width, 10.5, 7.3, bold=True)
    drawn, y = [], 0.0
    for words in wrap(name, width, points, bold=True):
        drawn.append(text(words, 0, y + 2, points, "bold"))
        y += 3.2
    y += 1
    room = width - (8 if weapon.modifier else 0)
    keyword_rows = list(marks.rows_of(weapon.keywords, int(room / (size + 0.9))))
    for keywords in keyword_rows or [()] * bool(weapon.modifier):
        middle, y = y + size / 2 + 0.2, y + size + 0.6
        drawn += (icon(it, n * (size + 0.9), middle, size) for n, it in enumerate(keywords))
        end = len(keywords) * (size + 0.9)
    if weapon.modifier:
        drawn.append(text(f"{weapon.modifier:+}".replace("-", "−"), end + 1, middle, 11, "bold"))
    return Strip(y, drawn)


def _bands(weapon: Weapon, columns: _Columns, middle: float) -> Iterator[Mark]:
    # A weapon's last band is long unless it is the only one (§5.2).
    used = (0, 2) if len(weapon.bands) == 2 else range(len(weapon.bands))
    die, above = f"die-{weapon.die}", middle - 2
    # The bands must not run together, so five dice are drawn a little smaller.
    most = max(band.dice for band in weapon.bands)
    size = min(columns.die, (columns.band - 2.6) / min(most, _MOST_DRAWN))
    for centre, band in zip(map(columns.centre, used), weapon.bands, strict=True):
        if not band.dice:
            yield icon("no-fire", centre - size / 2, above, size, "faint")
        elif band.dice <= _MOST_DRAWN:
            yield icon(die, centre - band.dice * size / 2, above, size, count=band.dice)
        else:
            yield text(f"{band.dice} ×", centre + 1.4, above, 11, "bold ending")
            yield icon(die, centre + 2.2, above, size)
        style = "centred" if band.dice else "centred quiet"
        yield text(f"{band.from_cm}–{band.to_cm} cm", centre, above + size / 2 + 2.4, 9.5, style)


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
