"""The words that players write in lists, in every language at once."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from mechconvert.army.scenarios import Scenario, Side
from mechconvert.core.messages import languages, table
from mechconvert.core.names import fold

LONGEST_PHRASE = 4
_LONGEST_TEXT = 200
# Each line is asked about many times, and an event's lists repeat the same few lines.
_folded = lru_cache(maxsize=8192)(fold)


@cache
def _phrases(group: str) -> Mapping[str, str]:
    return {
        fold(phrase): key
        for lang in languages()
        for key, phrases in table("army_words", lang)[group].items()
        for phrase in phrases.split(",")
    }


@cache
def _first_words(group: str) -> frozenset[str]:
    return frozenset(phrase.partition(" ")[0] for phrase in _phrases(group))


def meaning(group: str, text: str) -> str | None:
    """What a text means in a group of army_words.toml: "Jugador" is the field "player"."""
    return _phrases(group).get(_folded(text)) if len(text) <= _LONGEST_TEXT else None


def leading(group: str, words: Sequence[str]) -> tuple[str | None, int]:
    """The meaning of the longest phrase that starts some folded words, and its length."""
    phrases = _phrases(group)
    for length in range(min(LONGEST_PHRASE, len(words)), 0, -1):
        if key := phrases.get(" ".join(words[:length])):
            return key, length
    return None, 0


def holds(group: str, text: str, key: str | None = None) -> bool:
    """Whether a phrase of a group, or of one `key` of it, stands anywhere in a text."""
    words = fold(text).split()
    starts = (at for at, word in enumerate(words) if word in _first_words(group))
    found = (leading(group, words[at : at + LONGEST_PHRASE])[0] for at in starts)
    return any(each and key in (None, each) for each in found)


@lru_cache(maxsize=4096)
def is_heading(text: str) -> bool:
    """Whether a text heads one part of a list: "Vehicles", "Lista de mechs", "Fire Lance"."""
    words = [word for word in fold(text[:100]).split() if not meaning("small", word)]
    if 0 < len(words) <= 3 and any(meaning("line", words[at]) == "group" for at in (0, -1)):
        return True
    kinds = [meaning("line", word) for word in words if not word.isdigit()]
    return "heading" in kinds and set(kinds) <= {"heading", "weight"} and not words[0].isdigit()


def is_list_word(text: str) -> bool:
    """Whether a label such as "Mechs" or "Squad A" belongs to a list, and so is nobody's name."""
    return any(
        holds(group, text) for group in ("field", "line", "mark", "side", "scenario", "change")
    )


class Role(NamedTuple):
    """The scenario and the side that a text names, and its other words."""

    scenario: Scenario | None
    side: Side | None
    rest: tuple[str, ...]

    @property
    def is_all(self) -> bool:
        """Whether the text names a scenario or a side, and nothing else."""
        return bool(self.scenario or self.side) and not self.rest


@lru_cache(maxsize=4096)
def role_in(text: str) -> Role:
    """Read "Asalto al convoy (defensor)", or a file's name such as "ana-vip-attacker"."""
    words = fold(text[:200]).split()
    scenario, side = None, None
    rest: list[str] = []
    while words:
        key, length = leading("scenario", words)
        if key and scenario is None:
            scenario = Scenario(key)
        elif scenario and key == scenario and side is None and not rest and len(words) == length:
            side = scenario.namesake  # "Oleada Metálica (oleada)".
        elif side is None and (key := meaning("side", words[0])):
            side, length = Side(key), 1
        elif words[0].isdigit() and meaning("measure", "".join(words[1:2])) == "price":
            length = 2  # "Convoy, defender (300 pts)": the cap follows from the side.
        else:
            length = 1
            rest += [] if meaning("small", words[0]) else [words[0]]
        words = words[length:]
    return Role(scenario, side, tuple(rest))
