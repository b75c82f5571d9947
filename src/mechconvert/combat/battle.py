"""Whose turn it is and who has won, by our house rules."""

from collections.abc import Sequence

from attrs import evolve, field, frozen

from mechconvert.combat.state import UnitState
from mechconvert.core.checks import between
from mechconvert.core.labels import Labelled
from mechconvert.core.messages import Message, message

# A battle has two sides, 0 and 1. More players form two teams.
Sides = tuple[Sequence[UnitState], Sequence[UnitState]]


class Mode(Labelled, words="house.rule.{}.name"):
    """The book's two ways to take turns (§8.1), which it names and does not describe."""

    VOLLEY = "volley"
    BRAWL = "brawl"


@frozen(kw_only=True)
class Turns:
    """Where a battle stands. The side that went `first` starts every round.

    `goes` counts the goes taken this round, and `passes` how many of the last ones were passes.
    """

    mode: Mode = Mode.VOLLEY
    first: int = field(default=0, validator=between(0, 1))
    round: int = field(default=1, validator=between(1, 9999))
    goes: int = field(default=0, validator=between(0, 99_999))
    passes: int = field(default=0, validator=between(0, 1))

    @property
    def side(self) -> int:
        """The side whose go it is."""
        return (self.first + self.goes) % 2

    def next(self, *, passed: bool = False) -> "Turns":
        """After this side's go: all its units in a volley; in a brawl one action, or a pass."""
        is_over = self.goes == 1 if self.mode is Mode.VOLLEY else passed and self.passes == 1
        if is_over:
            return evolve(self, round=self.round + 1, goes=0, passes=0)
        return evolve(self, goes=self.goes + 1, passes=int(passed and self.mode is Mode.BRAWL))

    def ending(self, *, passed: bool = False) -> tuple[int, ...]:
        """The sides whose units end their turn with this go. In a brawl, all do with the round."""
        if self.mode is Mode.VOLLEY:
            return (self.side,)
        return (0, 1) if self.next(passed=passed).round > self.round else ()


@frozen(kw_only=True)
class Victory:
    """The side that won, or None for a draw, and the points that each side `destroyed`."""

    winner: int | None
    by_points: bool
    destroyed: tuple[int, int]

    def sentence(self, names: Sequence[str | Message]) -> Message:
        """The result, marked as ours, with the two sides' names."""
        key = "draw" if self.winner is None else "on-points" if self.by_points else "last-standing"
        most, least = sorted(self.destroyed, reverse=True)
        told = message(f"house.told.{key}", name=names[self.winner or 0], most=most, least=least)
        return message("house.marked", text=told)


def points_lost(start: Sequence[UnitState], now: Sequence[UnitState]) -> int:
    """The price of a side's units that are out of action, and of the bases that it has lost."""
    return sum(
        began.unit.cost * (began.bases - (0 if state.is_out_of_action else state.bases))
        for began, state in zip(start, now, strict=True)
    )


def victory(start: Sides, now: Sides, *, time_is_up: bool = False) -> Victory | None:
    """The result, if the battle is over. A unit that is only shut down is still in it."""
    standing = [side for side in (0, 1) if not all(each.is_out_of_action for each in now[side])]
    destroyed = points_lost(start[1], now[1]), points_lost(start[0], now[0])
    if len(standing) < 2:
        return Victory(winner=next(iter(standing), None), by_points=False, destroyed=destroyed)
    if not time_is_up:
        return None
    winner = None if destroyed[0] == destroyed[1] else destroyed.index(max(destroyed))
    return Victory(winner=winner, by_points=True, destroyed=destroyed)
