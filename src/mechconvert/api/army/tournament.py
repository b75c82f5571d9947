"""An event with its rounds so far, which pairing, results and standings all start from."""

from collections.abc import Iterator

from attrs import asdict, frozen

from mechconvert.api.sources import Source, name_of
from mechconvert.army.event_rules import Event
from mechconvert.army.events.event_file import read_event
from mechconvert.army.events.rounds import Game, Rounds
from mechconvert.army.events.rounds_file import parse_rounds, rounds_name, rounds_text
from mechconvert.army.numbers import army_numbers
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import ENGLISH, Message, message
from mechconvert.core.names import hint
from mechconvert.core.problems import Place, Problem, Severity, problem
from mechconvert.core.reading.inputs import upload_of


@frozen(kw_only=True)
class RoundsRequest:
    """An event's file and its `rounds` file: by default the one beside it, if there is one."""

    event: Source
    rounds: Source | None = None


@frozen(kw_only=True)
class Tournament:
    """An event and its rounds, with the name of their file and the text that it had."""

    event: Event
    rounds: Rounds
    rounds_name: str
    text_before: str = ""

    def rounds_text(self, lang: str = ENGLISH) -> str:
        """The rounds file, to be saved and handed in again."""
        return rounds_text(self.rounds, lang, self.text_before)

    @property
    def problems(self) -> Iterator[Problem]:
        """A warning for each name of the rounds that is no player's: it may have been respelt."""
        players, dropped = self.event.players, self.rounds.dropped
        seated = dict.fromkeys(name for each in self.rounds.rounds for name in each.players)
        for name in seated | dict.fromkeys(dropped):
            if name not in players and not (name in seated and name in dropped):
                advice = hint(name, players, message("rounds.see-players"))
                place = Place(self.rounds_name)
                yield problem("rounds.stranger", place, Severity.WARNING, name=name, hint=advice)


def open_tournament(request: RoundsRequest, finder: UnitFinder) -> Tournament:
    """Read an event and its rounds."""
    event = read_event(request.event, finder.catalog, finder.files)
    source = request.rounds or rounds_name(name_of(request.event))
    name = name_of(source)
    if request.rounds is None and not finder.files.is_file(name):
        return Tournament(event=event, rounds=Rounds(), rounds_name=name)
    text = upload_of(source, finder.files).text()
    rounds = parse_rounds(text, event, name)
    return Tournament(event=event, rounds=rounds, rounds_name=name, text_before=text)


def scoring_rule(key: str = "rounds.scoring") -> Message:
    """The points and the tie-breaks, in a sentence that by default says that they are ours."""
    return message(key, points=message("rounds.points", **asdict(army_numbers().scoring)))


def outcome(game: Game) -> Message:
    """How a game ended, in words."""
    if game.winner is not None:
        return message("rounds.outcome.won", name=game.winner)
    return message("rounds.outcome.drawn" if game.draw else "rounds.outcome.open")
