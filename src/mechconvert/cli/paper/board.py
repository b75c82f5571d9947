"""The table drawn in text: the radar, the time track, the enemies and the 'mech."""

import shutil
from itertools import zip_longest

import click

from mechconvert.api.blocks import in_words
from mechconvert.cli.language import language, words
from mechconvert.paper.chassis import MOUNTS, Location
from mechconvert.paper.damage import SLOWED, circles
from mechconvert.paper.foe import Foe
from mechconvert.paper.game import Game
from mechconvert.paper.radar import RANGES, SECTORS, SPACES, Side, Space
from mechconvert.paper.words import space_name, term

_BLANK, _FILLED, _SHADE, _YOU = "○", "●", "░", "▲"
_HALF_WIDTH, _HALF_HEIGHT = 18, 5
_WIDTH = 80
_BESIDE = _WIDTH - 2 * _HALF_WIDTH - 3
# How far across and up each ring is, and then its number, in the front right of the radar.
_STEEP = ((1, 1), (3, 2), (4, 3), (5, 4), (6, 5))
_SHALLOW = ((6, 1), (9, 1), (12, 2), (15, 2), (18, 3))


def draw_board(game: Game) -> list[str]:
    """The whole table, in 80 columns and 15 rows."""
    # The radar shows where they are, so those words go first when room is short.
    brief = 2 + 3 * len(game.foes) > 2 * _HALF_HEIGHT + 1
    foes = [line for foe in game.foes for line in _foe(foe)[:: 1 + brief]]
    pairs = zip_longest(_radar(game), [*_time_track(game), *foes], fillvalue="")
    wave = words("paper-game.heading", wave=game.wave, waves=len(game.catalog.waves))
    heading = click.style(f"── {wave} ── {_state(game)} ".ljust(_WIDTH - 1, "─"), bold=True)
    field = [f"{_padded(left, 2 * _HALF_WIDTH + 1)}  {right}".rstrip() for left, right in pairs]
    return [heading, *field, *draw_mech(game)]


def draw_mech(game: Game) -> list[str]:
    """The damage of each location, left beside right."""
    half = max(_WIDTH, shutil.get_terminal_size().columns) // 2 - 1

    def column(locations: list[Location]) -> list[str]:
        room = half - len(" [3] ○○ ○○ ○○")
        names = [f"{cut(_name(game, at), room)} [{game.loadout.armour[at]}]" for at in locations]
        width = max(map(len, names))
        return [
            f"{name.ljust(width)} {_circles(game, at)}"
            for name, at in zip(names, locations, strict=True)
        ]

    left, right = column(list(Location)[::2]), column(list(Location)[1::2])
    width = max(len(click.unstyle(line)) for line in left) + 2
    return [_padded(one, width) + other for one, other in zip(left, right, strict=True)]


def cut(text: str, width: int) -> str:
    """Text that is too long, with its end left off."""
    return text if len(text) <= width else f"{text[: width - 1].rstrip()}…"


def _state(game: Game) -> str:
    notes = [words("paper-game.squatting" if game.squatting else "paper-game.standing")]
    if game.wall:
        notes.append(words("paper-game.on-guard"))
    if SLOWED in game.damage:
        notes.append(words("paper-game.slowed"))
    return " · ".join(notes)


def _padded(styled: str, width: int) -> str:
    return styled + " " * (width - len(click.unstyle(styled)))


def _name(game: Game, location: Location) -> str:
    name = words(f"paper-game.location.{location}")
    if weapon := game.loadout.weapons.get(location):
        name += f": {in_words(weapon.label, language())}"
    return name


def _circles(game: Game, location: Location) -> str:
    filled = click.style(_FILLED, fg="red")
    marks = [filled if each in game.damage else _BLANK for each in circles(game.loadout, location)]
    if location in MOUNTS:
        return " ".join("".join(marks[at : at + 2]) for at in range(0, len(marks), 2))
    return "".join(marks)


def _foe(foe: Foe) -> list[str]:
    marks = _FILLED * (foe.enemy.hit_points - foe.hit_points) + _BLANK * foe.hit_points
    attack = words(
        "paper-game.foe-attack",
        attack=foe.attack.label,
        range=term("range-letter", foe.attack.range),
        power=foe.attack.power,
        time=foe.time,
    )
    title = words("paper-game.foe", foe=foe.label, armour=foe.enemy.armour)
    where = space_name(foe.space).text(language())
    title = click.style(cut(title, _BESIDE - len(marks) - 1), bold=True)
    return [f"{title} {marks}", cut(f"  {where}", _BESIDE), cut(f"  {attack}", _BESIDE)]


def _time_track(game: Game) -> list[str]:
    cubes = [(foe.time, foe.tag, "red") for foe in game.foes]
    cubes.append((game.time, _YOU, "cyan"))
    numbers, markers = [], []
    times = range(max(7, *(at for at, _, _ in cubes)) + 1)
    for time in times:
        here = "".join(click.style(tag, fg=fg, bold=True) for at, tag, fg in cubes if at == time)
        label = str(time) if time else words("paper-sheet.active")
        width = max(2 if len(times) < 10 else 1, len(label), len(click.unstyle(here)))
        numbers.append(label.ljust(width))
        markers.append(_padded(here, width))
    return ["│".join(numbers) + "│", "│".join(markers) + "│"]


def _spot(space: Space) -> tuple[int, int]:
    across, up = (_STEEP if space.side in (Side.FRONT, Side.REAR) else _SHALLOW)[space.ring]
    return (
        -across if space.sector in (8, 1, 2, 3) else across,
        -up if 2 <= space.sector <= 5 else up,
    )


def _radar(game: Game) -> list[str]:
    """Each space shows its ring's letter, or the enemies in it."""
    columns, rows = range(-_HALF_WIDTH, _HALF_WIDTH + 1), range(-_HALF_HEIGHT, _HALF_HEIGHT + 1)
    cells = {(x, y): _backdrop(x, y) for x in columns for y in rows}
    cells |= {at: click.style(mark, dim=True) for at, mark in cells.items() if mark != " "}
    cells[0, 0] = click.style(_YOU, fg="cyan", bold=True)
    for sector in SECTORS:
        cells[_spot(Space(len(RANGES), sector))] = str(sector)
    for space in SPACES:
        cells[_spot(space)] = term("range-letter", RANGES[space.ring]).text(language()).lower()
    for space in SPACES:
        tags = "".join(foe.tag for foe in game.foes if foe.space == space)
        x, y = _spot(space)
        # Beside the middle line, tags grow outwards.
        start = x - (len(tags) - (x > 0)) // 2
        start = max(start, 1) if x > 0 else min(start, -len(tags))
        for at, letter in enumerate(tags, start):
            cells[at, y] = click.style(letter, fg="red", bold=True, reverse=True)
    return ["".join(cells[x, y] for x in columns) for y in rows]


def _backdrop(x: int, y: int) -> str:
    if y == 0:
        return "─" if abs(x) < _HALF_WIDTH else " "
    if abs(y) == _HALF_HEIGHT:
        return " "
    if x == 0:
        return "│"
    if abs(x) == 3 * abs(y):
        return "╲" if x * y > 0 else "╱"
    return _SHADE if abs(x) < 3 * y else " "
