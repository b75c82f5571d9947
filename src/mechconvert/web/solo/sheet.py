"""The 'mech's part of the sheet, and its time track, as a screen lays them out."""

from collections.abc import Iterator

from attrs import frozen

from mechconvert.core.messages import Message
from mechconvert.paper.actions import LEG_CIRCLES, Attack, Move
from mechconvert.paper.chassis import MOUNTS, Location, chassis
from mechconvert.paper.damage import circles
from mechconvert.paper.foe import Foe
from mechconvert.paper.game import Game
from mechconvert.paper.weapons import Weapon


@frozen
class Row:
    """An action, its figures, and whether each of its circles is filled."""

    action: Attack | Move
    label: Message
    power: str | None
    time: int
    filled: tuple[bool, ...]


@frozen
class Part:
    """A location. `filled` holds the circles of the torso, which has no actions."""

    location: Location
    armour: int
    weapon: Weapon | None = None
    rows: tuple[Row, ...] = ()
    filled: tuple[bool, ...] = ()


def parts(game: Game) -> Iterator[Part]:
    """The mounts, the legs and the torso."""
    loadout, legs, torso = game.loadout, Location.LEGS, Location.TORSO
    for mount in MOUNTS:
        attacks = (attack for attack in game.able().mounted if attack.mount is mount)
        rows = tuple(_attack_row(game, attack) for attack in attacks)
        yield Part(mount, loadout.armour[mount], loadout.weapons.get(mount), rows)
    moves = (
        Row(move, move.label, None, game.time_of(move), (circle in game.damage,))
        for move, circle in LEG_CIRCLES.items()
    )
    yield Part(legs, loadout.legs, rows=tuple(moves))
    filled = tuple(circle in game.damage for circle in circles(loadout, torso))
    yield Part(torso, loadout.torso, filled=filled)


def _attack_row(game: Game, attack: Attack) -> Row:
    action = game.parts(attack)[1]
    filled = tuple(circle in game.damage for circle in attack.circles)
    return Row(attack, action.label, action.power_text, game.time_of(attack), filled)


@frozen
class Track:
    """Its number of spaces, and each cube: its owner (None is the 'mech), space and place in it."""

    spaces: int
    cubes: tuple[tuple[Foe | None, int, int], ...]


def track(game: Game) -> Track:
    """The time track, long enough for the slowest action."""
    owners = [None, *game.foes]
    times = [game.time, *(foe.time for foe in game.foes)]
    slowest = max(chassis().track_length, *times, *map(game.time_of, game.able().mounted))
    cubes = ((owners[at], time, times[:at].count(time)) for at, time in enumerate(times))
    return Track(slowest + 1, tuple(cubes))
