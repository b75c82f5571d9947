"""The battlefield: radar, time track, hit locations, waves and enemies."""

from collections.abc import Sequence

from mechconvert.core.messages import say
from mechconvert.paper.catalog import Catalog
from mechconvert.paper.chassis import Location, chassis
from mechconvert.paper.dice import faces_text
from mechconvert.paper.enemies import Enemy
from mechconvert.paper.radar import RANGES, SECTORS, Side
from mechconvert.sheets.page import WIDTH
from mechconvert.sheets.paper import marks
from mechconvert.sheets.paper.drawing import Arrow, Radar
from mechconvert.sheets.paper.layout import ENEMY_HEADING, ROW, Frame
from mechconvert.sheets.paper.marks import Mark, Marks, centred, line, panel, paragraph, rule, shape

_FROM_THE_FRONT = {
    "left-shoulder": Frame(3, 2.6, 5.6, 4.8),
    "right-shoulder": Frame(17.4, 2.6, 5.6, 4.8),
    "torso": Frame(9.2, 3.8, 7.6, 7.6),
    "left-arm": Frame(3.4, 8, 4.2, 6.6),
    "right-arm": Frame(18.4, 8, 4.2, 6.6),
}
# Each location, the key of its name, where it starts and its width.
_FROM_A_SIDE = (
    ("left-shoulder", "paper.mount.shoulder", 30.4, 7.4),
    ("left-arm", "paper.mount.arm", 28.4, 9.4),
    ("legs", "paper.location.legs", 31, 6.2),
)
_WAVE_ROW = 5.3


def radar(frame: Frame, lang: str) -> Marks:
    """The radar with its labels, and notes in the corners that it leaves."""
    dial, width, height = Radar.within(frame), frame.width, frame.height
    key = [Arrow((1.6, 6.6), 180, solid=True), Arrow((width - 1.6, 3), 0, solid=False)]
    yield Mark("radar", frame, shows=(dial, key))
    yield from _radar_labels(dial, lang)
    yield line(0, 1.6, 24, say("paper-sheet.radar", lang).upper(), 8, "bold accent")
    for note, corner, style in (
        ("forwards", Frame(3.8, 4.4, 19.5, 8), "quiet"),
        ("backwards", Frame(width - 26, 0.6, 22.2, 8), "quiet end"),
        ("entry", Frame(0, height - 8.4, 22, 8), "quiet"),
        ("shaded", Frame(width - 24, height - 10.9, 24, 10.5), "quiet end"),
    ):
        yield paragraph(corner, say(f"paper-sheet.{note}", lang), 6.5, style)


def _radar_labels(dial: Radar, lang: str) -> Marks:
    x, centre = dial.centre
    for ring, name in enumerate(RANGES):
        y = centre - dial.middle(ring) + (0 if ring else 1)
        yield shape("gap", x - 1, y - 3.4, 2, 6.8)
        yield centred(x, y - 1.7, say(f"paper.range.{name}", lang).upper(), 7, "quiet", 13)
        yield centred(x, y + 1.5, say(f"paper.range-letter.{name}", lang), 9, "bold quiet")
    for sector in SECTORS:
        x, y = dial.point(dial.middle(2), sector)
        if sector > 6:
            yield centred(x, y, say("paper-sheet.rear", lang), 7, "quiet", 13)
            continue
        yield centred(*dial.point(dial.middle(3), sector), sector, 17, "bold faint")
        if sector not in (3, 4):
            yield centred(x, y, say("paper-sheet.flank", lang), 7, "quiet")


def time_track(frame: Frame, spaces: Sequence[Frame], lang: str) -> Marks:
    """The track, with a note on its top border."""
    yield panel(frame, say("paper-sheet.time-track", lang), _spaces(spaces, lang))
    from_the_right = Frame(WIDTH - frame.right + 3, frame.y - 1.4, 0, 0)
    yield Mark("aside", from_the_right, text=say("paper-sheet.ties", lang))


def _spaces(spaces: Sequence[Frame], lang: str) -> Marks:
    for number, space in enumerate(spaces):
        x, y = space.x - 0.3, space.y - 0.3
        style = "space" + " parted" * (space.x > 0) + " lower" * (space.y > spaces[0].y)
        yield shape(style, x, y, space.width, space.height)
        x, y = x + space.width / 2, y + space.height / 2 - 0.4
        if number:
            yield centred(x, y, number, 15, "bold", space.width - 1)
        else:
            active = say("paper-sheet.active", lang).upper()
            yield centred(x, y, active, 9, "bold accent", space.width - 1.6)


def targeting(frame: Frame, lang: str) -> Mark:
    """The 'mech from the front and from a side, with the die faces that hit each part."""
    return panel(frame, say("paper-sheet.targeting", lang), _hit_locations(lang))


def _hit_locations(lang: str) -> Marks:
    for location, frame in _FROM_THE_FRONT.items():
        yield from _limb(frame, _hit_faces(Side.FRONT, location))
    yield Mark("legs", Frame(8, 11.8, 10, 7.6))
    yield centred(13, 14, _hit_faces(Side.FRONT, Location.LEGS), 9, "bold")
    yield centred(13, 21, say("paper-sheet.front-or-rear", lang), 7, "quiet", 24)
    for row, (location, name, x, width) in enumerate(_FROM_A_SIDE):
        y = 2.6 + row * 5.75
        yield from _limb(Frame(x, y, width, 5.1), _hit_faces(Side.LEFT, location))
        yield line(39, y + 2.5, 11.6, say(name, lang).lower(), 7.5)
    yield centred(38.6, 21, say("paper-sheet.from-a-side", lang), 7, "quiet", 24)


def _limb(frame: Frame, faces: str) -> Marks:
    yield Mark("shape", frame, "limb")
    x, y = frame.x + frame.width / 2, frame.y + frame.height / 2
    yield centred(x, y, faces, 9, "bold", frame.width)


def _hit_faces(side: Side, location: str) -> str:
    """The die faces that hit a location from a side: "1-2"."""
    faces = [face for face, hit in enumerate(chassis().hit_locations[side], 1) if hit == location]
    return f"{faces[0]}-{faces[-1]}" if faces[1:] else str(faces[0])


def wave_table(frame: Frame, catalog: Catalog, lang: str) -> Mark:
    """The enemies that each roll brings in each wave."""
    return panel(frame, say("paper-sheet.waves", lang), _waves(frame, catalog, lang))


def _waves(frame: Frame, catalog: Catalog, lang: str) -> Marks:
    width = (frame.width - 10) / len(catalog.waves)
    for roll in range(3):
        yield rule(1, 6.6 + roll * _WAVE_ROW, frame.width - 2.6)
        yield centred(5, 9.3 + roll * _WAVE_ROW, faces_text(roll, 3), 8, "quiet", 7)
    for column, wave in enumerate(catalog.waves):
        x = 9 + (column + 0.5) * width
        yield centred(x, 4.3, say("paper-sheet.wave", lang, wave=column + 1), 8, "quiet", width - 1)
        for roll, group in enumerate(wave):
            letters = "+".join(enemy.letter for enemy in group)
            yield centred(x, 9.3 + roll * _WAVE_ROW, letters, 10, "bold", width - 1)


def enemy_card(enemy: Enemy, frame: Frame, lang: str) -> Mark:
    """An enemy's name, attacks and armour."""
    return panel(frame, "", _enemy(enemy, frame, lang))


def _enemy(enemy: Enemy, frame: Frame, lang: str) -> Marks:
    inner, attacks = frame.width - 12.4, len(enemy.attacks)
    yield shape("band", 0, 0, frame.width - 0.6, ENEMY_HEADING - 0.4)
    yield centred(5.1, 2.4, enemy.letter, 11, "bold accent", 8)
    yield line(10.6, 2.4, inner - (10.6 if enemy.moves else 27), enemy.label.text(lang), 10, "bold")
    if not enemy.moves:
        yield line(inner - 16, 2.5, 16, say("paper-sheet.still", lang), 7, "end")
    for row, attack in enumerate(enemy.attacks):
        y = ENEMY_HEADING - 0.3 + row * ROW
        if row:
            yield rule(1, y, inner - 1)
        faces = faces_text(row, attacks) if attacks > 1 else ""
        yield from marks.action_row(y, inner - 20.6, attack.label.text(lang), faces)
        yield from marks.power_and_time(y, attack.power, attack.time)
        reach = say(f"paper.range-letter.{attack.range}", lang)
        yield from marks.pill(34, y + 6.3, (6, 4), reach, 8.5)
        yield from marks.circle(inner - 7.4, y + ROW / 2)
        yield from marks.circle(inner - 2.3, y + ROW / 2)
    yield from marks.shield(frame.width - 11, 1.4, enemy.armour)
