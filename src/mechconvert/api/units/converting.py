"""Converting classic units: files, folders, zips, or names in a MegaMek folder."""

from collections.abc import Callable, Iterable, Iterator
from typing import Self

from attrs import evolve, field, frozen

from mechconvert.api.blocks import Block, Line, Problems
from mechconvert.api.choices import one_of
from mechconvert.api.long_work import WHOLE, Piece, Progress, counted, joined_outcomes
from mechconvert.api.results import Ending, Result
from mechconvert.api.sources import Source, finder_for, name_of, some_sources, whole_names
from mechconvert.api.units.describing import step_blocks, unit_blocks, unit_table
from mechconvert.conversion.batch import Batch, Failure
from mechconvert.conversion.finder import Found, UnitFinder
from mechconvert.core.checks import between
from mechconvert.core.edition import DEFAULT_EDITION, Edition
from mechconvert.core.messages import ENGLISH, message
from mechconvert.core.problems import InputError, OutputError, Place, problem
from mechconvert.core.writing import FileNames
from mechconvert.units.catalog import Catalog
from mechconvert.units.unit import MOST_COST, Unit

# Up to this many units are shown whole; more get a line each.
_MOST_IN_FULL = 3


@frozen(kw_only=True)
class ConvertRequest:
    """What to convert, and a `cost` to use in place of the estimate.

    `explain` adds each step. `in_full` shows every unit whole, however many there are.
    """

    sources: tuple[Source, ...] = field(converter=some_sources)
    cost: int | None = field(default=None, validator=between(1, MOST_COST))
    explain: bool = False
    in_full: bool = False
    piece: Piece = WHOLE
    edition: Edition = field(default=DEFAULT_EDITION, validator=one_of(Edition))


@frozen(kw_only=True)
class ConvertedUnits(Result):
    """Each unit or failure, in order. `jobs` counts the files and names of the whole request."""

    request: ConvertRequest
    outcomes: tuple[Found | Failure, ...]
    jobs: int
    catalog: Catalog = field(eq=False, repr=False)

    @classmethod
    def joined(cls, pieces: Iterable[Self]) -> Self:
        """The whole result, from those of its pieces."""
        return joined_outcomes(pieces)

    @property
    def units(self) -> list[Found]:
        """The units that were converted."""
        return [each for each in self.outcomes if isinstance(each, Found)]

    @property
    def failures(self) -> list[Failure]:
        """The files and names that gave no unit."""
        return [each for each in self.outcomes if isinstance(each, Failure)]

    @property
    def ending(self) -> Ending:
        """A batch has partly failed, where a lone file or name is bad input."""
        if not self.failures:
            return Ending.DONE
        return Ending.FAILED if self.jobs > 1 else Ending.UNREADABLE

    def files(self, lang: str = ENGLISH) -> Iterator[tuple[str, str]]:
        """Each unit as a file to edit: a safe name that no other has, and its text."""
        names = FileNames("")
        for found in self.units:
            yield names.take(found.unit.name, ".toml").name, found.as_toml(lang)

    def one_file(self, name: str, lang: str = ENGLISH) -> str:
        """The text of the unit file `name`, unless there is not just one unit."""
        if len(self.units) != 1:
            raise InputError(problem("convert.needs-folder", Place(name), count=len(self.units)))
        return self.units[0].as_toml(lang)

    def saved_by(self, write: Callable[[str, str], None], lang: str = ENGLISH) -> Self:
        """Hand each of `files` to `write`. A unit with another file in its way has failed."""
        files = self.files(lang)

        def saved(found: Found) -> Found | Failure:
            try:
                write(*next(files))
            except OutputError as error:
                # A file that is in the way is its own problem; a full disk is everyone's.
                if error.problems[0].code not in ("exists", "is-input"):
                    raise
                return Failure(found.source, error.problems)
            return found

        outcomes = [saved(each) if isinstance(each, Found) else each for each in self.outcomes]
        return evolve(self, outcomes=tuple(outcomes))

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {
            "units": [self._unit_json(found, lang) for found in self.units],
            "errors": [failure.as_json(lang) for failure in self.failures],
        }

    def notices(self, lang: str = ENGLISH) -> Iterator[Block]:
        yield from (Problems(failure.problems) for failure in self.failures)
        yield from (Problems(warnings) for found in self.units if (warnings := found.warnings))

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        if self._is_brief:
            yield unit_table(found.unit for found in self.units)
            return
        for number, found in enumerate(self.units):
            if number:
                yield Line()
            yield from unit_blocks(found, lang, self.request.edition)
            if self.request.explain:
                yield from step_blocks(found, self._authors_version(found))

    def remarks(self, lang: str = ENGLISH) -> Iterator[Block]:
        if self._is_brief and (noted := sum(bool(found.notes) for found in self.units)):
            yield Line(message("convert.noted", count=noted))
        if len(self.outcomes) > 1:
            yield Line(message("convert.count", done=len(self.units), failed=len(self.failures)))

    @property
    def _is_brief(self) -> bool:
        return len(self.units) > _MOST_IN_FULL and not (
            self.request.explain or self.request.in_full
        )

    def _authors_version(self, found: Found) -> Unit | None:
        return self.catalog.authors_version(found.unit.classic or found.unit.name)

    def _unit_json(self, found: Found, lang: str) -> dict[str, object]:
        document = found.as_json(lang)
        if self.request.explain and found.conversion:
            author = self._authors_version(found)
            document["steps"] = [step.as_json(author, lang) for step in found.conversion.steps]
        return document


def convert_units(
    request: ConvertRequest, finder: UnitFinder | None = None, progress: Progress | None = None
) -> ConvertedUnits:
    """Convert every unit. A bad file is one of the result's failures, and stops nothing."""
    finder, cost = finder_for(finder, request.sources), request.cost
    outcomes: list[Found | Failure] = []
    with Batch(whole_names([*map(name_of, request.sources)], finder), finder) as batch:
        for result in batch.part(counted(request.piece.steps(len(batch)), progress)):
            if isinstance(result, Failure):
                outcomes.append(result)
            else:
                outcomes += (found.priced(cost) if cost else found for found in result)
    return ConvertedUnits(
        request=request, outcomes=tuple(outcomes), jobs=len(batch), catalog=finder.catalog
    )
