"""Kinds of option value whose errors a player can read."""

from collections.abc import Iterable
from typing import Any

import click

from mechconvert.cli.language import language, words
from mechconvert.core.messages import has_message, message
from mechconvert.core.names import hint, is_called, squeezed
from mechconvert.core.text import excerpt, whole_number


class _Integer(click.ParamType[int]):
    """A whole number whose limits, if it has any, are the request's to check."""

    name = "integer"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        try:
            return int(value)
        except ValueError:
            self.fail(words("cli.not-whole", value=excerpt(value)), param, ctx)


INTEGER = _Integer()


class Whole(click.ParamType[int]):
    """A whole number within limits."""

    name = "n"

    def __init__(self, low: int, high: int) -> None:
        self._low, self._high = low, high

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> int:
        number = whole_number(str(value))
        if number is None or not self._low <= number <= self._high:
            limits = {"low": self._low, "high": self._high}
            self.fail(words("cli.bad-whole", value=excerpt(value), **limits), param, ctx)
        return number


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
