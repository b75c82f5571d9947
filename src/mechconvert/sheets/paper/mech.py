"""The 'mech: mounts (which are also the weapon cards), stance, torso, legs and spill-over."""

from collections.abc import Mapping

from mechconvert.core.messages import say
from mechconvert.paper.actions import FREE_MOVES, Move
from mechconvert.paper.chassis import MOUNTS, Location, chassis
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.radar import RANGES
from mechconvert.paper.weapons import Weapon
from mechconvert.sheets.page import WIDTH, PrintOptions
from mechconvert.sheets.paper import marks
from mechconvert.sheets.paper.layout import ROW, Frame
from mechconvert.sheets.paper.marks import Mark, Marks, circle, line, panel, paragraph, rule, shield
from mechconvert.sheets.paper.spill_over import spill_lines

_ACTIONS, _ACTIONS_TOP = 3, 6.8
_TO_WRITE_IN = "___"


def mech(frames: Mapping[str, Frame], loadout: Loadout | None, options: PrintOptions) -> Marks:
    """The lower half of the play sheet. With no load-out it is left to write in."""
    lang, spills = options.lang, list(spill_lines(frames))
    yield Mark("spill_over", Frame(0, 0, WIDTH, options.height - 1), shows=spills)
    for spill in spills:
        yield from marks.pill(*spill.at, (5.4, 3.3), spill.faces, 7, "spill")
    for mount in MOUNTS:
        frame = frames[mount]
        if not loadout:
            inside = _weapon(frame, None, lang)
        elif mount in loadout.weapons:
            inside = _weapon(frame, loadout.weapons[mount], lang, loadout.time_penalty)
        else:
            inside = _empty_mount(lang)
        yield panel(frame, say(f"paper.location.{mount}", lang), inside, "right" * (frame.x > 0))
        yield from _arc(frame, mount, lang)
    stance, torso, legs = frames["stance"], frames["torso"], frames["legs"]
    yield panel(stance, say("paper-sheet.stance", lang), _stance(stance, lang))
    yield panel(torso, say("paper.location.torso", lang), _torso(torso, loadout, lang))
    yield panel(legs, say("paper.location.legs", lang), _legs(legs, loadout, lang), "legs")


def weapon_card(weapon: Weapon, frame: Frame, lang: str) -> Mark:
    """A weapon, to cut out and lay over a mount."""
    return panel(frame, weapon.mounts_label.text(lang), _weapon(frame, weapon, lang))


def _arc(frame: Frame, mount: Location, lang: str) -> Marks:
    """It stands beside its mount, where a weapon card cannot hide it."""
    x = frame.x - 4 if frame.x else frame.right + 4
    yield marks.arc_dial(x, frame.y + 7.5, mount)
    yield marks.centred(x, frame.y + 12.8, say("paper-sheet.arc", lang), 6.5, "quiet", 7)


def _weapon(frame: Frame, weapon: Weapon | None, lang: str, penalty: int = 0) -> Marks:
    yield line(1.6, 4.2, 40, weapon.label.text(lang) if weapon else "", 11.5, "bold")
    yield line(41, 4.3, 10.4, f"{weapon.weight if weapon else _TO_WRITE_IN} W", 8.5, "quiet end")
    for row in range(_ACTIONS):
        y, action = _ACTIONS_TOP + row * ROW, weapon.actions[row] if weapon else None
        yield rule(1, y, 50.6)
        yield from marks.action_row(y, 30.6, action.label.text(lang) if action else "")
        power, time = (action.power_text, action.time + penalty) if action else ("", "")
        yield from marks.power_and_time(y, power, time)
        yield from circle(44.2, y + ROW / 2, 2 * row + 1)
        yield from circle(49.3, y + ROW / 2, 2 * row + 2)
    bottom = _ACTIONS_TOP + _ACTIONS * ROW
    yield rule(1, bottom, frame.width - 2.6)
    yield from shield(53, 1.6, weapon.armour if weapon else "")
    yield from marks.pill(57.7, 23.4, (9.4, 6.4), _reach(weapon, lang) if weapon else "", 10.5)
    for y, caption in ((14.2, "armour"), (28.4, "range")):
        yield marks.centred(57.7, y, say(f"paper-sheet.{caption}", lang), 6.5, "quiet", 10.6)
    if weapon:
        rules = " ".join(each.text(lang) for each in weapon.rules())
        lead = say(f"paper.keyword.{weapon.keyword}", lang) if weapon.keyword else ""
        below = Frame(1.4, bottom + 0.7, frame.width - 3.2, frame.height - bottom - 1.5)
        yield paragraph(below, rules[len(lead) :], 7.5, lead=lead)


def _reach(weapon: Weapon, lang: str) -> str:
    if not weapon.range:
        return "–"
    has_minimum = weapon.min_range not in (RANGES[0], weapon.range)
    ends = [weapon.min_range, weapon.range] if has_minimum else [weapon.range]
    return "-".join(say(f"paper.range-letter.{end}", lang) for end in ends)


def _empty_mount(lang: str) -> Marks:
    armour = chassis().base_armour
    yield line(1.6, 4.2, 40, say("paper.empty-mount", lang), 11.5, "bold quiet")
    yield from shield(53, 1.6, armour)
    note = say("paper-sheet.empty", lang, armour=armour)
    yield paragraph(Frame(1.6, 8, 48, 14), note, 8, "quiet")


def _stance(frame: Frame, lang: str) -> Marks:
    yield from marks.box(1, 2.2)
    yield line(10.2, 6.35, 11, say("paper-sheet.stand", lang), 9, "bold")
    yield line(22, 6.35, frame.width - 32.8, say("paper-sheet.squat", lang), 9, "bold end")
    yield from marks.box(frame.width - 9.9, 2.2)
    below = Frame(1.2, 11.1, frame.width - 2.8, frame.height - 11.8)
    yield paragraph(below, say("paper-sheet.squatting", lang), 7)


def _torso(frame: Frame, loadout: Loadout | None, lang: str) -> Marks:
    notes = ("", "", say("paper-sheet.slowed", lang), say("paper-sheet.destroyed", lang))
    for row, note in enumerate(notes):
        y = 4.1 + row * 4.7
        yield from circle(3.6, y, size=4.2)
        yield line(6.8, y, 31, note, 8, "bold" if note == notes[-1] else "")
    yield from marks.box(28, 2.2, say("paper-sheet.start", lang))
    yield from shield(frame.width - 11, 1.6, loadout.torso if loadout else "")
    yield _added_weight(frame, loadout, Location.TORSO)


def _legs(frame: Frame, loadout: Loadout | None, lang: str) -> Marks:
    pitch = (frame.height - 3.2) / len(Move)
    spare, base = (pitch - ROW) / 2, chassis().move_time
    time = f"T{base + loadout.time_penalty}" if loadout else f"T{base}+"
    for row, move in enumerate(Move):
        y = 2.2 + row * pitch + spare
        # The armour takes the end of the first two rows.
        width = frame.width - (22.2 if row < 2 else 12.4)
        if row:
            yield rule(1, y - spare, frame.width - (14 if row == 1 else 2.6))
        yield from marks.action_row(y, width, say(f"paper.move.{move}", lang))
        yield line(10.6, y + 6.3, 7, time, 11, "bold accent")
        if move in FREE_MOVES:
            free = say("paper-sheet.free", lang)
            yield line(17.6 if loadout else 21.6, y + 6.5, 10, free, 7.5, "quiet")
        yield from circle(frame.width - 15, y + 6.4, size=4.2)
    yield from shield(frame.width - 11, 1.6, loadout.legs if loadout else "")
    yield _added_weight(frame, loadout, Location.LEGS)


def _added_weight(frame: Frame, loadout: Loadout | None, part: Location) -> Mark:
    weight = loadout.weight_at(part) if loadout else _TO_WRITE_IN
    return line(frame.width - 11, 15.4, 9.4, f"{weight} W", 8.5, "quiet mid")
