"""Pairing a tournament's next round."""

from collections import Counter
from collections.abc import Iterator, Mapping

from attrs import evolve, frozen

from mechconvert.api.army.tournament import RoundsRequest, Tournament, open_tournament, outcome
from mechconvert.api.blocks import Block, Line, Problems, Table
from mechconvert.api.results import Ending, Result
from mechconvert.api.sources import Source, finder_for
from mechconvert.army.events.entrants import EventCheck
from mechconvert.army.events.matches import Match
from mechconvert.army.events.pairing import pairing
from mechconvert.army.events.rounds import Game
from mechconvert.army.forces import Verdict
from mechconvert.army.scenarios import Side, role
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import ENGLISH, Message, message
from mechconvert.core.problems import InputError, Problem, Severity, problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.core.simulation import fresh_seed
from mechconvert.core.steps import Steps, finish
from mechconvert.sheets.document import Document
from mechconvert.sheets.event import event_page
from mechconvert.sheets.page import PrintOptions

_Lists = Mapping[str, tuple[Verdict, ...]]


@frozen(kw_only=True)
class PairRequest(RoundsRequest):
    """The next round, or the current one while it lacks a result.

    `redo` pairs afresh a round that has no result yet, and `round` only shows an earlier one.
    With `entries` and `uploads`, as in `EventCheckRequest`, the lists settle the initiative;
    entries that are `checked` already do so without being read again.
    """

    seed: int | None = None
    redo: bool = False
    round: int | None = None
    entries: Source | None = None
    uploads: tuple[Upload, ...] = ()
    checked: EventCheck | None = None


@frozen(kw_only=True)
class PairedTable:
    """A game at its table. Of the lists it tells only who chooses who starts, or that they roll."""

    number: int
    game: Game
    chooser: str | None = None
    rolls: bool = False

    @property
    def initiative(self) -> Message | str:
        """Who chooses, in words; nothing while the lists are not known."""
        return message("rounds.roll") if self.rolls else self.chooser or ""


@frozen(kw_only=True)
class PairedRound(Result):
    """A round's tables. One that `is_new` is in no file until the tournament's rounds are saved."""

    tournament: Tournament
    number: int
    tables: tuple[PairedTable, ...]
    bye: str | None
    is_new: bool
    seed: int | None = None
    problems: tuple[Problem, ...] = ()

    def page(self, options: PrintOptions | None = None) -> Document:
        """The tables, to pin up, and a result slip for each."""
        event = self.tournament.event
        context = {"number": self.number, "tables": self.tables, "bye": self.bye}
        has_sides = any(each.game.scenario for each in self.tables)
        return event_page("round", event, {**context, "has_sides": has_sides}, options)

    @property
    def ending(self) -> Ending:
        is_stuck = any(each.severity is Severity.ERROR for each in self.problems)
        return Ending.FAILED if is_stuck else Ending.DONE

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {
            "round": self.number,
            "edition": self.tournament.event.edition.value,
            "tables": [
                {
                    "table": each.number,
                    "scenario": each.game.scenario and each.game.scenario.value,
                    "players": list(each.game.players),
                    "chooser": each.chooser,
                    "rolls": each.rolls,
                    "winner": each.game.winner,
                    "draw": each.game.draw,
                }
                for each in self.tables
            ],
            "bye": self.bye,
            "problems": [each.as_json(lang) for each in self.problems],
        }

    def notices(self, lang: str = ENGLISH) -> Iterator[Block]:
        yield Problems(self.problems)

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        games = [each.game for each in self.tables]
        has_sides = any(game.scenario for game in games)
        first, second = ("attacker", "defender") if has_sides else ("player", "opponent")
        columns: dict[str, list[object]] = {
            "table": [each.number for each in self.tables],
            "scenario": [role(game.scenario, None) for game in games],
            first: [game.players[0] for game in games],
            second: [game.players[1] for game in games],
            "initiative": [each.initiative for each in self.tables],
            "result": [outcome(game) if game.is_over else "" for game in games],
        }
        columns = {key: cells for key, cells in columns.items() if any(cells)}
        title = message("rounds.round", number=self.number)
        yield Line(
            f"{title.text(lang)} · {self.tournament.event.edition.label.text(lang)}", bold=True
        )
        header = [message(f"rounds.column.{key}") for key in columns]
        yield Table(header, list(zip(*columns.values(), strict=True)), right=(0,))
        if self.bye is not None:
            yield Line(message("rounds.bye", name=self.bye))

    def remarks(self, lang: str = ENGLISH) -> Iterator[Block]:
        yield Line(message("rounds.pairing"), paragraph=True)
        if self.seed is not None:
            yield Line(message("rounds.seed", seed=self.seed))


def pair_round(request: PairRequest, finder: UnitFinder | None = None) -> PairedRound:
    """Pair the next Swiss round, once every game of the last one has its result."""
    return finish(pairing_round(request, finder))


def pairing_round(request: PairRequest, finder: UnitFinder | None = None) -> Steps[PairedRound]:
    """`pair_round`, a little at a time."""
    finder = finder_for(finder, (*request.uploads, request.entries))
    tournament = open_tournament(request, finder)
    event, rounds, lists = tournament.event, tournament.rounds, _legal_lists(request, finder)
    problems, seed = list(tournament.problems), None
    if request.redo:
        number, current = rounds.round(request.round)
        if current.has_results or number < len(rounds.rounds):
            raise InputError(problem("rounds.cannot-redo", number=number))
        rounds = evolve(rounds, rounds=rounds.rounds[:-1])
    is_shown = request.round is not None and not request.redo
    if not is_shown and (request.redo or not rounds.rounds or not rounds.rounds[-1].waiting):
        seed = fresh_seed() if request.seed is None else request.seed
        sides = {
            (name, each.scenario): each.side
            for name, own in lists.items()
            for each in own
            if each.scenario and each.side and not event.both_sides
        }
        paired = yield from pairing(event, rounds, seed, sides)
        rounds = evolve(rounds, rounds=(*rounds.rounds, paired))
        tournament = evolve(tournament, rounds=rounds)
    elif not is_shown:
        problems += _why_the_same(tournament)
    number, shown = rounds.round(request.round)
    if request.entries is not None or request.checked:
        problems += _missing_lists(shown.tables, lists)
    met = Counter(frozenset(it.players) for each in rounds.rounds[:number] for it in each.tables)
    problems += (
        problem("rounds.again", None, Severity.WARNING, first=it.players[0], second=it.players[1])
        for it in shown.tables
        if met[frozenset(it.players)] > 1
    )
    return PairedRound(
        tournament=tournament,
        number=number,
        tables=tuple(_table(at, game, lists) for at, game in enumerate(shown.tables, 1)),
        bye=shown.bye,
        is_new=seed is not None,
        seed=seed,
        problems=tuple(problems),
    )


def unpaired(tournament: Tournament) -> Tournament:
    """The tournament without its current round, which must have no result."""
    number, current = tournament.rounds.round()
    if current.has_results:
        raise InputError(problem("rounds.cannot-redo", number=number))
    rounds = evolve(tournament.rounds, rounds=tournament.rounds.rounds[:-1])
    return evolve(tournament, rounds=rounds)


def _why_the_same(tournament: Tournament) -> Iterator[Problem]:
    number, current = tournament.rounds.round()
    if current.has_results:
        count, tables = len(current.waiting), current.waiting
        yield problem("rounds.unfinished", number=number, count=count, tables=tables)
    elif set(current.players) != set(tournament.rounds.playing(tournament.event)):
        yield problem("rounds.players-changed", None, Severity.WARNING, number=number)
    else:
        yield problem("rounds.same-round", None, Severity.NOTE, number=number)


def _legal_lists(request: PairRequest, finder: UnitFinder) -> _Lists:
    check = request.checked
    if check is None and request.entries is not None:
        # Pairing by names alone has no need of the list readers.
        from mechconvert.api.army.event_check import EventCheckRequest, check_event

        asked = EventCheckRequest(event=request.event, entries=request.entries)
        check = check_event(asked, finder).check
    return {each.name: each.legal_lists for each in check.entrants} if check else {}


def _forces(game: Game, lists: _Lists) -> Iterator[tuple[str, Side, Verdict | None]]:
    for name, side in zip(game.players, Side, strict=True):
        own = lists.get(name, ())
        fitting = (it for it in own if (it.scenario, it.side) == (game.scenario, side))
        yield name, side, next(fitting if game.scenario else iter(own), None)


def _missing_lists(games: tuple[Game, ...], lists: _Lists) -> Iterator[Problem]:
    for game in games:
        for name, side, force in _forces(game, lists):
            if force is None:
                needed = role(game.scenario, side if game.scenario else None)
                yield problem("rounds.no-list", None, Severity.WARNING, name=name, role=needed)


def _table(number: int, game: Game, lists: _Lists) -> PairedTable:
    first, second = (force for _, _, force in _forces(game, lists))
    if first is None or second is None:
        return PairedTable(number=number, game=game)
    if (chooser := Match(first, second).chooser) is None:
        return PairedTable(number=number, game=game, rolls=True)
    return PairedTable(number=number, game=game, chooser=game.players[chooser is second])
