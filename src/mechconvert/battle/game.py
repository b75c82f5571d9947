"""A battle as its moves, and the position after each."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from attrs import evolve, frozen

from mechconvert.army.scenarios import Scenario
from mechconvert.battle import corrections, shooting, turns
from mechconvert.battle import moves as m
from mechconvert.battle.ending import Finish, finish, report
from mechconvert.battle.position import Position, Told
from mechconvert.battle.setup import Setup
from mechconvert.battle.situations import explodes
from mechconvert.combat.rules import illegal, rules

MOST_MOVES = 20_000


@frozen(eq=False, repr=False)
class Game:
    """`positions` has the start, and then one for each of the `moves`."""

    moves: tuple[m.Move, ...]
    positions: tuple[Position, ...]

    @classmethod
    def start(cls, setup: Setup) -> "Game":
        """A battle with no move played."""
        return cls((), (Position.at_start(setup),))

    @property
    def now(self) -> Position:
        """Where it stands."""
        return self.positions[-1]

    @property
    def finish(self) -> Finish | None:
        """The result, once it is over."""
        return finish(self.now)

    @property
    def log(self) -> Iterator[Told]:
        """The battle in plain sentences."""
        return (told for position in self.positions for told in position.told)

    @property
    def news(self) -> tuple[Told, ...]:
        """What the last move did, without the steps of an attack."""
        return tuple(told for told in self.now.told if not told.detail)

    @property
    def attack_moves(self) -> int:
        """How many moves to undo, to take back the attack that is being rolled."""
        return next(at for at, each in enumerate(reversed(self.positions)) if not each.firing)

    def play(self, move: m.Move) -> "Game":
        """After one more move. One that the rules forbid raises `IllegalActionError`."""
        if len(self.moves) >= MOST_MOVES:
            raise illegal("battle.wrong.too-long", most=MOST_MOVES)
        _require_its_moment(self.now, move)
        after = _RULES[type(move)](evolve(self.now, told=(), flames=()), move)
        return Game((*self.moves, move), (*self.positions, _aftermath(self.now, after)))

    def undo(self, count: int = 1) -> "Game":
        """Without its last moves."""
        kept = max(len(self.moves) - max(count, 0), 0)
        return Game(self.moves[:kept], self.positions[: kept + 1])


def _roll(position: Position, move: m.Roll) -> Position:
    if position.risks:
        return turns.take_risk(position, shooting.table_faces(move))
    return shooting.roll(position, move)


def _prefer(position: Position, move: m.Prefer) -> Position:
    players = list(position.players)
    if not 0 <= move.player < len(players):
        raise illegal("battle.wrong.no-such")
    players[move.player] = evolve(players[move.player], sums=move.sums, own_dice=move.own_dice)
    return evolve(position, players=tuple(players))


_RULES: Mapping[type, Callable[[Position, Any], Position]] = {
    m.Travel: turns.travel,
    m.Fire: shooting.begin,
    m.Roll: _roll,
    m.Answer: shooting.answer,
    m.Done: lambda position, _: shooting.done(position),
    m.EndTurn: lambda position, _: turns.end_go(position),
    m.Report: report,
    m.Mark: corrections.mark,
    m.Correct: corrections.correct,
    m.SetWeapon: corrections.set_weapon,
    m.SetPace: corrections.set_pace,
    m.SetTurn: corrections.set_turn,
    m.Prefer: _prefer,
    m.Declare: lambda position, move: evolve(position, declared=move),
}


def _require_its_moment(position: Position, move: m.Move) -> None:
    if position.firing and not isinstance(move, m.Roll | m.Answer | m.Done | m.Prefer):
        raise illegal("battle.wrong.finish-attack")
    if position.risks and not isinstance(move, m.Roll | m.Prefer):
        raise illegal("battle.wrong.heat-first")
    if isinstance(move, m.Travel | m.Fire | m.EndTurn):
        # A last explosion may still change who has won.
        if finish(position) and not (
            isinstance(move, m.Fire) and move.aim.blow is m.Blow.EXPLOSION
        ):
            raise illegal("battle.wrong.over")
        if position.asks:
            raise illegal("battle.wrong.objective-first")


def _aftermath(before: Position, after: Position) -> Position:
    """What follows from any move: who fell, who lets go of a host, and who has won."""
    for at, (old, new) in enumerate(zip(before.units, after.units, strict=True)):
        if new.state is not old.state and not new.state.is_destroyed:
            lost = (it for it in new.state.unit.locations if new.state.has_lost(it))
            for location in (it for it in lost if not old.state.has_lost(it)):
                after = after.telling("loses", name=new.name, location=location.label)
        if new.state.is_out_of_action and not old.state.is_out_of_action:
            after = after.changing(at, struck=False, clings=None)
            after = after.telling("destroyed" if new.state.is_destroyed else "out", name=new.name)
            if explodes(after, at):
                after = after.telling("explodes", name=new.name, cm=rules().explosion_cm)
        elif new.clings:
            host = after.units[new.clings[0]].state
            if host.is_out_of_action or host.has_lost(new.clings[1]):
                after = after.changing(at, clings=None).telling("falls", name=new.name)
    wave = 1 - after.setup.defender
    is_wave = after.setup.scenario is Scenario.METAL_WAVE
    if is_wave and before.in_action(wave) and not after.in_action(wave):
        after = evolve(after, asks=True)
    if (result := finish(after)) and result != finish(before):
        after = after.saying(result.sentence)
    return after
