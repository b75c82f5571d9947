"""Kinds of option value whose errors a player can read."""

import re
from collections.abc import Iterable
from typing import Any

import click

from mechconvert.cli.language import language, words
from mechconvert.core.messages import has_message, message
from mechconvert.core.names import hint, is_called, squeezed
from mechconvert.core.text import excerpt, plain

WHOLE_NUMBER = re.compile(r"[+-]?\d{1,9}", re.ASCII)


class Whole(click.ParamType[int]):
    """A whole number within limits."""

    name = "n"

    def __init__(self, low: int, high: int) -> None:
        self._low, self._high = low, high

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> int:
        text = plain(str(value)).strip()
        if not WHOLE_NUMBER.fullmatch(text) or not self._low <= int(text) <= self._high:
            limits = {"low": self._low, "high": self._high}
            self.fail(words("cli.bad-whole", value=excerpt(value), **limits), param, ctx)
        return int(text)


class Term(click.Choice[str]):
    """A member of one of the game's enums, by its id or by its name in any language."""

    def __init__(self, members: Iterable[Any]) -> None:
        self._members = list(members)
        super().__init__([member.value for member in self._members], case_sensitive=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        for member in self._members:
            if squeezed(value) == squeezed(member.value):
                return member
        for member in self._members:
            also = f"terms.also.{member.value}"
            if is_called(member.label, value) or (
                has_message(also) and is_called(message(also), value)
            ):
                return member
        advice = hint(value, [member.label.text(language()) for member in self._members])
        raise click.BadParameter(words("core.unknown-value", value=excerpt(value), hint=advice))
