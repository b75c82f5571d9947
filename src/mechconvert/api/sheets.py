"""Record sheets for units, and a force pack for each army list."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath
from typing import Self

from attrs import evolve, field, frozen

from mechconvert.api.army.battle import Battle, heading, referee_for
from mechconvert.api.blocks import Block, Line, Problems
from mechconvert.api.choices import RequestError, each_of, one_of
from mechconvert.api.long_work import WHOLE, Piece, Progress, counted, joined_outcomes
from mechconvert.api.results import Ending, Result
from mechconvert.api.sources import Source, finder_for, name_of, some_sources, whole_names
from mechconvert.army.event_rules import Event
from mechconvert.army.forces import Verdict
from mechconvert.army.formats.reading import is_list_file
from mechconvert.classic.formats import ending_of
from mechconvert.conversion.batch import Batch, Failure
from mechconvert.conversion.finder import Found, UnitFinder
from mechconvert.core.checks import between
from mechconvert.core.limits import PICTURE_BYTES
from mechconvert.core.messages import ENGLISH, message
from mechconvert.core.problems import InputError, OutputError, Place, Problem, Severity, problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.core.writing import FileNames
from mechconvert.sheets.document import Document
from mechconvert.sheets.page import PrintOptions
from mechconvert.sheets.parts import Part, some_parts
from mechconvert.sheets.picture import Picture, read_picture
from mechconvert.sheets.record import RecordSheet, record_document
from mechconvert.sheets.record.sheet import MOST_BASES
from mechconvert.units.pilots import Pilot, Rank
from mechconvert.units.unit import MOST_COST

# The most that the benchmark holds to its memory.
_MOST_IN_A_FILE = 200
_MOST_WITH_NOTES = 20
_FOR_UNITS = ("name", "pilot", "rank", "picture", "bases", "cost")
_FOR_LISTS = ("cap", "scenario", "side", "event")


@frozen(kw_only=True)
class SheetsRequest:
    """Units and lists to print, in `one_file` or in a file each.

    `beside` has the unit files that the lists name, and `battle` their terms. From `name` to
    `cost`, the fields are for the units. Without `parts`, a list gets them all and a unit its
    sheet. The lists of `one_table` share their rules and dice, in one file.
    """

    sources: tuple[Source, ...] = field(converter=some_sources)
    beside: tuple[Upload, ...] = ()
    options: PrintOptions = field(factory=PrintOptions)
    one_file: bool = True
    name: str | None = None
    pilot: str | None = None
    rank: Rank | None = field(default=None, validator=one_of(Rank))
    picture: Source | None = None
    bases: int | None = field(default=None, validator=between(1, MOST_BASES))
    cost: int | None = field(default=None, validator=between(1, MOST_COST))
    battle: Battle = field(factory=Battle)
    piece: Piece = WHOLE
    parts: tuple[Part, ...] = field(default=(), converter=some_parts, validator=each_of(Part))
    one_table: bool = False


@frozen
class UnitSheet:
    """A unit's sheet, and what its player should know: a group of notes for each cause."""

    name: str
    sheet: RecordSheet
    notes: tuple[tuple[Problem, ...], ...] = ()


@frozen
class ListPack:
    """A list's pack. An illegal list is printed too, and says so."""

    name: str
    verdict: Verdict
    document: Document
    event: Event | None = None


_Outcome = UnitSheet | ListPack | Failure


@frozen(kw_only=True)
class Sheets(Result):
    """Each sheet, pack or failure, in order. No page is laid out until its PDF is asked for.

    `asked_for` has the whole request's names and paths, and `jobs` counts the files in them too.
    """

    request: SheetsRequest
    outcomes: tuple[_Outcome, ...]
    asked_for: frozenset[str]
    jobs: int

    @classmethod
    def joined(cls, pieces: Iterable[Self]) -> Self:
        """The whole result, from those of its pieces."""
        return joined_outcomes(pieces)

    @property
    def printouts(self) -> list[UnitSheet | ListPack]:
        """The sheets and the packs."""
        return [each for each in self.outcomes if not isinstance(each, Failure)]

    @property
    def failures(self) -> list[Failure]:
        """The files and names that gave nothing to print."""
        return [each for each in self.outcomes if isinstance(each, Failure)]

    @property
    def printable(self) -> bool:
        """One file without something that was asked for by name would pass for complete."""
        lacks_one = any(failure.source in self.asked_for for failure in self.failures)
        return bool(self.printouts) and not (self.request.one_file and lacks_one)

    @property
    def ending(self) -> Ending:
        if not self.failures:
            return Ending.DONE
        return Ending.FAILED if self.printable and self.jobs > 1 else Ending.UNREADABLE

    def document(self, name: str = "") -> Document:
        """Everything as the one file `name`: the packs, then the loose sheets."""
        if not self.printable:
            problems = [each for failure in self.failures for each in failure.problems]
            raise InputError(*problems or [problem("convert.no-sources")])
        if (count := len(self.printouts)) > _MOST_IN_A_FILE:
            too_many = problem("sheet.too-many", Place(name), count=count, most=_MOST_IN_A_FILE)
            raise OutputError(too_many)
        packs = [each for each in self.outcomes if isinstance(each, ListPack)]
        sheets = [each.sheet for each in self.outcomes if isinstance(each, UnitSheet)]
        if packs and self.request.one_table:
            return _pack([it.verdict for it in packs], self.request, packs[0].event, sheets)
        documents = [each.document for each in packs]
        if sheets:
            documents += self._loose(sheets, after_packs=bool(packs))
        first, *others = documents
        return evolve(first, followed_by=(*first.followed_by, *others))

    def documents(self, progress: Progress | None = None) -> Iterator[tuple[str, Document]]:
        """Each sheet and pack, made one at a time, with a safe PDF name that no other has."""
        names = FileNames("")
        for each in counted(self.printouts, progress):
            name = names.take(each.name, ".pdf").name
            if isinstance(each, ListPack):
                yield name, each.document
            else:
                yield from ((name, it) for it in self._loose([each.sheet]))

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {
            "sheets": [each.name for each in self.outcomes if isinstance(each, UnitSheet)],
            "packs": [each.name for each in self.outcomes if isinstance(each, ListPack)],
            "notes": [note.as_json(lang) for notes in self._notes for note in notes],
            "errors": [failure.as_json(lang) for failure in self.failures],
        }

    def notices(self, lang: str = ENGLISH) -> Iterator[Block]:
        for each in self.outcomes:
            if isinstance(each, Failure):
                yield Problems(each.problems)
            elif isinstance(each, ListPack):
                yield Problems(_but_the_cap(each.verdict.problems))
                yield Line(f"{heading(each.verdict, lang)}: {each.verdict.summary.text(lang)}")
        notes = self._notes if self.printable else []
        if len(notes) > _MOST_WITH_NOTES:
            yield Line(message("sheet.noted", count=len(notes)))
        else:
            yield from map(Problems, notes)

    def blocks(self, lang: str = ENGLISH) -> Iterable[Block]:
        return ()

    def remarks(self, lang: str = ENGLISH) -> Iterator[Block]:
        if self.printable and len(self.outcomes) > 1:
            yield Line(message("sheet.count", done=len(self.printouts), failed=len(self.failures)))

    def _loose(self, sheets: list[RecordSheet], *, after_packs: bool = False) -> list[Document]:
        """The units' pages, if any. After packs they need no more rules, dice or strip."""
        parts = set(self.request.parts or [Part.SHEETS]) - {Part.ROSTER}
        parts -= {Part.RULES, Part.DICE} if after_packs else set()
        if parts == {Part.SHEETS}:
            strip = not (after_packs or self.request.parts)
            return [record_document(sheets, self._options, strip=strip)]
        request = evolve(self.request, options=self._options, parts=parts)
        return [_pack((), request, None, sheets)] if parts else []

    @property
    def _options(self) -> PrintOptions:
        """A loose sheet follows the edition of the packs beside it, which may be an event's."""
        packs = (each.document.options for each in self.outcomes if isinstance(each, ListPack))
        return next(packs, self.request.options)

    @property
    def _notes(self) -> list[tuple[Problem, ...]]:
        return [notes for it in self.outcomes if isinstance(it, UnitSheet) for notes in it.notes]


def make_sheets(
    request: SheetsRequest, finder: UnitFinder | None = None, progress: Progress | None = None
) -> Sheets:
    """A sheet for each unit and a pack for each list. A bad file stops no other."""
    finder = finder_for(finder, (*request.sources, *request.beside))
    names, files = [*map(name_of, request.sources)], finder.files
    # Notepad's "thor.toml.txt" is a unit, where "list.txt" is a list.
    lists = [it for it in names if is_list_file(it, files) and it.lower().endswith(ending_of(it))]
    units = whole_names([name for name in names if name not in lists], finder)
    _refuse_given(request, () if units else _FOR_UNITS, "sheet.only-for-units")
    _refuse_given(request.battle, () if lists else _FOR_LISTS, "sheet.only-for-lists")
    if units and set(request.parts) == {Part.ROSTER}:
        raise RequestError(problem("sheet.only-for-lists", flag="--parts roster"))
    if request.one_table and not request.one_file:
        raise RequestError(problem("pack.one-table-one-file"))
    picture = None
    if given := request.picture:
        upload = given if isinstance(given, Upload) else files.upload(given, PICTURE_BYTES)
        picture = read_picture(upload)
    outcomes: list[_Outcome] = []
    with Batch(units, finder, by_name=finder.find) as batch:
        jobs = len(batch) + len(lists)
        for job in counted(request.piece.steps(jobs), progress):
            if job >= len(batch):
                outcomes += _packs_or_failure(lists[job - len(batch)], request, finder)
            elif isinstance(result := next(batch.part([job])), Failure):
                outcomes.append(result)
            else:
                outcomes += (_unit_sheet(found, request, picture) for found in result)
    asked_for = frozenset((*units, *lists))
    return Sheets(request=request, outcomes=tuple(outcomes), asked_for=asked_for, jobs=jobs)


def _refuse_given(record: object, fields: Iterable[str], key: str) -> None:
    for name in fields:
        if getattr(record, name) is not None:
            raise RequestError(problem(key, flag=f"--{name}"))


def _unit_sheet(found: Found, request: SheetsRequest, picture: Picture | None) -> UnitSheet:
    priced = found.priced(request.cost) if request.cost else found
    unit = priced.unit
    notes: list[tuple[Problem, ...]] = [tuple(priced.warnings)] if priced.warnings else []
    if request.bases and not unit.is_infantry:
        notes.append((problem("sheet.no-bases", Place(unit.name), Severity.NOTE),))
    unit = evolve(unit, name=request.name) if request.name else unit
    if found.notes:
        notes.append(
            tuple(Problem(it.message, Place(unit.name), Severity.NOTE) for it in found.notes)
        )
    pilot = Pilot(request.pilot or "", request.rank and Rank(request.rank))
    return UnitSheet(unit.name, RecordSheet(unit, pilot, picture, request.bases or 1), tuple(notes))


def _packs_or_failure(path: str, request: SheetsRequest, finder: UnitFinder) -> list[_Outcome]:
    """A list with a line that names no unit is refused, as its pack would lack a sheet."""
    try:
        referee = referee_for(request.battle, finder)
        verdicts = referee.check_file(path)
        if unknown := [each for each in verdicts if not each.complete or not each.members]:
            return [Failure(path, _but_the_cap(it for each in unknown for it in each.errors))]
        return [
            ListPack(
                _pack_name(path, verdict if len(verdicts) > 1 else None, request.options.lang),
                verdict,
                _pack([verdict], request, referee.event),
                referee.event,
            )
            for verdict in verdicts
        ]
    except InputError as error:
        if error.problems[0].code == "cap-and-event":  # The request is at fault, and no file.
            raise
        return [Failure(path, error.problems)]


def _pack(
    forces: Sequence[Verdict],
    request: SheetsRequest,
    event: Event | None,
    loose: Sequence[RecordSheet] = (),
) -> Document:
    from mechconvert.sheets.pack import force_pack  # A lone unit's sheet does not wait for it.

    parts = request.parts or set(Part)
    return force_pack(forces, request.options, event=event, parts=parts, loose=loose)


def _pack_name(path: str, one_of_many: Verdict | None, lang: str) -> str:
    parts: list[str | None] = [PurePath(path).stem]
    if one_of_many:
        role = one_of_many.role.text(lang) if one_of_many.scenario else ""
        parts += (one_of_many.army_list.player, one_of_many.army_list.title, role)
    return " - ".join(filter(None, parts))


def _but_the_cap(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """A pack needs no cap."""
    return tuple(each for each in problems if each.code != "no-cap")
