"""Setting two lists across a table."""

from collections.abc import Iterator
from pathlib import Path

from attrs import field, frozen

from mechconvert.api.army.battle import Battle, referee_for, verdict_blocks
from mechconvert.api.army.event_check import EventCheckRequest, check_event
from mechconvert.api.blocks import Block, Line
from mechconvert.api.choices import RequestError
from mechconvert.api.results import Ending, Result
from mechconvert.api.sources import Source, finder_for, name_of
from mechconvert.army.events.entrants import Entrant
from mechconvert.army.events.matches import Match, match_lists
from mechconvert.army.formats.reading import read_lists
from mechconvert.army.lists import ArmyList
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import ENGLISH
from mechconvert.core.problems import InputError, problem
from mechconvert.core.reading.inputs import Upload


@frozen(kw_only=True)
class MatchRequest:
    """Two files of lists, the attacker's first; or, with an event and `entries`, two players.

    `entries` and `uploads` are as in `EventCheckRequest`.
    """

    first: Source
    second: Source
    battle: Battle = field(factory=Battle)
    entries: Source | None = None
    uploads: tuple[Upload, ...] = ()

    def __attrs_post_init__(self) -> None:
        if self.entries and self.battle.event is None:
            raise RequestError(problem("army_help.match-arguments"))


@frozen
class MatchReport(Result):
    """Whether the game can be played, and who chooses who starts."""

    match: Match

    @property
    def ending(self) -> Ending:
        if self.match.legal:
            return Ending.DONE
        lacks_cap = None in (self.match.first.cap, self.match.second.cap)
        return Ending.UNREADABLE if lacks_cap else Ending.FAILED

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return self.match.as_json(lang)

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        for force in (self.match.first, self.match.second):
            yield from verdict_blocks(force, lang, roster=False)
        yield from (Line(), Line(self.match.initiative, bold=True))


def check_match(request: MatchRequest, finder: UnitFinder | None = None) -> MatchReport:
    """Check each of two lists for its side of the table."""
    finder = finder_for(finder, (*request.uploads, request.entries))
    referee, sources = referee_for(request.battle, finder), (request.first, request.second)
    inside = None
    if request.entries and request.battle.event:
        entries = EventCheckRequest(event=request.battle.event, entries=request.entries)
        report = check_event(entries, finder)
        inside = Path(report.sent.folder)
        first, second = (_lists_of(report.check.entrant(name_of(each))) for each in sources)
    else:
        first, second = (read_lists(each, finder.files) for each in sources)
    return MatchReport(match_lists(referee, first, second, inside))


def _lists_of(entrant: Entrant) -> list[ArmyList]:
    sent = [verdict for each in entrant.standings for verdict in each.verdicts if verdict.cap]
    if not sent:
        raise InputError(problem("event.sent-nothing", name=entrant.name))
    return [verdict.army_list for verdict in sent]
