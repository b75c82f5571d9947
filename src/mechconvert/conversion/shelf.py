"""The starter shelf: well-known classic units, found by name with nothing to download."""

from collections.abc import Mapping
from functools import cache

from attrs import evolve, frozen

from mechconvert.classic.design import Design, Title
from mechconvert.classic.library import other_names
from mechconvert.classic.statistics import parse_statistics
from mechconvert.core.data import CATALOG
from mechconvert.core.game_numbers import game_numbers
from mechconvert.core.names import fold, has_words, slug, squeezed
from mechconvert.core.reading.toml import read_toml


@frozen
class _Shelf:
    titles: tuple[tuple[str, str, str], ...]


@cache
def titles() -> tuple[Title, ...]:
    """Every unit on the shelf, by name."""
    listed = (Title(*each) for each in game_numbers("shelf", _Shelf).titles)
    return tuple(sorted(listed, key=lambda title: fold(str(title))))


@cache
def design_of(title: Title) -> Design:
    """The design of one of the `titles`."""
    file = read_toml(CATALOG / "shelf" / f"{slug(str(title))}.toml")
    return evolve(parse_statistics(file), title=title)


def short_names() -> list[str]:
    """What players call the units: each chassis, and each Clan name."""
    return [name for title in titles() for name in (title.chassis, title.clan_name) if name]


def exactly(name: str) -> Title | None:
    """The unit with this name, with or without its model."""
    return _by_name().get(squeezed(name))


def by_whole_name(name: str) -> Title | None:
    """The unit with this name and model."""
    title = exactly(name)
    return title if title and squeezed(name) in other_names(title) else None


def matches(name: str) -> list[Title]:
    """The units that a name may mean. Part of a name must have a word that starts one.

    Otherwise "Prime" or "Tank" in a player's list would be taken for a unit.
    """
    if title := exactly(name):
        return [title]
    words = set(fold(name).split())
    return [it for it, starts in _first_words() if starts & words and has_words(str(it), name)]


@cache
def _by_name() -> Mapping[str, Title]:
    return {
        name: title
        for title in titles()
        for name in other_names(title) | other_names(title._replace(model=""))
    }


@cache
def _first_words() -> list[tuple[Title, set[str]]]:
    return [
        (title, {fold(name).split()[0] for name in (title.chassis, title.clan_name) if name})
        for title in titles()
    ]
