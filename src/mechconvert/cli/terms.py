"""Options whose values are the game's own words."""

from collections.abc import Iterable
from typing import Any

import click

from mechconvert.core.messages import languages
from mechconvert.core.names import squeezed


class Term(click.Choice[str]):
    """A member of one of the game's enums, by its id or by its name in any language."""

    def __init__(self, members: Iterable[Any]) -> None:
        self._members = list(members)
        super().__init__([member.value for member in self._members], case_sensitive=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        for member in self._members:
            names = (member.value, *(member.label.text(lang) for lang in languages()))
            if squeezed(value) in map(squeezed, names):
                return member
        return super().convert(value, param, ctx)
