"""How a battle begins. It holds its units whole, so no later change to a list reaches it."""

from collections import Counter
from functools import cached_property

from attrs import evolve, field, frozen

from mechconvert.army.scenarios import Scenario
from mechconvert.combat import Mode, UnitState
from mechconvert.combat.rules import MOST_IN_A_GROUP
from mechconvert.core.checks import InvalidValueError, a_name, between, sized
from mechconvert.core.limits import NAME_LENGTH
from mechconvert.core.messages import Message, all_of
from mechconvert.units import Edition, Rank, Unit

MOST_PLAYERS = 4
MOST_PIECES = 100
MOST_ROUNDS = 999
MOST_SEED = 999_999_999_999_999


@frozen(kw_only=True)
class Player:
    """Someone at the table, who may do the `sums` and may roll their `own_dice`.

    `source` is yours, to remember where their force came from.
    """

    name: str = field(validator=a_name)
    side: int = field(validator=between(0, 1))
    sums: bool = False
    own_dice: bool = False
    source: str = ""


@frozen(kw_only=True)
class Piece:
    """A miniature, or some bases of infantry, and its `player`. `source` is yours to use."""

    unit: Unit
    player: int = field(validator=between(0, MOST_PLAYERS - 1))
    bases: int = field(default=1, validator=between(1, MOST_IN_A_GROUP))
    pilot: str = ""
    rank: Rank = Rank.CADET
    vip: bool = False
    squad: str | None = None
    leader: bool = False
    source: str = ""


@frozen(kw_only=True)
class Setup:
    """The players, their pieces and the rules agreed. Moves name both by their index here.

    The side that goes `first` starts every round. A scenario has a `defender`. `mode` counts only
    with our `house_rules`. A `first_game` that runs out of rounds is won on damage, as on its page.
    """

    players: tuple[Player, ...] = field(validator=sized(2, MOST_PLAYERS))
    pieces: tuple[Piece, ...]
    seed: int = field(validator=between(0, MOST_SEED))
    edition: Edition = Edition.Y2024
    house_rules: bool = True
    mode: Mode = Mode.VOLLEY
    first: int = field(default=0, validator=between(0, 1))
    rounds: int | None = field(default=None, validator=between(1, MOST_ROUNDS))
    scenario: Scenario | None = None
    defender: int = field(default=0, validator=between(0, 1))
    first_game: bool = False

    def __attrs_post_init__(self) -> None:
        if len(self.pieces) > MOST_PIECES:
            raise InvalidValueError.at((), "battle.wrong.too-many", most=MOST_PIECES)
        if {piece.player for piece in self.pieces} != set(range(len(self.players))):
            raise InvalidValueError.at((), "battle.wrong.no-units")
        if {player.side for player in self.players} != {0, 1}:
            raise InvalidValueError.at((), "battle.wrong.one-side")
        if self.scenario is Scenario.VIP and not self.vips:
            raise InvalidValueError.at((), "battle.wrong.no-vip")

    def side_of(self, piece: int) -> int:
        """The side that a piece fights for."""
        return self.players[self.pieces[piece].player].side

    def on_side(self, side: int) -> tuple[int, ...]:
        """A side's pieces."""
        return tuple(at for at in range(len(self.pieces)) if self.side_of(at) == side)

    def team(self, side: int) -> Message:
        """A side's players, by name."""
        return all_of(player.name for player in self.players if player.side == side)

    @property
    def vips(self) -> tuple[int, ...]:
        """What the defender must keep alive."""
        return tuple(at for at in self.on_side(self.defender) if self.pieces[at].vip)

    @property
    def is_brawl(self) -> bool:
        """Whether the sides take one action each in turn."""
        return self.house_rules and self.mode is Mode.BRAWL

    @cached_property
    def states(self) -> tuple[UnitState, ...]:
        """Each piece unharmed. Those that share a name are numbered, for the log to tell apart."""
        total, seen = Counter(piece.unit.name for piece in self.pieces), Counter[str]()
        states = []
        for piece in self.pieces:
            unit = piece.unit
            seen[unit.name] += 1
            if total[unit.name] > 1:
                unit = evolve(unit, name=f"{unit.name[: NAME_LENGTH - 5]} #{seen[unit.name]}")
            states.append(UnitState(unit, piece.bases if unit.is_infantry else 1))
        return tuple(states)
