"""A tournament's rounds: who played whom, and how each game ended."""

from collections.abc import Iterable, Iterator

from attrs import evolve, field, frozen

from mechconvert.army.event_rules import Event
from mechconvert.army.scenarios import Scenario
from mechconvert.core.checks import InvalidValueError, KeyPath, sized
from mechconvert.core.limits import NAME_LENGTH
from mechconvert.core.messages import message
from mechconvert.core.names import fold, hint
from mechconvert.core.problems import InputError, UnknownNameError, problem
from mechconvert.core.text import excerpt

MOST_ROUNDS = 100
MOST_PAIRED = 256


@frozen(kw_only=True)
class Game:
    """Two `players` at a table, the attacker first. It is over with a `winner` or a `draw`."""

    players: tuple[str, ...] = field(validator=sized(2, 2))
    scenario: Scenario | None = None
    winner: str | None = None
    draw: bool = False

    def __attrs_post_init__(self) -> None:
        if self.winner is not None and fold(self.winner) not in map(fold, self.players):
            first, second = map(excerpt, self.players)
            raise InvalidValueError.at(
                ("winner",), "rounds.not-at-table", first=first, second=second
            )
        if self.winner is not None and self.draw:
            raise InvalidValueError.at(("draw",), "rounds.won-and-drawn")

    @property
    def is_over(self) -> bool:
        """Whether its result is in."""
        return self.draw or self.winner is not None


@frozen(kw_only=True)
class Round:
    """The games of a round, in the order of their `tables`, and who sits it out."""

    bye: str | None = None
    tables: tuple[Game, ...] = field(validator=sized(1, MOST_PAIRED))

    def __attrs_post_init__(self) -> None:
        seen = set()
        for path, name in self._seats():
            if not fold(name):
                raise InvalidValueError.at(path, "core.bad-name", most=NAME_LENGTH)
            if fold(name) in seen:
                raise InvalidValueError.at(path, "army.named-twice", name=excerpt(name))
            seen.add(fold(name))

    def _seats(self) -> Iterator[tuple[KeyPath, str]]:
        for at, game in enumerate(self.tables):
            yield from ((("tables", at, "players"), name) for name in game.players)
        if self.bye is not None:
            yield ("bye",), self.bye

    @property
    def players(self) -> list[str]:
        """Everyone in it, the bye too."""
        return [name for _, name in self._seats()]

    @property
    def waiting(self) -> list[int]:
        """The numbers of the tables that have no result yet."""
        return [number for number, game in enumerate(self.tables, 1) if not game.is_over]

    @property
    def has_results(self) -> bool:
        """Whether any of its games is over."""
        return any(game.is_over for game in self.tables)

    def table_of(self, player: str) -> int | None:
        """The number of a player's table."""
        return next((at for at, it in enumerate(self.tables, 1) if player in it.players), None)


@frozen(kw_only=True)
class Rounds:
    """All that has been played of an event. Whoever has `dropped` is paired no more.

    `last_round` is the number of the round after which the organiser ended it.
    """

    dropped: tuple[str, ...] = ()
    rounds: tuple[Round, ...] = field(default=(), validator=sized(0, MOST_ROUNDS))
    last_round: int = 0

    @property
    def is_over(self) -> bool:
        """Whether the round that was to be the last is complete, and no other has followed."""
        return 0 < len(self.rounds) == self.last_round and not self.rounds[-1].waiting

    @property
    def games(self) -> list[Game]:
        """Every game, in order."""
        return [game for each in self.rounds for game in each.tables]

    def everyone(self, event: Event) -> list[str]:
        """The event's players, and any who played and were since taken off its list."""
        played = (name for each in self.rounds for name in each.players)
        return list(dict.fromkeys((*event.players, *played)))

    def playing(self, event: Event) -> list[str]:
        """Who is paired in the next round."""
        return [name for name in event.players if name not in self.dropped]

    def round(self, number: int | None = None) -> tuple[int, Round]:
        """A round and its number; by default the current one."""
        if not self.rounds:
            raise InputError(problem("rounds.not-paired"))
        number = len(self.rounds) if number is None else number
        if not 1 <= number <= len(self.rounds):
            raise InputError(problem("rounds.no-round", number=number, last=len(self.rounds)))
        return number, self.rounds[number - 1]

    def with_game(self, number: int, table: int, game: Game) -> "Rounds":
        """The same rounds, with another game at one table."""
        rounds, tables = list(self.rounds), list(self.rounds[number - 1].tables)
        tables[table - 1] = game
        rounds[number - 1] = evolve(rounds[number - 1], tables=tuple(tables))
        return evolve(self, rounds=tuple(rounds))


def player_called(typed: str, players: Iterable[str]) -> str:
    """The player of that name, whatever its case and accents. None is ever guessed."""
    names = list(players)
    for name in names:
        if fold(name) == fold(typed):
            return name
    advice = hint(typed, names, message("rounds.see-players"))
    raise UnknownNameError(problem("event.unknown-player", name=excerpt(typed), hint=advice))
