"""The packs of a tournament's players."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from attrs import evolve, field, frozen

from mechconvert.api.army.event_check import EventCheckRequest, check_event
from mechconvert.api.blocks import Block, Line, Problems
from mechconvert.api.choices import each_of
from mechconvert.api.long_work import WHOLE, Progress, counted
from mechconvert.api.results import Ending, Result
from mechconvert.army.event_rules import Event
from mechconvert.army.events.entrants import Entrant, EventCheck, Status
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import ENGLISH
from mechconvert.core.problems import (
    MechconvertError,
    OutputError,
    Place,
    Problem,
    Severity,
    problem,
)
from mechconvert.core.steps import Steps, finish, stage
from mechconvert.sheets.document import Document
from mechconvert.sheets.pack.event_packs import pack_paths
from mechconvert.sheets.pack.packs import packing
from mechconvert.sheets.page import PrintOptions
from mechconvert.sheets.parts import Part, some_parts

# Laying pages out takes memory, and a list is about eight of them.
_MOST_LISTS_IN_A_FILE = 40


@frozen(kw_only=True)
class EventPacksRequest(EventCheckRequest):
    """Packs for some `players`, or for all. A piece is a share of the players.

    Entries that are `checked` already are not read again. Without `parts`, a pack has all but the
    standees; in the junior style it has them too.
    """

    checked: EventCheck | None = None
    players: tuple[str, ...] = ()
    options: PrintOptions = field(factory=PrintOptions)
    parts: tuple[Part, ...] = field(default=(), converter=some_parts, validator=each_of(Part))


@frozen
class PlayerPack:
    """The pack of a player's legal lists, if any. `problems` say what was left out."""

    entrant: Entrant
    file_name: str
    document: Document | None
    problems: tuple[Problem, ...]


@frozen
class EventPacks(Result):
    """A pack for each player asked for, and the check that they came from."""

    check: EventCheck
    packs: tuple[PlayerPack, ...]
    for_everyone: bool

    @classmethod
    def joined(cls, pieces: Sequence["EventPacks"]) -> "EventPacks":
        """The pieces' results, in order, as the whole's."""
        return evolve(pieces[0], packs=tuple(each for piece in pieces for each in piece.packs))

    @property
    def documents(self) -> dict[str, Document]:
        """What there is to print, by its safe file name."""
        return {each.file_name: each.document for each in self.packs if each.document}

    def in_one_file(self, name: str) -> Document:
        """All the packs, one after another, for a file of that name."""
        if not self.documents:
            raise OutputError(problem("event.nothing-to-print"))
        if sum(len(each.entrant.legal_lists) for each in self.packs) > _MOST_LISTS_IN_A_FILE:
            raise OutputError(problem("event.too-long", Place(name), most=_MOST_LISTS_IN_A_FILE))
        first, *others = self.documents.values()
        return evolve(first, followed_by=(*first.followed_by, *others))

    @property
    def problems(self) -> tuple[Problem, ...]:
        """What is wrong with the entries, and which lists are not printed."""
        general = self.check.problems if self.for_everyone else ()
        return (*general, *(each for pack in self.packs for each in pack.problems))

    @property
    def ending(self) -> Ending:
        is_whole = self.documents and not any(each.problems for each in self.packs)
        passed = self.check.passed or not self.for_everyone
        return Ending.DONE if is_whole and passed else Ending.FAILED

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {
            "packs": [
                {"player": each.entrant.name, "file": each.file_name}
                for each in self.packs
                if each.document
            ],
            "problems": [each.as_json(lang) for each in self.problems],
        }

    def notices(self, lang: str = ENGLISH) -> Iterator[Block]:
        yield Problems(self.problems)

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        return map(Line, self.documents)

    def remarks(self, lang: str = ENGLISH) -> Iterator[Block]:
        if not self.documents:
            yield Problems([problem("event.nothing-to-print")])


def make_event_packs(
    request: EventPacksRequest, finder: UnitFinder | None = None, progress: Progress | None = None
) -> EventPacks:
    """Check the entries, and make a pack of each player's legal lists."""
    return finish(packing_event(request, finder, progress))


def packing_event(
    request: EventPacksRequest, finder: UnitFinder | None = None, progress: Progress | None = None
) -> Steps[EventPacks]:
    """`make_event_packs`, a sheet at a time."""
    check = request.checked or check_event(evolve(request, piece=WHOLE), finder).check
    named = {each.name: each for each in map(check.entrant, request.players)}
    entrants, paths = list(named.values()) or check.entrants, pack_paths(check, Path())
    share, packs = [entrants[at] for at in request.piece.steps(len(entrants))], []
    for at, each in enumerate(counted(share, progress)):
        steps = _pack(each, paths[each.name].name, check.event, request)
        packs.append((yield from stage(steps, at, len(share))))
    return EventPacks(check, tuple(packs), for_everyone=not request.players)


def _pack(
    entrant: Entrant, file_name: str, event: Event, request: EventPacksRequest
) -> Steps[PlayerPack]:
    place, document = Place(entrant.name), None
    problems = [
        problem("event.not-printed", place, Severity.WARNING, role=it.role, status=it.status.label)
        for it in entrant.rows
        if it.status is not Status.LEGAL
    ]
    try:
        if entrant.legal_lists:
            document = yield from packing(
                entrant.legal_lists, request.options, event=event, parts=request.parts or None
            )
    except MechconvertError as error:
        problems += error.problems
    return PlayerPack(entrant, file_name, document, tuple(problems))
