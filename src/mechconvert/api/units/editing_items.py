"""The weapons and equipment of a classic paper sheet, found by their names in any language."""

from collections.abc import Mapping
from functools import cache

from attrs import frozen

from mechconvert.classic.equipment import identify, item_label
from mechconvert.classic.tables import known_equipment
from mechconvert.core.game_numbers import game_numbers
from mechconvert.core.messages import Message, languages
from mechconvert.core.names import close_names, fold

_MOST_FOUND = 40


@frozen
class _Common:
    groups: Mapping[str, tuple[str, ...]]
    words: Mapping[str, str]


@frozen
class ClassicItem:
    """An item, by the `name` that a statistics file gives it."""

    name: str

    @property
    def label(self) -> Message:
        """Its name in the reader's language."""
        return item_label(self.name)


def common_items() -> dict[str, list[ClassicItem]]:
    """What most sheets have, by kind."""
    return {group: list(map(ClassicItem, names)) for group, names in _common().groups.items()}


def find_items(typed: str) -> list[ClassicItem]:
    """The items that have all these words or their starts, the common first; else those close."""
    wanted, words = fold(typed).split(), _words()
    spelt = gear.name if (gear := identify(typed)) and gear.known else None

    def fits(word: str, own: str) -> bool:
        return own == word if word.isdecimal() else own.startswith(word)

    names = [it for it, own in words.items() if all(any(fits(a, b) for b in own) for a in wanted)]
    if not (names or spelt):
        by_label = {item_label(it).text(lang): it for it in words for lang in languages()}
        names = [by_label[label] for label in close_names(typed, by_label)]
    found = dict.fromkeys(filter(None, (spelt, *names)))
    return list(map(ClassicItem, found))[:_MOST_FOUND]


def _common() -> _Common:
    return game_numbers("classic/common_items", _Common)


@cache
def _words() -> dict[str, frozenset[str]]:
    """The words that find each item, the common ones first."""
    common, items, found = _common(), known_equipment().items, {}
    for name in dict.fromkeys((*(it for each in common.groups.values() for it in each), *items)):
        labels = (item_label(name).text(lang) for lang in languages())
        others = (common.words.get(word, "") for word in fold(name).split())
        found[name] = frozenset(fold(" ".join((name, *labels, *others))).split())
    return {name: words for name, words in found.items() if identify(name)}
