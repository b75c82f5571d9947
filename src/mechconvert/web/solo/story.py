"""What has happened, in lines with dice to draw."""

from collections.abc import Iterable, Iterator
from typing import cast

from attrs import frozen

from mechconvert.core.messages import Message

_DICE_GO_HERE = "\0"


@frozen
class Told:
    """An event's words before and after its dice. One that `follows` is part of the last turn.

    `actor` is the enemy whose turn it is, by its label.
    """

    before: str
    dice: list[int]
    after: str
    follows: bool
    actor: object


def told(events: Iterable[Message], lang: str) -> Iterator[Told]:
    """Each event, ready to show."""
    actor = None
    for event in events:
        words = Message(event.key, {**event.values, "dice": _DICE_GO_HERE}).text(lang)
        follows = words.startswith(" ")
        actor = actor if follows else event.values.get("foe")
        before, _, after = words.partition(_DICE_GO_HERE)
        dice = cast("list[int]", event.values.get("dice", []))
        yield Told(before.strip(), dice, after.removeprefix("."), follows, actor)
