"""A saved battle, after some more moves or with some undone."""

from collections.abc import Iterator
from itertools import groupby

from attrs import evolve, field, frozen

from mechconvert.api.blocks import Block, Line
from mechconvert.api.results import Result
from mechconvert.battle import Game, Move, Player, Position, game_from_text, game_text, shooting
from mechconvert.battle.attacks import can_attack
from mechconvert.battle.game import MOST_MOVES
from mechconvert.battle.position import Told
from mechconvert.battle.situations import explodes, targets
from mechconvert.battle.sums import Sum
from mechconvert.combat import state_json
from mechconvert.core.checks import between
from mechconvert.core.messages import ENGLISH, Message, message
from mechconvert.core.simulation import fresh_seed


@frozen(kw_only=True)
class PlayRequest:
    """The `saved` text of a battle. The last `undo` moves are taken back, and `moves` played."""

    saved: str
    undo: int = field(default=0, validator=between(0, MOST_MOVES))
    moves: tuple[Move, ...] = ()
    source: str = ""


@frozen
class BattleReport(Result):
    """A battle as it stands. Its lines are its log."""

    game: Game

    @property
    def now(self) -> Position:
        """Its position."""
        return self.game.now

    @property
    def saved(self) -> str:
        """The text that opens it again."""
        return game_text(self.game)

    @property
    def title(self) -> Message:
        """Who plays against whom."""
        return message("battle.versus", first=self.now.setup.team(0), second=self.now.setup.team(1))

    @property
    def sum(self) -> Sum | None:
        """The sum that it waits for."""
        return shooting.open_sum(self.now)

    @property
    def roller(self) -> Player | None:
        """Whose dice it waits for."""
        return shooting.roller(self.now)

    @property
    def survivors(self) -> tuple[int, ...]:
        """Once it is over, the pieces whose pilots have one more battle towards their rank."""
        units = self.now.units if self.game.finish else ()
        return tuple(at for at, standing in enumerate(units) if not standing.state.is_destroyed)

    @property
    def rounds(self) -> list[tuple[int, list[Told]]]:
        """The log, round by round."""
        return [(at, list(told)) for at, told in groupby(self.game.log, lambda it: it.round)]

    def rematch(self) -> "BattleReport":
        """The same battle from its start, with new dice and the other side first."""
        setup = self.now.setup
        setup = evolve(setup, players=self.now.players, seed=fresh_seed(), first=1 - setup.first)
        return BattleReport(Game.start(setup))

    def can_attack(self, unit: int) -> bool:
        """Whether a unit has a weapon or a blow left, and someone to use it on."""
        return can_attack(self.now, unit) and bool(targets(self.now, unit))

    def explodes(self, unit: int) -> bool:
        """Whether a unit's explosion is yet to be rolled against those around it."""
        return explodes(self.now, unit) and bool(targets(self.now, unit))

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        finish = self.game.finish
        return {
            "edition": self.now.setup.edition.value,
            "round": self.now.round,
            "side": self.now.turns.side,
            "over": finish is not None,
            "winner": finish and finish.winner,
            "units": [state_json(standing.state) for standing in self.now.units],
            "log": [told.sentence.text(lang) for told in self.game.log],
        }

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        yield Line(self.title, bold=True)
        for number, told in self.rounds:
            yield Line(message("battle.round", round=number), bold=True)
            yield from (Line(it.sentence, "    " if it.detail else "  ") for it in told)


def play_battle(request: PlayRequest) -> BattleReport:
    """Open a battle and play on. One that was opened lately is not replayed from its start."""
    game = game_from_text(request.saved, request.source).undo(request.undo)
    for move in request.moves:
        game = game.play(move)
    return BattleReport(game)
