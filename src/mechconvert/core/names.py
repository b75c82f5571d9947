"""Matching names as people type them, and suggesting without guessing."""

import re
import unicodedata
from collections.abc import Iterable

from mechconvert.core.limits import NAME_LENGTH
from mechconvert.core.messages import Message, either, languages, message

_WORDS = re.compile(r"[^\W_]+")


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

    def likeness(text: str) -> float:
        matcher.set_seq1(text)
        return matcher.ratio() if matcher.quick_ratio() >= 0.7 else 0.0

    scored = []
    for name in dict.fromkeys(names):
        folded = fold(name)
        words = folded.split()
        # A misspelt "Centurion" is as close to "Centurion Gladiator" as to "Centurion".
        parts = {" ".join(words[at : at + word_count]) for at in range(len(words))}
        score = max([likeness(folded), *(0.95 * likeness(part) for part in parts)])
        if f" {wanted}" in f" {folded}" or f"{wanted} ".startswith(f"{folded} "):
            score = max(score, 0.8)
        if score >= 0.7:
            scored.append((-score, name))
    return [name for _, name in sorted(scored)[:most]]


def hint(typed: str, names: Iterable[str], otherwise: Message | None = None) -> Message:
    """ "Did you mean…?" where names are close; else `otherwise`, or all the choices."""
    choices = list(names)
    if close := close_names(typed, choices):
        return message("core.did-you-mean", names=either(close))
    return otherwise or message("core.choose-from", names=either(choices))
