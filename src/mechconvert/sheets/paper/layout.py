"""Where each part of the play sheet goes, in millimetres. Letter is the tight case."""

import math
from collections.abc import Sequence

from attrs import frozen

from mechconvert.paper.enemies import Enemy
from mechconvert.sheets.page import MARGIN, WIDTH, Paper, PrintOptions

Point = tuple[float, float]

# An action's row, and the narrowest space of the time track: each holds an 8 mm cube.
ROW = 9.0
TRACK_SPACE = 8.8

LEFT_WIDTH = 124.0
MOUNT_WIDTH = 64.0
BODY_WIDTH = 50.0
ENEMY_HEADING = 5.2

_ENEMY_GAP = 1.0
_LETTER_HEIGHT = Paper.LETTER.size[1] - 2 * MARGIN


@frozen
class Frame:
    """A rectangle on the page."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height


@frozen
class Layout:
    """The frames of one sheet. `body` has the six locations and the stance, by name."""

    radar: Frame
    track: Frame
    spaces: list[Frame]
    targeting: Frame
    waves: Frame
    title: Frame
    enemies: Frame
    body: dict[str, Frame]


def lay_out(options: PrintOptions, track_length: int) -> Layout:
    """Share out the page. The spaces of the track are placed within its frame."""
    spare = options.height - _LETTER_HEIGHT
    rows = math.ceil((track_length + 1) * TRACK_SPACE / LEFT_WIDTH)
    top_height = 158.6 + spare * 0.66
    tables = top_height - 23.5
    track_height = 13.5 + spare * 0.2 if rows == 1 else 1.6 + rows * TRACK_SPACE
    track = Frame(0, tables - 4 - track_height, LEFT_WIDTH, track_height)
    right = LEFT_WIDTH + 4
    return Layout(
        radar=Frame(0, 0, LEFT_WIDTH, track.y - 3.4),
        track=track,
        spaces=_track_spaces(track, track_length + 1, rows),
        targeting=Frame(0, tables, 52, 23.5),
        waves=Frame(55, tables, LEFT_WIDTH - 55, 23.5),
        title=Frame(right, 0, WIDTH - right, 18),
        enemies=Frame(right, 19, WIDTH - right, top_height - 19),
        body=_body(top_height + 4.2, 44.6 + spare * 0.14, 7.4 + spare * 0.05),
    )


def _track_spaces(track: Frame, count: int, rows: int) -> list[Frame]:
    across = math.ceil(count / rows)
    width, height = track.width / across, (track.height - 1.6) / rows
    places = (divmod(number, across) for number in range(count))
    return [Frame(column * width, 1.6 + row * height, width, height) for row, column in places]


def _body(top: float, height: float, gap: float) -> dict[str, Frame]:
    low, right, middle = top + height + gap, WIDTH - MOUNT_WIDTH, (WIDTH - BODY_WIDTH) / 2
    torso_height = 21.6
    return {
        "left-shoulder": Frame(0, top, MOUNT_WIDTH, height),
        "right-shoulder": Frame(right, top, MOUNT_WIDTH, height),
        "left-arm": Frame(0, low, MOUNT_WIDTH, height),
        "right-arm": Frame(right, low, MOUNT_WIDTH, height),
        "stance": Frame(middle, top, BODY_WIDTH, height - torso_height - 3.2),
        "torso": Frame(middle, top + height - torso_height, BODY_WIDTH, torso_height),
        "legs": Frame(middle, low, BODY_WIDTH, height),
    }


def stack_enemies(enemies: Sequence[Enemy], column: Frame, gap: float) -> list[tuple[Enemy, Frame]]:
    """As many of the enemies as fit down a column, up to `gap` apart."""
    heights = [ENEMY_HEADING + ROW * len(enemy.attacks) + 0.4 for enemy in enemies]
    while sum(heights) + _ENEMY_GAP * (len(heights) - 1) > column.height:
        heights.pop()
    gap = min(gap, (column.height - sum(heights)) / max(1, len(heights) - 1))
    return [
        (
            enemies[at],
            Frame(column.x, column.y + sum(heights[:at]) + gap * at, column.width, height),
        )
        for at, height in enumerate(heights)
    ]
