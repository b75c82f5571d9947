"""Checking army lists."""

from collections.abc import Iterator, Sequence

from attrs import field, frozen

from mechconvert.api.army.battle import Battle, lacks_terms, referee_for, verdict_blocks
from mechconvert.api.blocks import Block, Line, Problems
from mechconvert.api.long_work import WHOLE, Piece, Progress, counted
from mechconvert.api.results import Ending, Result
from mechconvert.api.sources import Source, finder_for, name_of, some_sources
from mechconvert.army.checking.referee import Referee, checking_file
from mechconvert.army.forces import Verdict
from mechconvert.army.lists import ArmyList
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import ENGLISH, message
from mechconvert.core.problems import InputError, Place
from mechconvert.core.reading.inputs import Upload
from mechconvert.core.steps import Steps, finish, stage

# With more lists than this, the units of each would bury the verdicts.
_MOST_ROSTERS = 6


@frozen(kw_only=True)
class ValidateRequest:
    """Files of lists. `uploads` are the unit files that they, or the event, name."""

    lists: tuple[Source, ...] = field(converter=some_sources)
    battle: Battle = field(factory=Battle)
    uploads: tuple[Upload, ...] = ()
    piece: Piece = WHOLE


@frozen
class CheckedFile:
    """The verdict on each list in a file. An unreadable file has one, which says why."""

    verdicts: tuple[Verdict, ...]
    readable: bool = True


@frozen
class Validation(Result):
    """The verdicts, file by file."""

    files: tuple[CheckedFile, ...]
    in_event: bool = False

    @classmethod
    def joined(cls, pieces: Sequence["Validation"]) -> "Validation":
        """The pieces' results, in order, as the whole's."""
        return cls(tuple(each for piece in pieces for each in piece.files), pieces[0].in_event)

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        """The verdicts on the lists that could be read."""
        return tuple(each for file in self.files if file.readable for each in file.verdicts)

    @property
    def ending(self) -> Ending:
        # In an event, a list that does not say what it is for is the player's mistake.
        if all(lacks_terms(each) and not self.in_event for each in self.verdicts):
            return Ending.UNREADABLE
        passed = all(each.legal for file in self.files for each in file.verdicts)
        return Ending.DONE if passed else Ending.FAILED

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {"lists": [each.as_json(lang) for file in self.files for each in file.verdicts]}

    def notices(self, lang: str = ENGLISH) -> Iterator[Block]:
        return (Problems(file.verdicts[0].problems) for file in self.files if not file.readable)

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        verdicts = self.verdicts
        for verdict in verdicts:
            yield from verdict_blocks(verdict, lang, roster=len(verdicts) <= _MOST_ROSTERS)
            if len(verdicts) > 1:
                yield Line()
        if len(verdicts) > 1:
            legal = sum(each.legal for each in verdicts)
            yield Line(message("army.verdict.count", legal=legal, lists=len(verdicts)), bold=True)


def validate_lists(
    request: ValidateRequest, finder: UnitFinder | None = None, progress: Progress | None = None
) -> Validation:
    """Check every list in some files. One that cannot be read does not stop the rest."""
    return finish(validating(request, finder, progress))


def validating(
    request: ValidateRequest, finder: UnitFinder | None, progress: Progress | None = None
) -> Steps[Validation]:
    """`validate_lists`, a list at a time."""
    referee = referee_for(request.battle, finder_for(finder, request.uploads))
    sources = [request.lists[at] for at in request.piece.steps(len(request.lists))]
    files = []
    for at, source in enumerate(counted(sources, progress)):
        files.append((yield from stage(_checking(referee, source), at, len(sources))))
    return Validation(tuple(files), in_event=referee.event is not None)


def _checking(referee: Referee, source: Source) -> Steps[CheckedFile]:
    try:
        return CheckedFile(tuple((yield from checking_file(referee, source))))
    except InputError as error:
        unread = Verdict.unreadable(ArmyList(place=Place(name_of(source))), error)
        return CheckedFile((unread,), readable=False)
