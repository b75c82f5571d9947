"""An event's entries: the files in a folder, and whose lists they hold."""

import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from attrs import evolve

from mechconvert.army.event_rules import Event
from mechconvert.army.events.written_files import WRITTEN_FILES
from mechconvert.army.formats.reading import CLASSIC_ENDINGS, with_role_from
from mechconvert.army.formats.words import role_in
from mechconvert.army.limits import MOST_ENTRY_FILES
from mechconvert.army.lists import ArmyList
from mechconvert.core.names import fold
from mechconvert.core.problems import InputError, Place, Problem, problem
from mechconvert.core.reading.files import AnyPath, unreadable
from mechconvert.core.reading.inputs import Files
from mechconvert.core.reading.toml import parse_toml
from mechconvert.core.text import excerpt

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


def with_names(army_list: ArmyList, names: Sequence[str], event: Event, *, alone: bool) -> ArmyList:
    """A list with what it does not say taken from its folder's, file's or sheet's name."""
    if event.scenarios:
        army_list = with_role_from(army_list, " ".join(names), alone=alone)
    return evolve(army_list, player=army_list.player or _player(names, event.players))


def _player(names: Sequence[str], players: Sequence[str]) -> str:
    words = set(fold(" ".join(names)).split())
    fitting = {name: own for name in players if (own := set(fold(name).split())) <= words}
    # "Ana María" beats "Ana"; a file that names two players belongs to neither.
    for name, own in fitting.items():
        if all(other <= own for other in fitting.values()):
            return name
    for name in names:
        name = _VERSION.sub("", name.replace("_", " "))
        rest = role_in(name).rest
        parts = re.split(r"[\s.-]+", name)
        kept = [at for at, part in enumerate(parts) if set(fold(part).split()) & set(rest)]
        if kept and not _UNNAMED_SHEET.fullmatch(fold(name)):
            return excerpt(" ".join(parts[kept[0] : kept[-1] + 1]))
    return ""
