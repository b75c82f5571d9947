"""Rolling the game's own dice, for a family that plays from paper."""

from collections.abc import Iterator
from random import Random

from attrs import field, frozen

from mechconvert.api.blocks import Block, Line
from mechconvert.api.choices import each_of
from mechconvert.api.results import Result
from mechconvert.core.checks import InvalidValueError, sized
from mechconvert.core.edition import DEFAULT_EDITION, Edition
from mechconvert.core.messages import ENGLISH, Message, message
from mechconvert.units.rulebook import faces, symbols
from mechconvert.units.terms import Die

MOST_IN_A_TRAY = 60
SYMBOL_DICE = (Die.LOCATION, Die.SIDE, Die.CRITICAL)


@frozen(kw_only=True)
class DiceRequest:
    """Some dice and a seed. `again` has the places, from 0, of those that were re-rolled since."""

    dice: tuple[Die, ...] = field(validator=[each_of(Die), sized(0, MOST_IN_A_TRAY)])
    seed: int
    again: tuple[int, ...] = field(default=(), validator=sized(0, MOST_IN_A_TRAY))
    edition: Edition = field(default=DEFAULT_EDITION, converter=Edition)

    def __attrs_post_init__(self) -> None:
        for place in (place for place in self.again if not 0 <= place < len(self.dice)):
            limits = {"low": 0, "high": len(self.dice) - 1}
            raise InvalidValueError.at(("again",), "core.out-of-range", value=place, **limits)


@frozen
class RolledDie:
    """A die, and the number or the symbol that it shows."""

    die: Die
    face: int | str

    @property
    def label(self) -> Message:
        """The die and its face, in words."""
        face = self.face if isinstance(self.face, int) else message(f"terms.symbol.{self.face}")
        return message("dice.face", die=self.die.label, face=face)


@frozen
class RolledDice(Result):
    """The dice as they lie."""

    dice: tuple[RolledDie, ...]
    edition: Edition

    @property
    def totals(self) -> dict[Die, int]:
        """What each kind of numbered die adds up to."""
        totals: dict[Die, int] = {}
        for each in self.dice:
            if isinstance(each.face, int):
                totals[each.die] = totals.get(each.die, 0) + each.face
        return totals

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        dice = [{"die": each.die.value, "face": each.face} for each in self.dice]
        return {"edition": self.edition.value, "dice": dice}

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        return (Line(each.label) for each in self.dice)


def roll_dice(request: DiceRequest) -> RolledDice:
    """Roll each die, then once more each of those in `again`."""
    rng = Random(request.seed)

    def roll(die: Die) -> RolledDie:
        sides = symbols(die) if die in SYMBOL_DICE else faces(die, request.edition)
        return RolledDie(die, sides[rng.randrange(len(sides))])

    lying = [roll(die) for die in request.dice]
    for place in request.again:
        lying[place] = roll(request.dice[place])
    return RolledDice(tuple(lying), request.edition)
