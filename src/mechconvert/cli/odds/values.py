"""Option values as players type them: "12,5 cm", "Parcial", "behind"."""

import re
from collections.abc import Mapping
from enum import StrEnum

import click
from click.shell_completion import CompletionItem

from mechconvert.cli.language import language, words
from mechconvert.cli.values import Whole
from mechconvert.core.messages import languages, table
from mechconvert.core.names import hint, slug
from mechconvert.core.text import excerpt, plain, whole_number

_DISTANCE = re.compile(r"(\d{1,9}(?:[.,]\d{1,9})?)\s*(?:cms?)?", re.ASCII | re.IGNORECASE)


class Distance(click.ParamType[float]):
    """Centimetres, with a decimal point or comma."""

    name = "cm"

    def __init__(self, most: int) -> None:
        self._most = most

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        found = _DISTANCE.fullmatch(plain(str(value)).strip())
        if not found or (cm := float(found[1].replace(",", "."))) > self._most:
            self.fail(words("odds.bad.range", value=excerpt(value), most=self._most), param, ctx)
        return cm


class Word(click.ParamType[StrEnum | int]):
    """One of some choices, by its id or by a word for it in any language; or else a `number`.

    The words are the `[word.<kind>]` table of the odds messages.
    """

    name = "word"

    def __init__(self, choices: type[StrEnum], number: Whole | None = None) -> None:
        self._choices, self._number = choices, number

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> StrEnum | int:
        text = plain(str(value)).strip()
        if self._number and whole_number(text) is not None:
            return self._number.convert(text, param, ctx)
        known = {choice.value: choice for choice in self._choices}
        if slug(text) not in known:
            known |= {
                slug(word): self._choices(choice)
                for lang in languages()
                for choice, word in self._words(lang).items()
            }
        if slug(text) not in known:
            advice = hint(text, self._words(language()).values())
            self.fail(words("core.unknown-value", value=excerpt(value), hint=advice), param, ctx)
        return known[slug(text)]

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        return [CompletionItem(each.value) for each in self._choices if each.startswith(incomplete)]

    def _words(self, lang: str) -> Mapping[str, str]:
        return dict(table("odds", lang)["word"][self._choices.__name__.lower()])
