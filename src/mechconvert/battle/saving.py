"""A battle as text: a line of JSON for its setup, with a format number, then one for each move."""

import json
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from itertools import takewhile
from typing import Any

from mechconvert.battle import moves as m
from mechconvert.battle.game import MOST_MOVES, Game
from mechconvert.battle.setup import Setup
from mechconvert.core.limits import MEGABYTE
from mechconvert.core.problems import InputError, Place, Problem, problem
from mechconvert.core.reading.files import too_large
from mechconvert.core.reading.records import RecordError, structure, unstructure
from mechconvert.core.reading.toml import check_format
from mechconvert.core.text import one_line

FORMAT = 1
MOST_BYTES = 4 * MEGABYTE
_MOVES: Mapping[str, type[m.Move]] = {
    "travel": m.Travel,
    "fire": m.Fire,
    "roll": m.Roll,
    "answer": m.Answer,
    "done": m.Done,
    "end-turn": m.EndTurn,
    "report": m.Report,
    "mark": m.Mark,
    "correct": m.Correct,
    "set-weapon": m.SetWeapon,
    "set-pace": m.SetPace,
    "set-turn": m.SetTurn,
    "prefer": m.Prefer,
    "declare": m.Declare,
}
_NAMES = {kind: name for name, kind in _MOVES.items()}
# The battles last opened, so that a longer or a shorter text replays only what differs.
_recent: deque[tuple[list[str], Game]] = deque(maxlen=16)


def game_text(game: Game) -> str:
    """All that is needed to open a battle again."""
    setup = game.now.setup
    known = (lines[0] for lines, other in tuple(_recent) if other.now.setup is setup)
    # With the defaults written out, a change to the catalog's figures cannot reach the units.
    first = next(known, "") or _line(
        {"format": FORMAT, "battle": unstructure(setup, defaults=True)}
    )
    return "\n".join((first, *map(move_line, game.moves)))


def game_from_text(text: str, source: str = "") -> Game:
    """The battle in `game_text`'s text. `source` names it in an error."""
    if len(text) > MOST_BYTES:
        raise too_large(source, MOST_BYTES)
    lines = [line.strip() for line in text.strip().split("\n")]
    if len(lines) > MOST_MOVES + 1:
        raise InputError(problem("battle.wrong.too-long", Place(source), most=MOST_MOVES))
    shared = (
        (sum(takewhile(bool, map(str.__eq__, lines, known))), game)
        for known, game in tuple(_recent)
    )
    same, game = max(shared, key=lambda each: each[0], default=(0, None))
    if game is None or not same:
        same, game = 1, Game.start(_setup(lines[0], Place(source, 1)))
    game = game.undo(len(game.moves) + 1 - same)
    for number, line in enumerate(lines[same:], same + 1):
        with _reading(Place(source, number)):
            game = game.play(move_from_line(line)) if line else game
    if all(lines):
        _recent.append((lines, game))
    return game


@lru_cache(maxsize=MOST_MOVES)
def move_line(move: m.Move) -> str:
    """A move as one line."""
    return _line({"move": _NAMES[type(move)], **unstructure(move)})


def move_from_line(line: str) -> m.Move:
    """The move in `move_line`'s line."""
    with _reading(None):
        data = dict(json.loads(line))
        return structure(data, _MOVES[data.pop("move")])


def _setup(line: str, place: Place) -> Setup:
    with _reading(place):
        data = json.loads(line)
        battle = data["battle"]
        if type(found := data.get("format")) is not int or found < 1:
            raise InputError(problem("battle.wrong.damaged"))  # Nobody types this file by hand.
        check_format(found, FORMAT, lambda: place)
        return structure(_on_one_line(battle), Setup)


def _on_one_line(data: Any) -> Any:
    """Every text of a setup is a name of some kind."""
    if isinstance(data, dict):
        return {key: _on_one_line(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(_on_one_line, data))
    return one_line(data) if isinstance(data, str) else data


def _line(data: Mapping[str, Any]) -> str:
    return json.dumps(data, separators=(",", ":"))


@contextmanager
def _reading(place: Place | None) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(*(Problem(each.message, place) for each in error.problems)) from None
    except (RecordError, ValueError, TypeError, KeyError, RecursionError):
        raise InputError(problem("battle.wrong.damaged", place)) from None
