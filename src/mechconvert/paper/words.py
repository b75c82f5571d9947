"""The game's names and terms as messages."""

from functools import cache
from typing import Any

from attrs import Attribute

from mechconvert.core.checks import InvalidValueError
from mechconvert.core.messages import ENGLISH, Message, message, table
from mechconvert.core.names import slug
from mechconvert.core.text import one_line
from mechconvert.paper.radar import RANGES, Space

LONGEST_NAME = 30


def named(name: str) -> Message:
    """A name from the catalog: translated if it is one of ours, else as its author wrote it."""
    if table("paper-names", ENGLISH).get(slug(name)) == name:
        return message(f"paper-names.{slug(name)}")
    return message("core.as-is", text=one_line(name))


@cache
def term(kind: str, value: str) -> Message:
    """One form of a term: `term("of-location", Location.TORSO)`."""
    return message(f"paper.{kind}.{value}")


def penalty_text(penalty: int) -> Message:
    """What a weight penalty does, in a few words."""
    return message("paper.penalty", penalty=penalty) if penalty else message("paper.no-penalty")


def fits_a_card(_: object, attribute: "Attribute[Any]", name: str) -> None:
    """The name has a letter or a digit, and is short enough to be printed legibly."""
    if len(name) > LONGEST_NAME or not slug(name):
        raise InvalidValueError.at((attribute.name,), "paper.bad-name", most=LONGEST_NAME)


@cache
def space_name(space: Space) -> Message:
    """A space of the radar in words: "medium range, sector 2 (left)"."""
    ring, side = term("at-range", RANGES[space.ring]), space.side.label
    return message("paper.space", range=ring, sector=space.sector, side=side)
