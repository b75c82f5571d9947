"""Finding a unit by name in a MegaMek folder or zip."""

import os
import re
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from functools import cached_property
from typing import NamedTuple

from mechconvert.classic.design import Design, Title
from mechconvert.classic.formats import ending_of, parse_designs, titles_in
from mechconvert.classic.name_changes import name_changes
from mechconvert.classic.sources import classic_files
from mechconvert.core.messages import Message, either, message
from mechconvert.core.names import close_names, fold, squeezed
from mechconvert.core.problems import (
    AmbiguousNameError,
    InputError,
    Place,
    UnknownNameError,
    UnsupportedError,
    problem,
)
from mechconvert.core.reading.files import AnyPath
from mechconvert.core.reading.inputs import DISK, Files, Upload, Uploads
from mechconvert.core.text import excerpt, one_line

_DOUBLE_NAME = re.compile(r"([^()]+)\(([^()]+)\)")
_MOST_VARIANTS = 80
_MOST_SIMILAR = 12
# One for all, so that a library can still be copied and pickled.
_INDEXING = threading.RLock()


class Entry(NamedTuple):
    """A unit in the library, not yet parsed."""

    title: Title
    source: str
    text: str

    def design(self) -> Design:
        """The unit's design."""
        designs = parse_designs(self.text, self.source)
        return next((each for each in designs if each.title == self.title), designs[0])


class Library:
    """The units in a folder or a zip, known by the names inside their files."""

    def __init__(self, path: AnyPath | Upload, *, files: Files = DISK) -> None:
        self._path = path.name if isinstance(path, Upload) else os.fspath(path)
        self._files = Uploads([path]) if isinstance(path, Upload) else files
        self._read: list[Entry] | None = None
        self._reading: Iterator[tuple[int, int]] | None = None

    def __len__(self) -> int:
        return len(self._entries)

    def index(self, progress: Callable[[int, int], None] | None = None) -> None:
        """Read the units' names, telling `progress` how many files are done, and of how many.

        If `progress` raises an error, the next call carries on from there.
        """
        with _INDEXING:
            if self._read is not None:
                return
            self._reading = self._reading or self._read_files()
            for done, total in self._reading:
                if progress:
                    progress(done, total)

    def exactly(self, name: str) -> Entry | None:
        """The unit with just this name. Either of a Clan mech's two names will do."""
        return _only(name, entries) if (entries := self._called(name)) else None

    def in_force_list(self, name: str) -> Entry:
        """The unit that MegaMek gives a force list: by its whole name, today's or an older one."""
        names = [one_line(name)]
        for each in names:  # It grows: a unit may have been renamed many times.
            if entries := self._whole_names.get(each):
                return _only(each, entries)
            names += (new for new in self._name_changes.get(each, ()) if new not in names)
        # A model that was once called "(Standard)" is now left empty.
        bare = names[0].removesuffix(" (Standard)")
        if entries := self._whole_names.get(bare) or self._whole_names.get(f"{bare} (Standard)"):
            return _only(name, entries)
        similar = [str(entry.title) for entry in self.matches(name)[:_MOST_SIMILAR]]
        advice = _advice(similar or self._close_names(name, ()), "classic.check-version")
        raise UnknownNameError(problem("classic.not-in-force", name=excerpt(name), hint=advice))

    def matches(self, name: str) -> list[Entry]:
        """The units that a name may mean. An exact name beats longer ones."""
        words = set(fold(name).split())
        return self._called(name) or [
            entry for entry, known in self._words if words and words <= known
        ]

    def names_with(self, starts: Iterable[str]) -> list[str]:
        """The whole names, in order, that have a word that begins with each of these."""
        found = self._words
        for start in starts:
            found = [it for it in found if any(word.startswith(start) for word in it[1])]
        return sorted({str(entry.title) for entry, _ in found})

    def find(self, name: str, elsewhere: Iterable[str] = ()) -> Entry:
        """The unit with this name, or the only one whose name has all these words.

        If there is none, the names `elsewhere` are suggested along with the library's.
        """
        if found := self.matches(name):
            return _only(name, found)
        advice = _advice(self._close_names(name, elsewhere), "classic.check-name")
        raise UnknownNameError(problem("classic.unknown-name", name=excerpt(name), hint=advice))

    @cached_property
    def chassis(self) -> frozenset[str]:
        """Every chassis and Clan name, folded."""
        titles = (_with_clan_name(entry.title) for entry in self._entries)
        return frozenset(fold(name) for it in titles for name in (it.chassis, it.clan_name) if name)

    def _close_names(self, name: str, elsewhere: Iterable[str]) -> list[str]:
        close = close_names(name, [*elsewhere, *self._meant])
        return list(dict.fromkeys(self._meant.get(each, each) for each in close))

    @cached_property
    def _meant(self) -> dict[str, str]:
        """A Clan name stands between chassis and model, where it would hide their likeness."""
        short = {f"{it.title.chassis} {it.title.model}": str(it.title) for it in self._entries}
        return {name: name for name in self._whole_names} | short

    @cached_property
    def _whole_names(self) -> Mapping[str, list[Entry]]:
        names: dict[str, list[Entry]] = {}
        for entry in self._entries:
            names.setdefault(str(entry.title), []).append(entry)
        return names

    @cached_property
    def _name_changes(self) -> Mapping[str, list[str]]:
        return name_changes(self._path, self._files)

    def _called(self, name: str) -> list[Entry]:
        whole, other = self._indexes
        called = whole.get(squeezed(name)) or other.get(squeezed(name), [])
        # Only a space tells a Marauder II C from a Marauder IIC.
        return [entry for entry in called if fold(str(entry.title)) == fold(name)] or called

    @cached_property
    def _words(self) -> list[tuple[Entry, set[str]]]:
        return [(entry, set(fold(str(entry.title)).split())) for entry in self._entries]

    @property
    def _entries(self) -> list[Entry]:
        self.index()
        return self._read or []

    def _read_files(self) -> Iterator[tuple[int, int]]:
        entries: list[Entry] = []
        with ExitStack() as at_the_end:
            at_the_end.callback(setattr, self, "_reading", None)
            files = classic_files(self._path, at_the_end, self._files)
            for done, file in enumerate(files):
                yield done, len(files)
                # One damaged file must not hide the thousands beside it; `convert` names them.
                with suppress(InputError):
                    text = file.text()
                    entries += (Entry(it, file.source, text) for it in titles_in(text, file.source))
        if not entries:
            raise InputError(problem("classic.no-units", Place(self._path)))
        self._read = entries

    @cached_property
    def _indexes(self) -> tuple[Mapping[str, list[Entry]], ...]:
        """Whole names first, so that they beat another unit's shorter name."""
        whole: dict[str, list[Entry]] = {}
        other: dict[str, list[Entry]] = {}
        for entry in self._entries:
            whole.setdefault(squeezed(str(entry.title)), []).append(entry)
            for name in other_names(entry.title):
                other.setdefault(name, []).append(entry)
        return whole, other


def _with_clan_name(title: Title) -> Title:
    """Older files have both of a Clan mech's names in the chassis."""
    if not title.clan_name and (double := _DOUBLE_NAME.fullmatch(title.chassis[:200].strip())):
        return Title(double[1], title.model, double[2])
    return title


def other_names(title: Title) -> set[str]:
    """Every way that players and older files write a name, squeezed."""
    chassis, _, clan_name = _with_clan_name(title)
    first, second, model = squeezed(chassis), squeezed(clan_name), squeezed(title.model)
    # A model that was once called "(Standard)" is now left empty.
    models = ("", "standard") if model in ("", "standard") else (model,)
    names = {first, first + second, second + first, second or first}
    return {name for one in names for model in models for name in (one + model, model + one)}


def _advice(names: list[str], otherwise: str) -> Message:
    return message("core.did-you-mean" if names else otherwise, names=either(names))


def _contents(entry: Entry) -> object:
    """What tells a unit from another of its name, whatever its file's header and prose say."""
    try:
        return entry.design()
    except (InputError, UnsupportedError):
        return entry.text


def _only(name: str, entries: list[Entry]) -> Entry:
    """The one unit among some entries. Copies count once, and a .saw gives way to MegaMek's own."""
    entries = [entry for entry in entries if ending_of(entry.source) != ".saw"] or entries
    if len(entries) > 1 and len({str(entry.title) for entry in entries}) == 1:
        entries = list({_contents(entry): entry for entry in reversed(entries)}.values())[::-1]
    if len(entries) == 1:
        return entries[0]
    names = sorted({str(entry.title) for entry in entries}, key=fold)
    if len(names) == 1:
        sources = [entry.source for entry in entries[:_MOST_VARIANTS]]
        raise AmbiguousNameError(problem("classic.same-name", name=names[0], sources=sources))
    listed = "".join(f"\n  {each}" for each in names[:_MOST_VARIANTS])
    listed += "\n  …" if len(names) > _MOST_VARIANTS else ""
    raise AmbiguousNameError(
        problem("classic.variants", name=excerpt(name), count=len(names), names=listed)
    )
