"""A file of ours that is opened on the wrong screen is told where it belongs.

Only a glance is taken: whoever reads the file in its own place says if anything is wrong with it.
"""

import re
from contextlib import suppress
from typing import NamedTuple

from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.core.reading.toml import parse_toml

COPY_INDEX = "stored.json"
_GLANCE_BYTES = 256 * 1024
_BATTLE = re.compile(rb'\{"format": ?\d+, ?"battle":')
_SOLO = re.compile(rb'\{"format": ?\d+, ?"data": ?\{.*"loadout":')


class _Home(NamedTuple):
    """The screen that opens a kind of file, and the starts of the forms that take it."""

    screen: str
    taken_by: tuple[str, ...]


_HOMES = {
    "copy": _Home("/saved", ("/saved/",)),
    "battle": _Home("/play", ("/play/",)),
    "solo": _Home("/solo", ("/solo/",)),
    "loadout": _Home("/loadouts", ("/loadouts/",)),
    "enemy": _Home("/city", ("/city/",)),
    "unit": _Home("/workshop", ("/units/", "/list", "/event")),
    "event": _Home("/events", ("/list", "/event")),
}
# A kind of TOML file has every key of one of its sets.
_KEYS = {
    "unit": (("kind", "cost"), ("walk_mp",)),
    "loadout": (("left_arm",), ("right_arm",), ("left_shoulder",), ("right_shoulder",)),
    "enemy": (("enemy",),),
    "event": (("cap", "both_sides"), ("cap", "players"), ("cap", "catalog")),
}


class MisplacedError(InputError):
    """`screen` is where the file can be opened."""

    def __init__(self, upload: Upload, kind: str) -> None:
        what = message(f"web.misplaced.kind.{kind}")
        super().__init__(problem("web.misplaced.elsewhere", Place(upload.name), what=what))
        self.screen = _HOMES[kind].screen


def refuse_misplaced(upload: Upload, action: str) -> None:
    """Refuse a file that was sent to the form with this address, if it is for another."""
    if (kind := _kind_of(upload)) and not action.startswith(_HOMES[kind].taken_by):
        raise MisplacedError(upload, kind)


def _kind_of(upload: Upload) -> str | None:
    name, start = upload.name.lower(), upload.data[:_GLANCE_BYTES]
    if name.endswith(".zip"):
        # The names are at the end, and looking there spares opening an unchecked zip.
        return "copy" if COPY_INDEX.encode() in upload.data[-_GLANCE_BYTES:] else None
    if name.endswith(".toml") and start == upload.data:
        with suppress(InputError):
            file = parse_toml(upload.text(), upload.name)
            kinds = (it for it, sets in _KEYS.items() for keys in sets if all(map(file.has, keys)))
            return next(kinds, None)
    if name.endswith((".mtf", ".blk", ".ssw", ".saw")):
        return "unit"
    return "battle" if _BATTLE.match(start) else "solo" if _SOLO.match(start) else None
