"""Where a battle stands after a move."""

from random import Random
from typing import Any

from attrs import evolve, frozen

from mechconvert.battle.firing import Firing
from mechconvert.battle.moves import Declare, Objective
from mechconvert.battle.setup import Player, Setup
from mechconvert.battle.standing import Standing
from mechconvert.combat import Attacker, Mode, Turns, UnitState, house_paces
from mechconvert.combat.rules import illegal
from mechconvert.core.messages import Message, message
from mechconvert.units import Pace


@frozen
class Told:
    """A sentence of the log. A `detail` is one step of an attack."""

    round: int
    sentence: Message
    detail: bool = False


@frozen
class Risk:
    """Heat dice that a unit must roll: for its heat, or to move at a `pace` on MASC again."""

    unit: int
    dice: int
    pace: Pace | None = None


@frozen(kw_only=True)
class Position:
    """Play waits while there is a `firing`, any `risks`, or it `asks` who is at the objective.

    `told` is what the last move did, and `flames` the heat dice that it rolled. `rolls` counts
    the rolls so far, and chooses the next one's dice.
    """

    setup: Setup
    players: tuple[Player, ...]
    units: tuple[Standing, ...]
    turns: Turns
    rounds: int | None
    firing: Firing | None = None
    risks: tuple[Risk, ...] = ()
    asks: bool = False
    objective: Objective = Objective.NOBODY
    declared: Declare | None = None
    rolls: int = 0
    told: tuple[Told, ...] = ()
    flames: tuple[int, ...] = ()

    @classmethod
    def at_start(cls, setup: Setup) -> "Position":
        """Before the first move. Stealth armour that costs no heat is on."""
        position = cls(
            setup=setup,
            players=setup.players,
            units=tuple(Standing(it, stealth=not it.unit.stealth_heat) for it in setup.states),
            turns=Turns(mode=Mode.BRAWL if setup.is_brawl else Mode.VOLLEY, first=setup.first),
            rounds=setup.rounds,
        )
        return position.telling("begins", name=setup.team(setup.first))

    @property
    def round(self) -> int:
        """The round, which stops at the last one agreed."""
        return min(self.turns.round, self.rounds or self.turns.round)

    def unit(self, index: int) -> Standing:
        """A unit that a move names."""
        if not 0 <= index < len(self.units):
            raise illegal("battle.wrong.no-such")
        return self.units[index]

    def owner(self, unit: int) -> Player:
        """A unit's player."""
        return self.players[self.setup.pieces[unit].player]

    def may_act(self, unit: int) -> bool:
        """Only our house rules hold the players to their turns."""
        is_its_go = self.setup.side_of(unit) == self.turns.side or not self.setup.house_rules
        return is_its_go and self.units[unit].state.is_active

    def paces(self, unit: int) -> tuple[Pace, ...]:
        """How a unit can still move this turn."""
        state = self.units[unit].state
        if self.units[unit].moved or not self.may_act(unit):
            return ()
        return house_paces(state) if self.setup.house_rules else state.paces

    def actions(self, unit: int) -> tuple[int, int]:
        """A unit's pilot actions that are left, and all that it has."""
        state, rank = self.units[unit].state, self.setup.pieces[unit].rank
        every = Attacker(UnitState(state.unit), pilot=rank).actions
        return max(every - state.actions_spent, 0), every

    def in_action(self, side: int) -> tuple[int, ...]:
        """A side's units that are still in the battle."""
        units = self.setup.on_side(side)
        return tuple(at for at in units if not self.units[at].state.is_out_of_action)

    @property
    def dice(self) -> Random:
        """The next roll's. Undoing a roll and making it again gives the same faces."""
        return Random(f"{self.setup.seed}/{self.rolls}")

    def changing(self, unit: int, **changes: Any) -> "Position":
        """With some of a unit's `Standing` changed."""
        changed = evolve(self.units[unit], **changes)
        return evolve(self, units=(*self.units[:unit], changed, *self.units[unit + 1 :]))

    def telling(self, key: str, /, **values: object) -> "Position":
        """With one more of our sentences for the log."""
        return self.saying(message(f"battle.told.{key}", **values))

    def saying(self, *sentences: Message, detail: bool = False) -> "Position":
        """With more sentences for the log."""
        more = (Told(self.round, each, detail) for each in sentences)
        return evolve(self, told=(*self.told, *more))
