"""Recording a tournament's results, and who leaves or arrives."""

from collections.abc import Iterator

from attrs import evolve, frozen

from mechconvert.api.army.tournament import RoundsRequest, Tournament, open_tournament, outcome
from mechconvert.api.blocks import Block, Line, Problems
from mechconvert.api.choices import RequestError
from mechconvert.api.results import Result
from mechconvert.api.sources import finder_for
from mechconvert.army.events.rounds import Game, player_called
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import ENGLISH, Message, message
from mechconvert.core.names import close_names, fold
from mechconvert.core.problems import InputError, Problem, Severity, problem
from mechconvert.core.reading.inputs import upload_of
from mechconvert.core.text import one_line

# Looking for close names is slow, and a pasted register is no slip of the pen.
_MOST_COMPARED = 20


@frozen(kw_only=True)
class ResultRequest(RoundsRequest):
    """Players who won, drew, or whose result is to be cleared, in a `round` or the current one.

    Those in `drop` are paired no more. Those in `join` arrive late, or come back.
    """

    winners: tuple[str, ...] = ()
    draws: tuple[str, ...] = ()
    clear: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    join: tuple[str, ...] = ()
    round: int | None = None

    def __attrs_post_init__(self) -> None:
        if not (self.winners or self.draws or self.clear or self.drop or self.join):
            raise RequestError(problem("rounds.nothing-to-record"))
        if set(map(fold, self.drop)) & set(map(fold, self.join)):
            raise RequestError(problem("rounds.drops-and-joins"))


@frozen(kw_only=True)
class RecordedResults(Result):
    """The tournament as it is now, and what changed.

    A newcomer is added to the event's own file, whose new text is then `event_text`.
    """

    tournament: Tournament
    changes: tuple[Message, ...]
    event_text: str | None = None
    problems: tuple[Problem, ...] = ()

    @property
    def waiting(self) -> list[int]:
        """The current round's tables that have no result."""
        rounds = self.tournament.rounds.rounds
        return rounds[-1].waiting if rounds else []

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {
            "round": len(self.tournament.rounds.rounds),
            "waiting": self.waiting,
            "dropped": list(self.tournament.rounds.dropped),
            "changes": [each.text(lang) for each in self.changes],
            "problems": [each.as_json(lang) for each in self.problems],
        }

    def notices(self, lang: str = ENGLISH) -> Iterator[Block]:
        yield Problems(self.problems)

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        return map(Line, self.changes)

    def remarks(self, lang: str = ENGLISH) -> Iterator[Block]:
        if number := len(self.tournament.rounds.rounds):
            key = "rounds.waiting" if self.waiting else "rounds.complete"
            yield Line(message(key, number=number, count=len(self.waiting), tables=self.waiting))


def record_results(request: ResultRequest, finder: UnitFinder | None = None) -> RecordedResults:
    """Record or correct games, and who drops or joins. If any name is wrong, nothing changes."""
    finder = finder_for(finder, ())
    before = open_tournament(request, finder)
    event, rounds, changes, problems = before.event, before.rounds, [], list(before.problems)
    for (number, table), game in _games(request, before).items():
        was = rounds.rounds[number - 1].tables[table - 1]
        rounds = rounds.with_game(number, table, game)
        key = "rounds.corrected" if was.is_over and was != game else "rounds.recorded"
        where = message("rounds.game", number=number, table=table, players=game.players)
        changes.append(message(key, game=where, outcome=outcome(game), was=outcome(was)))
    for typed in request.drop:
        name = player_called(typed, rounds.everyone(event))
        rounds = evolve(rounds, dropped=tuple(dict.fromkeys((*rounds.dropped, name))))
        changes.append(message("rounds.dropped", name=name))
        current = rounds.rounds[-1] if rounds.rounds else None
        if current and (seat := current.table_of(name)) in current.waiting:
            problems.append(problem("rounds.left-game", None, Severity.NOTE, name=name, table=seat))
    known = {fold(name): name for name in reversed(rounds.everyone(event))} if request.join else {}
    players = dict.fromkeys(event.players)
    for typed in map(one_line, request.join):
        name = known.setdefault(fold(typed), typed)
        is_compared = name not in players and len(request.join) <= _MOST_COMPARED
        if is_compared and (close := close_names(name, players, 3)):
            problems.append(problem("rounds.like", None, Severity.NOTE, name=name, close=close))
        players[name] = None
        changes.append(message("rounds.joined", name=name))
        if name in rounds.dropped:
            rounds = evolve(rounds, dropped=tuple(it for it in rounds.dropped if it != name))
    event, text = evolve(event, players=tuple(players)), None
    if newcomers := event.players[len(before.event.players) :]:
        from mechconvert.army.events.event_edits import with_players

        text = with_players(upload_of(request.event, finder.files).text(), newcomers)
    return RecordedResults(
        tournament=evolve(before, event=event, rounds=rounds),
        changes=tuple(changes),
        event_text=text,
        problems=tuple(problems),
    )


def _games(request: ResultRequest, tournament: Tournament) -> dict[tuple[int, int], Game]:
    """Each game that the request speaks of, by its round and table, as it is to be."""
    games: dict[tuple[int, int], Game] = {}
    told = ((request.winners, True, False), (request.draws, False, True))
    for names, won, draw in (*told, (request.clear, False, False)):
        for typed in names:
            name = player_called(typed, tournament.rounds.everyone(tournament.event))
            number, played = tournament.rounds.round(request.round)
            if (table := played.table_of(name)) is None:
                key = "rounds.has-bye" if played.bye == name else "rounds.not-in-round"
                raise InputError(problem(key, name=name, number=number))
            game = evolve(played.tables[table - 1], winner=name if won else None, draw=draw)
            if games.setdefault((number, table), game) != game:
                raise InputError(problem("rounds.two-results", table=table, players=game.players))
    return games
