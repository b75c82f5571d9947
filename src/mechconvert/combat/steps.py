"""The steps of an attack, and where each step's dice come from: a generator, or the table."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from attrs import evolve, frozen

from mechconvert.combat.rules import illegal
from mechconvert.core.labels import Labelled
from mechconvert.core.messages import Message, either, message
from mechconvert.core.text import excerpt
from mechconvert.units import Die, Edition, Location, Weapon, faces, symbols

# A number, or a symbol of the location, side or critical die.
Face = int | str


class Stage(Labelled, words="steps.{}.name"):
    """What a step does, in the order in which they come."""

    DAMAGE = "damage"
    REROLL = "reroll"
    HIDDEN = "hidden"
    COVER = "cover"
    TOTAL = "total"
    DEFENCE = "defence"
    ANTI_MISSILE = "anti-missile"
    BONUS = "bonus"
    SHIELD = "shield"
    LOCATION = "location"
    LOCATION_REROLL = "location-reroll"
    BOXES = "boxes"
    BASES = "bases"
    CRITICAL = "critical"
    WRECKED = "wrecked"
    WEAPON_LOST = "weapon-lost"
    SHUTDOWN = "shutdown"
    JAMMED = "jammed"
    BROKE = "broke"
    RECOIL = "recoil"


@frozen(kw_only=True)
class Step:
    """One step of the attack's roll number `shot`, counting from 0.

    `dice` are rolled and show `faces`; some steps roll none. `removed` are the faces that it takes
    away or rolls again. The damage goes from `before` to `points`. What is lost by the unit called
    `name` is in `armour`, `structure` and `bases`. At `WEAPON_LOST` the owner picks one of the
    `options`, which index its `weapons`, and the pick stands in `faces`. `is_ours` marks a step
    that only the house rules have.
    """

    stage: Stage
    shot: int
    weapon: Weapon
    dice: tuple[Die, ...] = ()
    options: tuple[int, ...] = ()
    faces: tuple[Face, ...] = ()
    removed: tuple[Face, ...] = ()
    before: int = 0
    points: int = 0
    name: str = ""
    location: Location | None = None
    armour: int = 0
    structure: int = 0
    bases: int = 0
    lost_weapon: Weapon | None = None
    is_ours: bool = False

    @property
    def sentence(self) -> Message:
        """What happened, for a log."""
        words = "told"
        if self.stage is Stage.BOXES and not (self.armour and self.structure):
            words = "armour" if self.armour else "structure"
        told = message(
            f"steps.{self.stage}.{words}",
            weapon=self.weapon.label,
            faces=[*map(_face_name, self.faces)],
            removed=[*map(_face_name, self.removed)] or message("steps.nothing"),
            before=self.before,
            points=self.points,
            name=self.name,
            location=self.location and self.location.label,
            armour=self.armour,
            structure=self.structure,
            count=self.bases,
            lost=self.lost_weapon and self.lost_weapon.label,
        )
        return message("house.marked", text=told) if self.is_ours else told


def _face_name(face: Face) -> object:
    return message(f"terms.symbol.{face}") if isinstance(face, str) else face


def sides(die: Die, edition: Edition) -> tuple[Face, ...]:
    """The six faces of any die."""
    return symbols(die) or faces(die, edition)


def checked_faces(given: Sequence[Face], dice: Sequence[Die], edition: Edition) -> tuple[Any, ...]:
    """Faces that were rolled on the table, if these dice can show them."""
    if len(given) != len(dice):
        raise illegal("steps.wrong-count", count=len(dice), found=len(given))
    for face, die in zip(given, dice, strict=True):
        if type(face) not in (int, str) or face not in sides(die, edition):
            known = either(dict.fromkeys(sides(die, edition)))
            raise illegal("steps.wrong-face", die=die.label, face=excerpt(face), faces=known)
    return tuple(given)


class DiceNeededError(Exception):
    """The attack cannot go on until the players give this step's faces."""

    def __init__(self, step: Step) -> None:
        super().__init__(step)
        self.step = step


class Cup:
    """Gives each step its faces, and keeps the steps.

    The `given` faces come first, one entry for each step that needs some; where an entry is None,
    and once they run out, the `generator` rolls.
    """

    def __init__(
        self,
        edition: Edition,
        generator: Random | None,
        given: Iterable[Sequence[Face] | None] = (),
    ) -> None:
        self._edition, self._generator = edition, generator
        self.given = list(given)
        self.steps: list[Step] = []
        self._shot = -1

    def next_shot(self, weapon: Weapon) -> None:
        """Start a roll of a weapon."""
        self._shot, self._weapon = self._shot + 1, weapon

    def tell(self, stage: Stage, **facts: Any) -> None:
        """Record a step that needs no dice."""
        self.steps.append(self._step(stage, facts))

    def add(self, **facts: Any) -> None:
        """Record what followed from the last step's faces."""
        self.steps[-1] = evolve(self.steps[-1], **facts)

    def roll(self, stage: Stage, dice: Sequence[Die], **facts: Any) -> tuple[Any, ...]:
        """The faces of some dice. With no dice there is no step."""
        if not dice:
            return ()
        facts["dice"] = tuple(dice)
        if (given := self._next_given(stage, facts)) is not None:
            fell = checked_faces(given, dice, self._edition)
        elif generator := self._generator:
            fell = tuple(generator.choice(sides(die, self._edition)) for die in dice)
        self.tell(stage, faces=fell, **facts)
        return fell

    def pick(self, stage: Stage, options: Sequence[int], **facts: Any) -> int:
        """A player's choice; left to the generator, or with no other, the first option."""
        facts["options"] = tuple(options)
        given = self._next_given(stage, facts) if len(options) > 1 else None
        if given is not None and not (len(given) == 1 and given[0] in options):
            raise illegal("steps.wrong-pick", options=either(options))
        choice = int(given[0]) if given else options[0]
        self.tell(stage, faces=(choice,), **facts)
        return choice

    def _next_given(self, stage: Stage, facts: dict[str, Any]) -> Sequence[Face] | None:
        given = self.given.pop(0) if self.given else None
        if given is None and self._generator is None:
            raise DiceNeededError(self._step(stage, facts))
        return given

    def _step(self, stage: Stage, facts: dict[str, Any]) -> Step:
        return Step(stage=stage, shot=self._shot, weapon=self._weapon, **facts)
