"""What stands beside a unit's name: a count, a price, VIP, squad, leader and pilot."""

import re
from collections.abc import Sequence
from typing import Any

from mechconvert.army.formats.words import LONGEST_PHRASE, leading, meaning
from mechconvert.core.names import fold
from mechconvert.units import Rank

# The values of an `Entry`'s fields, by name.
Details = dict[str, Any]

_TOKEN = re.compile(
    r"[x×*] ?\d+(?![\w-])|\d+[x×](?!\w)"  # A count.
    r"|\d+(?=p[a-z]{0,5}\b)"  # The number in "60pts".
    r"|[,;:=@|]|\.{2,}|[-–—](?=\d)"
    r"|(?:(?!\.\.|[×*]\d)[^\s,;:=@|])+",
    re.IGNORECASE,
)
_TIMES = re.compile(r"[x×*] ?(\d{1,18})|(\d{1,18})[x×]", re.IGNORECASE)
_NUMBER = re.compile(r"(\d{1,18})\.?")


def tokens(text: str) -> list[re.Match[str]]:
    """The words, numbers and punctuation of a text."""
    return list(_TOKEN.finditer(text))


def merged(details: Details, more: Details) -> Details | None:
    """Two sets of details as one, unless they contradict each other."""
    both = dict(details)
    for key, value in more.items():
        if key == "prices":
            both[key] = (*both.get(key, ()), *value)
        elif both.get(key) in (None, "", value):
            both[key] = value
        elif value != "":
            return None
    return both


def read_details(words: Sequence[str], *, bracketed: bool = False) -> Details | None:
    """The details that some tokens spell, or None unless every token is understood."""
    details: Details | None = {}
    # After "squad" or "pilot", the words that mean nothing else are its name.
    naming: str | None = None
    names: dict[str | None, list[str]] = {}
    at = 0
    while at < len(words) and details is not None:
        labels_squad = naming == "squad" and naming not in names
        found, length = _detail(words[at : at + LONGEST_PHRASE])
        if not fold(words[at]):
            naming = naming if words[at] == ":" else None
        elif found is None or (labels_squad and length == 1 and "prices" in found):
            if naming is None and not bracketed:
                return None
            names.setdefault(naming, []).append(words[at])
        else:
            details = merged(details, found)
            naming = _named_next(found, naming)
        at += max(length, 1)
    if details is None:
        return None
    if None in names:
        # "(Ana, captain)": the stray word can only be the pilot.
        if "pilot" in names or not details.keys() & {"rank", "battles", "pilot"}:
            return None
        names["pilot"] = names.pop(None)
    return details | {str(key): " ".join(name).strip("\"'“”«»‘’") for key, name in names.items()}


def _named_next(found: Details, naming: str | None) -> str | None:
    if "squad" in found:
        return "squad"
    if found.keys() & {"pilot", "rank", "leader"}:
        return "pilot"
    return None if found else naming


def _detail(words: Sequence[str]) -> tuple[Details | None, int]:
    """The one mark that starts some tokens, and how many of them it takes."""
    folded = [fold(word) for word in words]
    if times := _TIMES.fullmatch(words[0]):
        has_noun = len(words) > 1 and meaning("measure", words[1]) == "count"
        return {"count": int(times[1] or times[2])}, 1 + has_noun
    if number := _NUMBER.fullmatch(words[0]):
        measure = meaning("measure", words[1]) if len(words) > 1 else None
        found = _measured(int(number[1]), measure)
        return found, 2 if measure and found is not None else 1
    # "Cap." with its stop is a captain; "cap" without one is a limit of points.
    if rank := meaning("rank", words[0]) or (
        words[0].endswith(".") and meaning("short-rank", words[0])
    ):
        return {"rank": Rank(rank)}, 1
    key, length = leading("mark", folded)
    if key is None:
        return None, 1
    return ({} if key == "filler" else {key: "" if key in ("squad", "pilot") else True}), length


def _measured(number: int, measure: str | None) -> Details | None:
    if measure == "tons":
        return {}
    if measure == "actions":
        return next(({"rank": rank} for rank in Rank if rank.actions == number), None)
    return {measure: number} if measure in ("count", "battles") else {"prices": (number,)}


def details_in(text: str, *, bracketed: bool = False) -> Details | None:
    """The details of a text that holds nothing else."""
    return read_details([token[0] for token in tokens(text)], bracketed=bracketed)
