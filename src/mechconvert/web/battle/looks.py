"""What the battle's templates draw with: the sheets' own dice, icons and measuring strip."""

from collections import Counter
from collections.abc import Iterator, Sequence

from mechconvert.api.odds.wording import percent
from mechconvert.battle import Figure, Objective, Track, WeaponState
from mechconvert.battle.corrections import most
from mechconvert.battle.standing import Standing
from mechconvert.battle.sums import DAMAGE_STAGES, GUARD_STAGES
from mechconvert.combat import HouseRule, Step, defending_pace
from mechconvert.combat.steps import Face, sides
from mechconvert.core.messages import Message
from mechconvert.sheets.dice_looks import DIE_COLOURS, pips
from mechconvert.sheets.record.stretches import STEP_CM, STRIP_CM, picture_at
from mechconvert.sheets.record.weapons import weapon_icon
from mechconvert.units import Die, Edition, Pace, moves

__all__ = [
    "DAMAGE_STAGES",
    "DIE_COLOURS",
    "GUARD_STAGES",
    "Die",
    "Figure",
    "HouseRule",
    "Objective",
    "Standing",
    "Track",
    "WeaponState",
    "defending_pace",
    "most",
    "moves",
    "percent",
    "pips",
    "weapon_icon",
]


def pace_icon(pace: Pace) -> str:
    """A pace's picture."""
    return "masc" if pace.startswith("masc") else pace.value


def kinds_of_face(die: Die, edition: Edition) -> list[Face]:
    """Each thing that a die can show, once."""
    faces = list(dict.fromkeys(sides(die, edition)))
    return sorted(faces) if isinstance(faces[0], int) else faces


def ordinary_numbers(die: Die, face: Face, edition: Edition) -> str:
    """The numbers of an ordinary die that give a face, as in the printed table."""
    numbers = [at for at, each in enumerate(sides(die, edition), 1) if each == face]
    is_run = len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1
    return f"{numbers[0]}-{numbers[-1]}" if is_run else ", ".join(map(str, numbers))


def unmarked(sentence: Message) -> object:
    """A sentence without its house-rule mark, for a screen that marks several at once."""
    return sentence.values["text"] if sentence.key == "house.marked" else sentence


def strip_pictures(from_cm: int, to_cm: int) -> list[tuple[str, str]]:
    """Each picture and shade of the measuring strip between two distances, as far as it goes."""
    starts = range(from_cm - from_cm % STEP_CM, min(to_cm, STRIP_CM), STEP_CM)
    return [(picture_at(cm), "strong" if cm // STEP_CM % 2 else "pale") for cm in starts]


def damage_dice(steps: Sequence[Step], due: Step | None) -> Iterator[tuple[Face, str]]:
    """A shot's damage dice: each face, and whether it is to roll "again", is "new" or "dropped"."""
    rolls = [step for step in steps if step.stage in DAMAGE_STAGES]
    replaced = Counter(rolls[1].removed if rolls[1:] else ())
    again = Counter(due.removed if due and due.stage in DAMAGE_STAGES else ())
    dropped = Counter(
        face for step in steps if step.stage in ("hidden", "cover") for face in step.removed
    )
    for number, step in enumerate(rolls):
        for face in step.faces:
            if not number and replaced[face]:
                replaced[face] -= 1
                continue
            marks = again if again[face] else dropped
            mark = "again" if again[face] else "dropped" if dropped[face] else ""
            marks[face] -= bool(mark)
            yield face, mark or ("new" if number else "")
