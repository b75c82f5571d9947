"""An event's entries: the files in a folder, and whose lists they hold."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

from attrs import evolve

from mechconvert.army.event_rules import Event
from mechconvert.army.events.written_files import WRITTEN_FILES
from mechconvert.army.forces import Verdict
from mechconvert.army.formats.reading import CLASSIC_ENDINGS, with_role_from
from mechconvert.army.formats.words import role_in
from mechconvert.army.limits import MOST_ENTRY_FILES, MOST_PLAYERS
from mechconvert.army.lists import ArmyList
from mechconvert.army.parts import Fate
from mechconvert.core.messages import languages, say
from mechconvert.core.names import fold
from mechconvert.core.problems import InputError, Place, Problem, problem
from mechconvert.core.reading.files import AnyPath, unreadable
from mechconvert.core.reading.inputs import Files
from mechconvert.core.reading.toml import parse_toml
from mechconvert.core.text import excerpt

_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_CLUTTER = ("thumbs.db", "desktop.ini", "__macosx")
# No part of a name, and a total must not reach the public page.
_VERSION = re.compile(r"\(\d+\)|\bv\d+\b|\b\d+ ?p(?:ts|tos|oints|untos)\b", re.IGNORECASE)
_UNNAMED_SHEET = re.compile(r"(sheet|hoja) ?\d*")


def files_in(
    folder: Path, files: Files, skip: Collection[AnyPath], problems: list[Problem]
) -> Iterator[Path]:
    """The files that players sent, in order. A folder that cannot be read joins `problems`."""
    skipped = {files.real_path(path) for path in skip}
    found = 0

    def refuse(error: OSError) -> None:
        problems.extend(unreadable(error.filename, error).problems)

    def wanted(parent: str, names: list[str]) -> list[str]:
        return sorted(
            name
            for name in names
            if not name.startswith((".", "~$"))
            and name.lower() not in _CLUTTER
            and files.real_path(Path(parent, name)) not in skipped
            and not files.is_file(Path(parent, name, WRITTEN_FILES))
        )

    for parent, folders, names in files.walk(folder, refuse):
        folders[:] = wanted(parent, folders)
        real = Path(files.real_path(parent))
        links = [it for it in folders if Path(files.real_path(Path(parent, it))) != real / it]
        for name in wanted(parent, names) + links:
            if (found := found + 1) > MOST_ENTRY_FILES:
                raise InputError(
                    problem("event.too-many-files", Place(str(folder)), most=MOST_ENTRY_FILES)
                )
            yield Path(parent, name)


def is_unit_file(path: Path, files: Files) -> bool:
    """Whether a file is a custom unit, sent beside the list that names it."""
    if path.suffix.lower() != ".toml":
        return path.name.lower().removesuffix(".txt").endswith(CLASSIC_ENDINGS)
    file = parse_toml(files.upload(path).text(), str(path))
    return file.has("kind") or file.has("walk_mp")


def has_player_sheets(path: Path, lists: Sequence[ArmyList], event: Event) -> bool:
    """Whether a file is a workbook of several players, whose sheets are named after them."""
    if path.suffix.lower() not in _WORKBOOKS:
        return False
    sheets = {each.place.key or "" for each in lists}
    if event.players:
        return len({name for it in sheets for name in players_in(it, event.players)}) > 1
    # One player may well give a title to each of their own lists.
    return len(set(map(name_in, sheets)) - {""}) > max(2, len(event.slots))


def with_names(army_list: ArmyList, names: Sequence[str], event: Event, *, alone: bool) -> ArmyList:
    """A list with what it does not say taken from its folder's, file's or sheet's name."""
    if event.scenarios:
        army_list = with_role_from(army_list, " ".join(names), alone=alone)
    return evolve(army_list, player=_player(army_list, names, event.players))


def _player(army_list: ArmyList, names: Sequence[str], players: Sequence[str]) -> str:
    """The list's own word comes first, then its sender, then the names of its file and folder."""
    stated, sender = army_list.player, army_list.sender
    if stated and stated != sender:
        # What follows "Player: Ana," may be her units, and a name reaches the public page.
        return stated if players else stated.partition(",")[0]
    sent_by = players_in(sender, players)
    if sender and not sent_by:  # A phone may know Ana Ruiz as just Ana.
        sent_by = [name for name in players if _words(sender) <= _words(name)]
    # A file that names two players belongs to neither.
    for fitting in (sent_by, players_in(" ".join(names), players)):
        if len(fitting) == 1:
            return fitting[0]
    filed = next(filter(None, map(name_in, names)), "")
    # Without a date, the "Herons:" above a list may be its title as well as its sender.
    return (sender or filed) if army_list.sent else (filed or sender)


@lru_cache(maxsize=2 * MOST_PLAYERS)
def _words(name: str) -> frozenset[str]:
    return frozenset(fold(name).split() or [name])


def players_in(text: str, players: Sequence[str]) -> list[str]:
    """The players whose whole names stand in a text. "Ana María" beats "Ana"."""
    words, holders = _words(text), _by_a_word(tuple(players))
    seats = sorted(at for word in words for at in holders.get(word, ()))
    fitting = [players[at] for at in seats if _words(players[at]) <= words]
    return [name for name in fitting if not any(_words(name) < _words(it) for it in fitting)]


@lru_cache(maxsize=8)
def _by_a_word(players: tuple[str, ...]) -> dict[str, list[int]]:
    """Each player's place under one word of their name, so that no list is held against all."""
    holders: dict[str, list[int]] = {}
    for at, name in enumerate(players):
        holders.setdefault(max(_words(name)), []).append(at)
    return holders


@cache
def _pasted() -> re.Pattern[str]:
    words = "|".join(re.escape(say("event.pasted", lang)) for lang in languages())
    return re.compile(rf"\(?(?:{words})\)?|^\(\d+\)\.txt$", re.IGNORECASE)


def is_pasted(file_name: str) -> bool:
    """Whether it is our own name for a pasted message, which tells its player nothing."""
    return bool(_pasted().search(file_name))


def name_in(file_name: str) -> str:
    """What is left of a file's name without its scenario, its side and its version."""
    name = _VERSION.sub("", _pasted().sub("", file_name).replace("_", " "))
    rest = role_in(name).rest
    parts = re.split(r"[\s.-]+", name)
    kept = [at for at, part in enumerate(parts) if set(fold(part).split()) & set(rest)]
    if not kept or _UNNAMED_SHEET.fullmatch(fold(name)):
        return ""
    return excerpt(" ".join(parts[kept[0] : kept[-1] + 1]))


def without_units(verdict: Verdict) -> Verdict:
    """A player who is known only by a file such as "Ana Thor Zeus.txt" is published as Ana."""
    army_list = verdict.army_list
    if army_list.sender or any(
        it.fate is Fate.HEADER and army_list.player in it.text for it in verdict.parts
    ):
        return verdict
    secret = {word for each in verdict.members for word in _words(each.unit.name)}
    secret.add(str(verdict.total))
    name = " ".join(it for it in army_list.player.split() if not _words(it) <= secret)
    return evolve(verdict, army_list=evolve(army_list, player=name))
