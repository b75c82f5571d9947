"""The sums in an attack, for a player who is learning to add and to subtract."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import frozen

from mechconvert.combat import Stage, Step

DAMAGE_STAGES = (Stage.DAMAGE, Stage.REROLL)
GUARD_STAGES = (Stage.COVER, Stage.DEFENCE, Stage.ANTI_MISSILE)
_CHANGES = (Stage.HIDDEN, Stage.TOTAL, *GUARD_STAGES)
_CHOICES = 15


@frozen(kw_only=True)
class Sum:
    """Add up the dice in `added`; or, with something `taken`, say what gets through.

    It is asked once the attack's first `after` steps have been shown.
    """

    added: tuple[int, ...]
    taken: tuple[int, ...] = ()
    after: int

    @property
    def answer(self) -> int:
        """Damage is never below 0."""
        return max(sum(self.added) - sum(self.taken), 0)

    @property
    def choices(self) -> range:
        """A short run of numbers to pick from, which does not give the answer away."""
        start = self.answer // _CHOICES * _CHOICES
        return range(start, start + _CHOICES)

    @property
    def counting(self) -> tuple[tuple[int | None, ...], ...]:
        """The points of each figure added, numbered as a child counts them. One taken is None."""
        counted, rows = 0, []
        for points in self.added:
            numbers = range(counted + 1, counted + points + 1)
            rows.append(tuple(each if each <= self.answer else None for each in numbers))
            counted += points
        return tuple(row for row in rows if row)


def kept_faces(steps: Sequence[Step]) -> tuple[int, ...]:
    """One shot's damage dice, once any have been rolled again."""
    faces: list[int] = []
    for step in (step for step in steps if step.stage in DAMAGE_STAGES):
        for face in step.removed:
            faces.remove(int(face))
        faces += map(int, step.faces)
    return tuple(faces)


def sums_in(steps: Sequence[Step], waiting: Step | None) -> Iterator[Sum]:
    """Each shot's total and what gets through, as far as their dice have fallen."""
    start = 0
    for shot, found in groupby(steps, lambda step: step.shot):
        own = list(found)
        due = waiting.stage if waiting and waiting.shot == shot else None
        if due is Stage.REROLL:
            return
        rolls = sum(step.stage in DAMAGE_STAGES for step in own)
        yield Sum(added=kept_faces(own), after=start + rolls)
        changes = [step for step in own if step.stage in _CHANGES]
        # Multiplying by bases, or adding a modifier, is done for the player.
        gains = [at for at, step in enumerate(changes) if step.points > step.before]
        losses = changes[max(gains, default=-1) + 1 :]
        if losses and losses[0].before and due not in GUARD_STAGES:
            taken = tuple(map(_taken, losses))
            yield Sum(added=(losses[0].before,), taken=taken, after=start + rolls + len(changes))
        start += len(own)


def _taken(step: Step) -> int:
    if step.stage in (Stage.DEFENCE, Stage.ANTI_MISSILE):
        return sum(map(int, step.faces))
    return step.before - step.points
