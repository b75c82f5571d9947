"""Whether some words that were not counted speak of a unit, a count or a change."""

import re
from collections.abc import Mapping
from functools import cached_property

from mechconvert.army.formats.words import LONGEST_PHRASE, leading, meaning
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.names import fold

_WORD = re.compile(r"[^\W_]+")
_ADDRESS = re.compile(r"(?<!\S)\S{1,64}@\S+|https?://\S+")
_TIMES = re.compile(
    r"(?<![\w.,])(?:\d{1,2} ?[x×](?! ?\d|[a-z])|(?<!\d )[x×] ?\d{1,2}(?![\w.,]?\w))", re.IGNORECASE
)
_LONGEST_NAME = 5
# A shorter word is one slip away from too many ordinary ones.
_SHORTEST_MISSPELT = 7


class Mentions:
    """Finds units' names in running text: whole, by their first word, plural or a letter out."""

    def __init__(self, finder: UnitFinder, approved: tuple[str, ...] = ()) -> None:
        self._finder, self._approved = finder, approved

    def unit_in(self, text: str, *, classic: bool = True) -> str | None:
        """The first unit that a text names. A `classic` one counts if it is written as a name."""
        typed = _WORD.findall(_ADDRESS.sub(" ", text))
        words = [word.lower() if word.isascii() else fold(word) for word in typed]
        for at, word in enumerate(words):
            if not typed[at][0].isupper() and word[:3] not in self._starts:
                continue
            for end in range(min(at + _LONGEST_NAME, len(words)), at, -1):
                name = " ".join(words[at:end])
                forms = (name, name.removesuffix("s"), name.removesuffix("es"))
                if found := next(filter(None, map(self._names.get, forms)), None):
                    return found
                is_name = classic and typed[at][0].isupper() and len(name) > 3
                if is_name and not _is_everyday(name) and not self._chassis.isdisjoint(forms[:2]):
                    return " ".join(typed[at:end])
            if len(word) >= _SHORTEST_MISSPELT and typed[at][0].isupper():
                for form in _less_a_letter(word):
                    if found := self._misspelt.get(form):
                        return found
        return None

    def starts_with_unit(self, text: str) -> str | None:
        """The unit whose name opens a text."""
        words = fold(text[:100]).split()[:_LONGEST_NAME]
        names = (" ".join(words[:end]) for end in range(len(words), 0, -1))
        return next(filter(None, map(self._names.get, names)), None)

    def may_open_a_name(self, text: str) -> bool:
        """Whether a name in the catalog starts with these words, as "JES II" does with "Jes"."""
        return any(name.startswith(f"{fold(text)} ") for name in self._names)

    @cached_property
    def _names(self) -> Mapping[str, str]:
        whole = {fold(name): name for name in (*self._finder.catalog.names, *self._approved)}
        names = {}
        for folded, name in whole.items():
            first, *rest = folded.split() or [""]
            if len(first) > 3 and not _is_everyday(first):
                names[first] = name.split()[0]
            if rest:
                names[f"{first} {rest[0]}"] = names[folded.replace(" ", "")] = name
        return names | whole

    @cached_property
    def _starts(self) -> frozenset[str]:
        """The first letters of every name, which rule out most words at once."""
        return frozenset(name.partition(" ")[0][:3] for name in self._names)

    @cached_property
    def _misspelt(self) -> Mapping[str, str]:
        return {form: name for key, name in self._names.items() for form in _less_a_letter(key)}

    @cached_property
    def _chassis(self) -> frozenset[str]:
        return self._finder.classic_chassis()


def _is_everyday(word: str) -> bool:
    return any(meaning(group, word) for group in ("everyday", "prose", "line", "side", "rank"))


def _less_a_letter(word: str) -> list[str]:
    return [word, *(word[:at] + word[at + 1 :] for at in range(len(word)))]


def gives_count(text: str) -> bool:
    """Whether a text is like "x2", "two of them" or "que sean 3"."""
    if _TIMES.search(_ADDRESS.sub(" ", text)):
        return True
    words = fold(text).split()
    for at, word in enumerate(words):
        number = word if word.isdigit() and len(word) < 3 else leading("number", [word])[0]
        if number is None:
            continue
        if leading("counting", words[at + 1 : at + 1 + LONGEST_PHRASE])[0] == "after":
            return True
        before = (" ".join(words[max(0, at - length) : at]) for length in (1, 2))
        if number != "1" and any(meaning("counting", each) == "before" for each in before):
            return True
    return False
