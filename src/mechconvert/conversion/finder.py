"""From what a player typed to a unit: a catalog name, a unit file or a classic file."""

import os
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from attrs import evolve, frozen

from mechconvert.conversion.megamek import MegaMek, MegaMekFiles
from mechconvert.core.checks import InvalidValueError, key_text
from mechconvert.core.messages import ENGLISH, either, message, say
from mechconvert.core.names import fold, hint
from mechconvert.core.problems import (
    AmbiguousNameError,
    InputError,
    Place,
    Problem,
    Severity,
    UnknownNameError,
    problem,
)
from mechconvert.core.reading.decoding import decode
from mechconvert.core.reading.files import AnyPath
from mechconvert.core.reading.inputs import DISK, Files
from mechconvert.core.reading.toml import parse_toml
from mechconvert.core.text import excerpt
from mechconvert.units.catalog import Catalog
from mechconvert.units.unit import Unit
from mechconvert.units.unit_file import unit_text
from mechconvert.units.unit_json import unit_json

# Most lists name only catalog units, so the classic readers are imported when they are needed.
if TYPE_CHECKING:
    from mechconvert.classic.design import Design, Title
    from mechconvert.classic.library import Entry, Library
    from mechconvert.conversion.converter import Conversion
    from mechconvert.conversion.notes import Note

# The `source` of a unit of the starter shelf.
SHELF = "shelf"
_FILE_ENDINGS = (".toml", ".mtf", ".blk", ".ssw", ".zip", ".mul", ".saw")


@frozen
class Found:
    """A unit and where it came from. An `official` one is the author's, unchanged."""

    unit: Unit
    source: str
    official: bool = False
    conversion: "Conversion | None" = None

    @property
    def notes(self) -> "tuple[Note, ...]":
        """The classic equipment that was approximated or has no counterpart."""
        return self.conversion.notes if self.conversion else ()

    @property
    def warnings(self) -> tuple[Problem, ...]:
        """That a unit file's estimate no longer fits its figures, if so."""
        if self.conversion or self.official or not self.unit.cost_estimated:
            return ()
        from mechconvert.conversion.cost import fresh_estimate

        if (estimate := fresh_estimate(self.unit)) is None:
            return ()
        values = {"name": self.unit.name, "cost": self.unit.cost, "estimate": estimate}
        return (
            problem("conversion.stale-estimate", Place(self.source), Severity.WARNING, **values),
        )

    def priced(self, cost: int) -> "Found":
        """The same unit, at a cost of the player's choosing."""
        conversion = self.conversion and self.conversion.priced(cost)
        unit = evolve(self.unit, cost=cost, cost_estimated=False)
        return Found(unit, self.source, self.official and unit == self.unit, conversion)

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        """The unit as `--json` prints it."""
        notes = [note.as_json(lang) for note in self.notes]
        warnings = [warning.as_json(lang) for warning in self.warnings]
        return {**unit_json(self.unit), "source": self.source, "notes": notes, "warnings": warnings}

    def as_toml(self, lang: str = ENGLISH) -> str:
        """The unit as a file to edit, with its notes as comments."""
        remarks = [note.message.text(lang) for note in self.notes]
        if self.unit.cost_estimated:
            remarks.insert(0, say("conversion.file-estimate", lang))
        return unit_text(self.unit, remarks, lang)


def names_a_file(text: str) -> bool:
    """Whether some text is meant as a file, and not as a unit's name."""
    return text.strip().lower().removesuffix(".txt").endswith(_FILE_ENDINGS)


class UnitFinder:
    """Finds units in a catalog, in files and, by name, in a MegaMek folder or zip or on the shelf.

    A `megamek` that cannot be read is an error. With `if_stale`, which is for a saved setting,
    it is one warning to that callback, and the finder carries on without it.
    """

    def __init__(
        self,
        catalog: Catalog | None = None,
        megamek: MegaMekFiles | None = None,
        *,
        files: Files = DISK,
        if_stale: Callable[[Problem], None] | None = None,
    ) -> None:
        self.catalog = catalog or Catalog()
        self.megamek = megamek
        self.files = files
        self._classics = MegaMek(megamek, if_stale)
        self._shelved: dict[Title, Found] = {}
        self._progress: Callable[[int, int], None] | None = None

    def with_files(self, files: Files) -> "UnitFinder":
        """The same finder, taking paths to mean other files. MegaMek's units are indexed once."""
        other = UnitFinder(self.catalog, self.megamek, files=files)
        other._classics, other._shelved = self._classics, self._shelved
        other._progress = self._progress
        return other

    def with_progress(self, progress: Callable[[int, int], None]) -> "UnitFinder":
        """The same finder, telling `progress` how many of MegaMek's files are indexed, of how many.

        If `progress` raises an error, the next search carries on from there.
        """
        other = self.with_files(self.files)
        other._progress = progress
        return other

    def find(self, text: str, folder: AnyPath | None = None) -> Found:
        """The one unit that a name or a file means. A relative path starts at `folder`."""
        if not names_a_file(text):
            return self._named(text)
        path = text if folder is None else os.path.join(folder, text)  # noqa: PTH118 - as typed.
        return self.only_unit_in(path)

    def only_unit_in(self, path: str) -> Found:
        """The unit in a file, which must hold just one."""
        return _only(self.read(path), path)

    def find_classic(self, name: str) -> Found:
        """The unit of that name in the MegaMek folder or zip, or else on the shelf, converted."""
        from mechconvert.conversion import shelf

        library = self._library()
        if found := self._in_library(name) or self._on_shelf(name):
            return found
        if library:
            return self._from_entry(library.find(name))
        advice = hint(name, shelf.short_names(), message("conversion.see-shelf"))
        raise UnknownNameError(problem("conversion.needs-megamek", name=excerpt(name), hint=advice))

    def find_in_force_list(self, name: str) -> Found:
        """The unit that MegaMek would give a force list for this name, and never a similar one.

        With no MegaMek folder, that can only be a unit of the shelf, by its whole name.
        """
        from mechconvert.conversion import shelf

        if library := self._library():
            return self._from_entry(library.in_force_list(name))
        if title := shelf.by_whole_name(name):
            return self._from_shelf(title)
        advice = message("conversion.see-shelf")
        raise UnknownNameError(problem("conversion.needs-megamek", name=excerpt(name), hint=advice))

    def shelf(self) -> tuple[Found, ...]:
        """Every unit of the starter shelf, converted, by name."""
        from mechconvert.conversion import shelf

        return tuple(map(self._from_shelf, shelf.titles()))

    def shelf_matches(self, name: str) -> list[Found]:
        """The units of the shelf that a name may mean, even if it finds another unit first."""
        from mechconvert.conversion import shelf

        return [self._from_shelf(title) for title in shelf.matches(name)]

    def megamek_names(self, text: str) -> list[str]:
        """The whole names of MegaMek's units that have some text in them. None is converted."""
        library, words = self._library(), fold(text).split()
        return library.names_with(words) if library and words else []

    def classic_chassis(self) -> frozenset[str]:
        """Every chassis and Clan name on the shelf or in the MegaMek folder, folded."""
        from mechconvert.conversion import shelf

        library = self._library()
        return frozenset(map(fold, shelf.short_names())).union(library.chassis if library else ())

    def knows(self, name: str) -> bool:
        """Whether a name fits any unit: in the catalog, in the MegaMek folder or on the shelf."""
        if self.catalog.matches(name):
            return True
        library = self._library()
        return bool((library and library.matches(name)) or self.shelf_matches(name))

    def read(self, path: AnyPath) -> list[Found]:
        """The units in a file: one, or each loadout of an OmniMech."""
        from mechconvert.classic.formats import check_format

        if self.files.is_file(path):
            check_format(os.fspath(path))
        return list(self.in_text(self.files.upload(path).text(), os.fspath(path)))

    def parse(self, data: bytes, source: str) -> list[Found]:
        """The units in a file's bytes. The ending of `source` says its format."""
        return list(self.in_text(decode(data, source), source))

    def in_text(self, text: str, source: str) -> Iterator[Found]:
        """The units in a file's text."""
        from mechconvert.classic.formats import ending_of, parse_designs

        if ending_of(source) == ".toml" and text.strip():
            from mechconvert.classic.statistics import holds_statistics

            file = parse_toml(text, source)
            if not holds_statistics(file):
                unit = self.catalog.parse_unit(file)
                yield Found(unit, source, self.catalog.is_official(unit))
                return
        yield from (self._converted(design, source) for design in parse_designs(text, source))

    def _library(self) -> "Library | None":
        return self._classics.library(self._progress)

    def _named(self, name: str) -> Found:
        """An exact name beats a longer one, and the author's unit beats a conversion.

        The shelf comes last, so that it takes no name from another unit.
        """
        if not self.catalog.exactly(name):
            if found := self._exactly_in_library(name):
                return found
            if not self.catalog.matches(name):
                return self._in_library(name) or self._on_shelf(name) or self._unknown(name)
        unit = self.catalog.unit(name)
        return Found(unit, self.catalog.source(unit), self.catalog.is_official(unit))

    def _exactly_in_library(self, name: str) -> Found | None:
        library = self._library()
        try:
            entry = library.exactly(name) if library else None
        except AmbiguousNameError:
            return self._in_library(name)  # It says the same, with each variant's weapons.
        return self._from_entry(entry) if entry else None

    def _in_library(self, name: str) -> Found | None:
        from mechconvert.conversion.variants import several_fit, usual_first

        library = self._library()
        if not library or not (entries := library.matches(name)):
            return None
        variants = {entry.title: entry for entry in usual_first(name, entries)}
        if len(variants) > 1:
            raise several_fit(name, [*variants], lambda it: self._from_entry(variants[it]).unit)
        return self._from_entry(library.find(name))

    def _on_shelf(self, name: str) -> Found | None:
        found = self.shelf_matches(name)
        if len(found) > 1:
            names = either(each.unit.name for each in found)
            raise AmbiguousNameError(
                problem("units.ambiguous-unit", name=excerpt(name), names=names)
            )
        return found[0] if found else None

    def _unknown(self, name: str) -> Found:
        from mechconvert.conversion import shelf

        if library := self._library():
            return self._from_entry(library.find(name, self.catalog.names))
        advice = hint(
            name, [*self.catalog.names, *shelf.short_names()], message("conversion.see-all")
        )
        raise UnknownNameError(problem("units.unknown-unit", name=excerpt(name), hint=advice))

    def _from_shelf(self, title: "Title") -> Found:
        from mechconvert.conversion.shelf import design_of

        if title not in self._shelved:
            self._shelved[title] = self._converted(design_of(title), SHELF)
        return self._shelved[title]

    def _from_entry(self, entry: "Entry") -> Found:
        return self._converted(entry.design(), entry.source)

    def _converted(self, design: "Design", source: str) -> Found:
        from mechconvert.conversion.converter import convert

        try:
            conversion = convert(design, self.catalog)
        except InvalidValueError as error:
            why = error.problems[0]
            raise InputError(
                problem(
                    "conversion.too-big",
                    Place(source),
                    name=design.name,
                    figure=key_text(error.path),
                    why=why.message,
                )
            ) from None
        return Found(conversion.unit, source, conversion=conversion)


def _only(found: list[Found], source: str) -> Found:
    if len(found) > 1:
        names = either(each.unit.name for each in found)
        raise AmbiguousNameError(problem("conversion.many-loadouts", Place(source), names=names))
    return found[0]
