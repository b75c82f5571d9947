"""Finding the unit that an entry names. Nothing is guessed."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from mechconvert.army.checking.mentions import Mentions
from mechconvert.army.event_rules import Event
from mechconvert.army.formats.lines import read_entries
from mechconvert.army.limits import MOST_UNKNOWN_NAMES
from mechconvert.army.lists import Entry
from mechconvert.conversion.finder import Found, UnitFinder, names_a_file
from mechconvert.core.problems import (
    AmbiguousNameError,
    InputError,
    MechconvertError,
    Place,
    UnknownNameError,
    problem,
)
from mechconvert.core.reading.inputs import Files
from mechconvert.core.steps import Steps
from mechconvert.core.text import excerpt

_LAST_NUMBER = re.compile(r"(.*\S) (\d{1,9})")
_LAST_BRACKETS = re.compile(r"(.*\S) ?[(\[]([^()\[\]]*)[)\]]")
# "Spider 3" may be three Spiders, a price or another model; "Spider 17" is a price.
LIKELY_COUNT = 10


class NamedUnit(NamedTuple):
    """A unit, and the price that stood after its name."""

    found: Found
    price: int | None = None


class UnitLookup:
    """Looks each name up once, however many lists have it.

    Threads may share one: two that meet on a new name both look it up, and find the same.
    """

    def __init__(self, finder: UnitFinder, event: Event | None) -> None:
        self._finder, self._event = finder, event
        self._known: dict[object, Found | MechconvertError] = {}
        self._misses: dict[str, int] = {}
        self.files_named: set[str] = set()
        self.mentions = Mentions(finder, tuple(it.name for it in event.approved) if event else ())

    def for_another_file(self) -> "UnitLookup":
        """The same names, with no misses counted: two uploads may well be called the same."""
        other = copy(self)
        other._misses = {}
        return other

    def unit(self, entry: Entry, folder: Path | None, inside: Path | None) -> NamedUnit:
        """An entry's unit. A file is taken from `folder`, and must lie `inside`, if given."""
        source = entry.place.source if entry.place else ""
        if entry.design is not None:
            return NamedUnit(self._finder.parse(entry.design[1], entry.design[0])[0])
        if entry.classic_names:
            return NamedUnit(self._classic(entry.classic_names, source))
        if names_a_file(entry.name):
            return NamedUnit(self._file(entry.name, folder, inside))
        return self._by_name(entry, source)

    def ahead(self, entries: Sequence[Entry]) -> Steps[None]:
        """Look some names up, one at a time, since each of MegaMek's must be converted."""
        for at, entry in enumerate(entries):
            yield at / len(entries)
            if entry.design is None and not names_a_file(entry.name):
                with suppress(MechconvertError):  # Whoever needs the unit is told.
                    self.unit(entry, None, None)

    def rejoined(self, entries: Iterable[Entry]) -> list[Entry]:
        """The entries, with "Catapult, C2" as one unit and not as two."""
        exactly = self._finder.catalog.exactly
        joined: list[Entry] = []
        for entry in entries:
            if joined and (last := joined[-1]).place == entry.place and not exactly(entry.name):
                name = f"{last.name} {entry.name}"
                if (exactly(name) or self._is_variant(last.name, entry.name)) and 1 in (
                    last.count,
                    entry.count,
                ):
                    joined.pop()
                    entry = evolve(entry, name=name, count=last.count * entry.count)
            joined.append(entry)
        return joined

    def _is_variant(self, chassis: str, model: str) -> bool:
        """Whether "Locust, LCT-1V" is one classic unit."""
        is_code = any(map(str.isdigit, model)) and " " not in model
        return is_code and self._finder.knows(f"{chassis} {model}")

    def starts_with_unit(self, title: str) -> str | None:
        """The unit, if a title is really a line of them, as in "List: Thor, Zeus"."""
        try:
            first, *_ = read_entries(title, Place(""))
        except InputError:
            return None
        unit = self._finder.catalog.exactly(first.name)
        return unit.name if unit else None

    def _by_name(self, entry: Entry, source: str) -> NamedUnit:
        name, exactly = entry.name, self._finder.catalog.exactly
        # In "Crimson Hawk (4)" the 4 is no price: the catalog has a Crimson Hawk 4.
        for claim in entry.prices[:1]:
            model = exactly(f"{name} {claim}")
            if model and exactly(name) and not self._is_price(name, claim, entry.count):
                key = "army.model.unclear-number"
                raise InputError(problem(key, number=claim, name=name, model=model.name))
        short, number = name, None
        if not exactly(name) and (parts := _LAST_NUMBER.fullmatch(name)):
            short, number = parts[1], int(parts[2])
        # "3 Spiders" is grammar, not a misspelling.
        if entry.count > 1 and not exactly(short):
            singulars = (short[: -len(end)] for end in ("s", "es") if short.lower().endswith(end))
            is_known = self._finder.knows
            short = short if is_known(short) else next(filter(is_known, singulars), short)
        if number is None or names_a_file(short):
            return NamedUnit(self._explained(short if number is None else name, source))
        if not self._is_price(short, number, entry.count):
            try:
                return NamedUnit(self._find(name, source))
            except UnknownNameError:
                pass
        found = self._explained(short, source)
        if number < LIKELY_COUNT and not self._is_price(found.unit.name, number, entry.count):
            raise InputError(problem("army.unclear-number", number=number, name=found.unit.name))
        return NamedUnit(found, number)

    def _is_price(self, name: str, number: int, count: int) -> bool:
        if (unit := self._finder.catalog.exactly(name)) is None:
            return False
        price = self._event.price(unit) if self._event else unit.cost
        return number in (unit.cost, price, price * count)

    def _explained(self, name: str, source: str) -> Found:
        """The unit; or, where only the brackets after it are unknown, an error that says so."""
        try:
            return self._find(name, source)
        except UnknownNameError:
            parts = _LAST_BRACKETS.fullmatch(name)
            if parts and (unit := self._finder.catalog.exactly(parts[1])):
                mistake = problem("army.unknown-mark", text=excerpt(parts[2]), name=unit.name)
                raise InputError(mistake) from None
            raise

    def _find(self, name: str, source: str, *, classic: bool = False) -> Found:
        key = (name, classic)
        if key not in self._known:
            exact = not classic and self._finder.catalog.exactly(name)
            if not exact and self._misses.get(source, 0) >= MOST_UNKNOWN_NAMES:
                raise InputError(problem("army.too-many-unknown", name=excerpt(name)))
            approvals = self._event.approvals(name) if self._event and not exact else []
            approved = next((each.file for each in approvals if each.file), None)
            try:
                in_force_list = classic and not approved
                find = self._finder.find_in_force_list if in_force_list else self._find_or_approved
                self._known[key] = find(approved or name)
            except MechconvertError as error:
                self._known[key] = error
                self._misses[source] = self._misses.get(source, 0) + 1
        return _unless_error(self._known[key])

    def _find_or_approved(self, name: str) -> Found:
        """An approved unit of the shelf keeps its short name, with or without a MegaMek folder."""
        try:
            return self._finder.find(name)
        except AmbiguousNameError:
            shelved = self._finder.shelf_matches(name)
            if self._event and len(shelved) == 1 and self._event.approvals(shelved[0].unit.name):
                return shelved[0]
            raise

    def _classic(self, names: tuple[str, ...], source: str) -> Found:
        errors = []
        for name in names:
            try:
                return self._find(name, source, classic=True)
            except UnknownNameError as error:
                errors.append(error)
        raise errors[0]

    def _file(self, name: str, folder: Path | None, inside: Path | None) -> Found:
        # A list typed on Windows is checked on any system.
        name = name.replace("\\", "/")
        path, files = Path(folder or "", name), self._finder.files
        if inside is not None and not is_inside(path, inside, files):
            raise InputError(problem("army.outside-folder", name=excerpt(name)))
        if path not in self._known:
            self.files_named.add(files.real_path(path))
            try:
                if not files.is_file(path):
                    raise InputError(problem("army.no-file", name=excerpt(name)))
                self._known[path] = self._finder.find(name, folder)
            except MechconvertError as error:
                self._known[path] = error
        return _unless_error(self._known[path])


def is_inside(path: Path, folder: Path, files: Files) -> bool:
    """Whether a path stays in a folder, wherever its links lead."""
    # Tested as written first: on Windows, merely resolving //host/share reaches that host.
    return all(
        Path(os.path.abspath(form(path))).is_relative_to(os.path.abspath(form(folder)))  # noqa: PTH100
        for form in (os.fspath, files.real_path)
    )


def _unless_error(result: Found | MechconvertError) -> Found:
    if isinstance(result, MechconvertError):
        raise type(result)(*result.problems)  # A new one: raising changes an error.
    return result
