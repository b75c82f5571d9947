"""The narrow panels beside the movement: pilot, infantry bases and defence systems."""

from collections.abc import Iterator

from mechconvert.core.messages import say
from mechconvert.core.text import excerpt
from mechconvert.sheets.fitting import line_size
from mechconvert.sheets.fonts import icons, wrap
from mechconvert.sheets.page import PrintOptions, Style
from mechconvert.sheets.record import marks
from mechconvert.sheets.record.marks import BOX, PADDING, PITCH, Mark, Strip, box, icon, line, text
from mechconvert.sheets.record.movement import extra_dice
from mechconvert.sheets.record.sheet import RecordSheet
from mechconvert.units.editions import edition_rules, pilot_actions
from mechconvert.units.pilots import Pilot, Rank
from mechconvert.units.terms import Die, Trait
from mechconvert.units.unit import MOST_DICE, Defence, Unit

WIDTH = 54.0
_END = WIDTH - PADDING - 0.6
_TOP = 2.8
_LONGEST_NAME = 60


def crew_panels(
    sheet: RecordSheet, width: float, room: float, options: PrintOptions, *, named: bool = True
) -> list[tuple[str, Strip]]:
    """Each panel's title and what is in it. With `room` to spare, a pilot's actions are listed.

    Unless `named`, the pilot's name is elsewhere, and only the boxes are here.
    """
    unit, lang, panels = sheet.unit, options.lang, []
    if unit.is_infantry:
        panels.append((say("record.bases", lang), _bases(sheet.bases)))
    if not unit.is_infantry or sheet.pilot != Pilot():
        pilot = _pilot(sheet, width, lang) if named else _seats(sheet)
        panels.append((say("record.pilot", lang), pilot))
    if rows := list(_systems(unit, options)):
        inside = [m for at, row in enumerate(rows) for m in marks.moved(row, y=_TOP + at * PITCH)]
        panels.append((say("record.systems", lang), Strip(_TOP + len(rows) * PITCH + 1, inside)))
    if unit.is_infantry or options.style is Style.JUNIOR:
        return panels
    title, first = panels[0]
    actions = _actions(first.height, width, options)
    if sum(it.height + 3 for _, it in panels) + actions.height <= room + 3:
        panels[0] = (title, Strip(first.height + actions.height, [*first.marks, *actions.marks]))
    return panels


def _actions(top: float, width: float, options: PrintOptions) -> Strip:
    """What a pilot action can do (§3.1, §5.2)."""
    uses = [text(say("record.each-action", options.lang), PADDING, top + 1.4, 7, "bold quiet")]
    for use in pilot_actions(options.edition).values():
        for at, words in enumerate(wrap(f"• {use.text(options.lang)}", width - 5.6, 7)):
            y = top + 1.4 + 3.1 * len(uses)
            uses.append(text(words, PADDING + 1.3 * bool(at), y, 7, "quiet"))
    return Strip(3.1 * len(uses) + 1.6, uses)


def _bases(count: int) -> Strip:
    figure = text(f"× {count}" if count > 1 else "×", 13, 8, 18, "bold")
    blank = [] if count > 1 else [line(figure.right + 2, 11, 18, "blank")]
    return Strip(15, [icon(Trait.INFANTRY, PADDING + 1, 8, 8), figure, *blank])


def _seats(sheet: RecordSheet) -> Strip:
    seats = sheet.unit.pilots
    inside = [icon("pilot", PADDING + 0.4, _TOP + BOX / 2, 7.4)]
    for seat in range(seats):
        inside += _action_boxes(sheet, 12 + seat % 2 * 30, _TOP + seat // 2 * PITCH)
    return Strip(_TOP + (seats + 1) // 2 * PITCH + 1.4, inside)


def _action_boxes(sheet: RecordSheet, x: float, y: float) -> Iterator[Mark]:
    """Each action's box shows the rank that earns it."""
    earned = sheet.pilot.rank.actions if sheet.pilot.rank else None
    if earned is not None and Trait.EASY_TO_PILOT in sheet.unit.traits:
        earned = max(earned, Rank.SOLDIER.actions)
    for at, rank in enumerate(list(Rank)[1:]):
        style = "badge locked" if earned is not None and rank.actions > earned else "badge"
        yield box(x + at * PITCH, y, style, icons()[f"rank-{rank.actions}"])


def _pilot(sheet: RecordSheet, width: float, lang: str) -> Strip:
    pilot, seats, end = sheet.pilot, sheet.unit.pilots, width - PADDING - 0.6
    inside = [icon("pilot", PADDING, _TOP + 3.2, 6.4)]
    name = excerpt(pilot.name, _LONGEST_NAME)
    points = line_size(name, end - 9.6, 11, 8, bold=True)
    lines = wrap(name, end - 9.6, points, bold=True) if name else []
    first = _TOP + (3.2 if len(lines) == 1 else 1.6)
    inside += (text(words, 9.6, first + 3.2 * at, points, "bold") for at, words in enumerate(lines))
    inside += [] if lines else [line(9.6, _TOP + 5.6, end - 9.6, "blank")]
    y = _TOP + max(7.4, 3.2 * len(lines) + 1)
    for seat in range(seats):
        inside += _action_boxes(sheet, PADDING, y + seat * PITCH)
    x = PADDING + 3 * PITCH + 1
    inside.append(text(say("record.rank", lang), x, y + 1.4, 7, "quiet"))
    if pilot.rank is None:
        inside.append(line(x, y + BOX - 0.4, end - x, "blank"))
    else:
        inside.append(text(pilot.rank.label.text(lang), x, y + 5.6, 11, "bold"))
    return Strip(y + seats * PITCH + 1.4, inside)


def _systems(unit: Unit, options: PrintOptions) -> Iterator[list[Mark]]:
    middle = PITCH / 2
    if unit.ams_dice:
        count = text(f"{unit.ams_dice}", 14.4, middle, 12, "bold die-anti-missile ending")
        drawn = 1 if unit.ams_dice > 4 else unit.ams_dice
        yield [
            icon(Trait.AMS, PADDING, middle, 6.6),
            count,
            marks.dice(Die.ANTI_MISSILE, drawn, 15.2, middle, min(5.6, 17.6 / drawn)),
            *(marks.heat(unit.ams_heat, 33.5, middle, 11) if unit.has_heat else ()),
            *(
                [icon(f"at-{unit.ams_mount}", _END - 6.6, middle, 6.6)]
                if unit.ams_mount in unit.locations
                else ()
            ),
        ]
    if Trait.STEALTH_ARMOUR in unit.traits:
        yield [
            icon(Trait.STEALTH_ARMOUR, PADDING, middle, 6.6),
            box(11, middle - BOX / 2),
            *(marks.heat(unit.stealth_heat, 33.5, middle) if unit.has_heat else ()),
        ]
    if narrow := unit.narrow_defence:
        running = narrow.walk + edition_rules(options.edition).narrow_running_dice
        dice = extra_dice(
            narrow if narrow.run is not None else Defence(narrow.walk, min(running, MOST_DICE)),
            11,
            middle,
        )
        yield [icon(Trait.NARROW_PROFILE, PADDING, middle, 6.6), *dice]
