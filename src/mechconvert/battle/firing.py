"""An attack while its dice are being rolled, a handful at a time."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from attrs import evolve, frozen

from mechconvert.battle.moves import Aim
from mechconvert.battle.sums import GUARD_STAGES, Sum, sums_in
from mechconvert.combat import Salvo, Stage, Step, UnitState, Walk, walk
from mechconvert.combat.steps import Face, sides

# The stages that one tap rolls together.
_HANDFULS = (GUARD_STAGES, (Stage.LOCATION, Stage.LOCATION_REROLL, Stage.CRITICAL, Stage.RECOIL))


@frozen
class Firing:
    """The `walk` so far. Sums up to step number `answered` have been done, or passed over."""

    aim: Aim
    salvo: Salvo
    walk: Walk
    answered: int = 0

    @cached_property
    def open_sum(self) -> Sum | None:
        """The sum that a player who does them must answer now."""
        asked = sums_in(self.walk.steps, self.walk.waiting)
        return next((each for each in asked if each.after > self.answered), None)

    @property
    def shots(self) -> int:
        """How many rolls of damage it makes, unless a weapon jams."""
        return sum(len(burst) for aimed in self.salvo.aims for burst in aimed.bursts)

    def shown(self, asked: Sum | None = None) -> tuple[Step, ...]:
        """The latest shot's steps, but for those that would give away the sum being `asked`."""
        steps = self.walk.steps[: asked.after if asked else None]
        return tuple(it for it in steps if it.shot == steps[-1].shot and not is_idle(it))

    def target_after(self, shot: int) -> UnitState:
        """The target's boxes and bases, once the shots before that one have landed."""
        state = self.salvo.situation.target.state
        assert state is not None
        for step in (step for step in self.walk.steps if step.shot < shot):
            at, is_target = step.location, step.name == state.unit.name
            if step.stage is Stage.SHIELD:
                state = evolve(state, shield_lost=state.shield_lost + step.armour)
            elif step.stage is Stage.BASES and is_target:
                state = state.thinned(step.points)
            elif step.stage is Stage.BOXES and is_target and at:
                state = state.damaged(at, step.points, armour_limit=step.armour)
        return state

    def given(self, faces: Sequence[Face]) -> "Firing":
        """After the next step's faces. Nobody is asked to defend against no damage."""
        done = walk(self.salvo, [*self.walk.rolled, faces])
        while done.waiting and is_idle(done.waiting):
            done = walk(self.salvo, [*done.rolled, [0] * len(done.waiting.dice)])
        return evolve(self, walk=done)

    def handful(self, dice: Random) -> "Firing":
        """After we roll the next step, and those that go with it."""
        first = step = self.walk.waiting
        assert first is not None
        together = next((each for each in _HANDFULS if first.stage in each), ())
        firing, edition = self, self.salvo.situation.edition
        while step and (firing is self or (step.shot == first.shot and step.stage in together)):
            faces = [dice.choice(sides(die, edition)) for die in step.dice]
            firing = firing.given(faces or step.options[:1])
            step = firing.walk.waiting
        return firing

    def finished(self, dice: Random) -> "Firing":
        """After we roll all that is left, with no more sums."""
        done = walk(self.salvo, self.walk.rolled, dice)
        return evolve(self, walk=done, answered=len(done.steps))


def is_idle(step: Step) -> bool:
    """Whether a step guards against no damage. A weapon's second shot may meet the same dice."""
    return step.stage in GUARD_STAGES and not step.before and step.weapon.shots == 1
