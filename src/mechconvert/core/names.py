"""Matching names as people type them, and suggesting without guessing."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain

from mechconvert.core.limits import NAME_LENGTH
from mechconvert.core.messages import Message, either, languages, message

_WORDS = re.compile(r"[^\W_]+")
_FEW_NAMES = 400
_SHORTLIST = 60


def fold(name: str) -> str:
    """A name without case, accents or punctuation: "Gùn GN-2O" is "gun gn 2o"."""
    if not name.isascii():
        letters = unicodedata.normalize("NFKD", name)
        name = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(_WORDS.findall(name.casefold()))


def slug(name: str) -> str:
    """A name as an id: "Plasma Sword" is "plasma-sword"."""
    return fold(name).replace(" ", "-")


def squeezed(name: str) -> str:
    """A name without its spaces too: "Mining Mech" and "MiningMech" are one."""
    return fold(name).replace(" ", "")


def is_called(label: Message, typed: str) -> bool:
    """Whether some text is a label, in any of our languages."""
    return any(squeezed(label.text(lang)) == squeezed(typed) for lang in languages())


def has_words(name: str, words: str) -> bool:
    """Whether a name holds every one of some words, in any order."""
    wanted = fold(words).split()
    return bool(wanted) and set(wanted) <= set(fold(name).split())


def close_names(typed: str, names: Iterable[str], most: int = 12) -> list[str]:
    """The names that someone who typed this may have meant, likeliest first."""
    from difflib import SequenceMatcher  # Only a mistake pays for the import.

    wanted = fold(typed[:NAME_LENGTH])
    if not wanted:
        return []
    matcher = SequenceMatcher(b=wanted)
    word_count = len(wanted.split())

    @cache
    def likeness(text: str) -> float:
        matcher.set_seq1(text)
        may_fit = matcher.real_quick_ratio() >= 0.7 and matcher.quick_ratio() >= 0.7
        return matcher.ratio() if may_fit else 0.0

    scored = []
    for name, folded in _index(tuple(names)).likeliest(wanted):
        words = folded.split()
        # A misspelt "Centurion" is as close to "Centurion Gladiator" as to "Centurion".
        parts = {" ".join(words[at : at + word_count]) for at in range(len(words))}
        score = max([likeness(folded), *(0.95 * likeness(part) for part in parts)])
        if f" {wanted}" in f" {folded}" or f"{wanted} ".startswith(f"{folded} "):
            score = max(score, 0.8)
        if score >= 0.7:
            scored.append((-score, name))
    return [name for _, name in sorted(scored)[:most]]


class _Index:
    """Names by their runs of three letters, so that thousands need not be compared one by one."""

    def __init__(self, names: Iterable[str]) -> None:
        # Shortest first: of two names that share as much with a text, the shorter is closer.
        self._names = [(name, fold(name)) for name in sorted(dict.fromkeys(names), key=len)]
        self._holders: dict[str, list[int]] = {}
        if len(self._names) > _FEW_NAMES:
            for at, (_, folded) in enumerate(self._names):
                for run in _runs(folded):
                    self._holders.setdefault(run, []).append(at)

    def likeliest(self, wanted: str) -> list[tuple[str, str]]:
        """The names worth comparing with a folded text, each as written and folded."""
        if not self._holders:
            return self._names
        shared = Counter(chain.from_iterable(self._holders.get(run, ()) for run in _runs(wanted)))
        ranked = sorted(sorted(shared), key=shared.__getitem__, reverse=True)
        return [self._names[at] for at in ranked[:_SHORTLIST]]


_index = lru_cache(maxsize=8)(_Index)


def _runs(folded: str) -> set[str]:
    padded = f"  {folded} "
    return {padded[at : at + 3] for at in range(len(padded) - 2)}


def hint(typed: str, names: Iterable[str], otherwise: Message | None = None) -> Message:
    """ "Did you mean…?" where names are close; else `otherwise`, or all the choices."""
    choices = list(names)
    if close := close_names(typed, choices):
        return message("core.did-you-mean", names=either(close))
    return otherwise or message("core.choose-from", names=either(choices))
