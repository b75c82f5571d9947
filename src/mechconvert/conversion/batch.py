"""Many units at once, carrying on past a bad file."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from typing import NoReturn, Self

from attrs import frozen

from mechconvert.classic.sources import UnitFile, unit_files
from mechconvert.conversion.finder import Found, UnitFinder, names_a_file
from mechconvert.core.messages import ENGLISH
from mechconvert.core.problems import InputError, MechconvertError, Place, Problem, problem
from mechconvert.core.reading.files import AnyPath

_Job = tuple[str, Callable[[], list[Found]]]


@frozen
class Failure:
    """A file or a name that gave no unit, and why."""

    source: str
    problems: tuple[Problem, ...]

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        """The failure as `--json` prints it."""
        return {
            "source": self.source,
            "message": "\n".join(each.text(lang) for each in self.problems),
            "code": self.problems[0].code,
        }


class Batch:
    """The units in some files, folders and zips, or with some names. Use it in a `with`.

    Its length is the number of files and names. Each gives a list of units, or a `Failure`.
    `by_name` finds what is not a path; by default, the finder's MegaMek folder does.
    """

    def __init__(
        self,
        sources: Iterable[AnyPath],
        finder: UnitFinder | None = None,
        by_name: Callable[[str], Found] | None = None,
    ) -> None:
        self._finder = finder or UnitFinder()
        self._by_name = by_name or self._finder.find_classic
        self._open_zips = ExitStack()
        self._jobs = [job for source in sources for job in self._plan(os.fspath(source))]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._open_zips.close()

    def __len__(self) -> int:
        return len(self._jobs)

    def __iter__(self) -> Iterator[list[Found] | Failure]:
        return self.part(range(len(self)))

    def part(self, numbers: Iterable[int]) -> Iterator[list[Found] | Failure]:
        """What some of its files and names give, counting them from 0."""
        for source, job in map(self._jobs.__getitem__, numbers):
            try:
                yield job()
            except MechconvertError as error:
                yield Failure(source, error.problems)

    def _plan(self, source: str) -> list[_Job]:
        among = self._finder.files
        is_path = among.is_folder(source) or among.is_file(source) or names_a_file(source)
        if files := is_path and unit_files(source, self._open_zips, among):
            return [(file.source, partial(self._read, file)) for file in files]
        # `sheet Thor -o Thor` makes a folder that must not hide the unit on the next run.
        if is_path and not self._finder.catalog.exactly(source):
            return [(source, partial(_no_units, source))]
        return [(source, partial(self._named, source))]

    def _named(self, name: str) -> list[Found]:
        return [self._by_name(name)]

    def _read(self, file: UnitFile) -> list[Found]:
        return list(self._finder.in_text(file.text(), file.source))


def _no_units(source: str) -> NoReturn:
    raise InputError(problem("conversion.no-files", Place(source)))
