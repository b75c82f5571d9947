"""A game's words: enums whose members have a name in every language."""

from enum import StrEnum
from functools import cached_property
from typing import Any, ClassVar

from mechconvert.core.messages import Message, message


class Labelled(StrEnum):
    """`class Kind(Labelled, words="terms.kind.{}")` says where its members' names are."""

    _words: ClassVar[str]

    def __init_subclass__(cls, *, words: str, **others: Any) -> None:
        super().__init_subclass__(**others)
        cls._words = words

    @cached_property
    def label(self) -> Message:
        """Its name, as a player reads it."""
        return message(self._words.format(self.value))
