"""Knowing an item of equipment by any of its many spellings."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from mechconvert.classic.design import Item, Mount, Part
from mechconvert.classic.tables import known_equipment
from mechconvert.core.messages import Message, has_message, message
from mechconvert.core.names import slug, squeezed
from mechconvert.core.text import excerpt

_LONGEST_SPELLING = 200
_MARK = re.compile(
    r"""\s*(?:
        \((?P<mount>r|rear|t|st|pt)\)
      | \((?:omnipod|armored|split|fl|fr|rl|rr|[\d.]+\ ?(?:tons?|m))\)
      | :(?:omni|size:[\d.]+|shots\d+\#|\d+)
    )$""",
    re.IGNORECASE | re.VERBOSE,
)
# The forms of an item that have no entry of their own. "Improved" goes last: many do have one.
_FORMS = (
    re.compile("prototype|primitive|caseless|recovered|thb$"),
    re.compile("improved"),
)
_ONE_SHOT = re.compile("^i?os|i?os$|(?:improved)?oneshot")
_TECH_BASE = re.compile("^innersphere|innersphere$|(?:is|cl)$")
_MOUNTS = {
    "r": Mount.REAR,
    "rear": Mount.REAR,
    "t": Mount.TURRET,
    "st": Mount.SPONSON,
    "pt": Mount.SPONSON,
}


class Gear(NamedTuple):
    """What one spelling means. With no `slots`, a run of slots is one item."""

    name: str
    slots: int = 0
    mount: Mount = Mount.PLAIN
    one_shot: bool = False
    known: bool = True
    spelt: str = ""

    def at(self, part: Part, pieces: int = 1) -> Item:
        """Some of it, in a place."""
        return Item(self.name, part, pieces, self.mount, self.one_shot, self.known, self.spelt)


def known_names() -> list[str]:
    """Every item in our table."""
    return list(known_equipment().items)


@lru_cache(maxsize=1024)
def item_label(name: str) -> Message:
    """An item's name in the reader's language. One that we do not know keeps its file's."""
    key = f"classic-items.{slug(name)}"
    return message(key) if has_message(key) else message("core.as-is", text=name)


@lru_cache(maxsize=8192)
def identify(spelling: str) -> Gear | None:
    """The gear that a file means; nothing for ammunition and what a unit is built of."""
    name, mount = spelling[:_LONGEST_SPELLING].strip(), Mount.PLAIN
    while mark := _MARK.search(name):
        name = name[: mark.start()]
        mount = _MOUNTS.get((mark["mount"] or "").lower(), mount)
    key = squeezed(name)
    gear = _listed(key)
    if gear is None and (not key or _construction().search(key)):
        return None
    gear = gear or _other_form(key, excerpt(name)) or Gear(excerpt(name), known=False)
    return gear._replace(mount=mount)


def _listed(key: str) -> Gear | None:
    for bare, is_clan in _without_tech_base(key):
        for plain in (bare, bare.removesuffix("os"), _ONE_SHOT.sub("", bare)):
            if known := _spellings().get(plain):
                item = known_equipment().items[known]
                size = item.clan_slots if is_clan and item.clan_slots is not None else item.slots
                return Gear(known, size, one_shot=plain != bare)
    return None


def _other_form(key: str, spelt: str) -> Gear | None:
    """An item by a name that follows a pattern, such as "ISUltraAC5Prototype"."""
    key = _TECH_BASE.sub("", key).replace("autocannon", "ac")
    if gear := _listed(key):
        return gear
    # The Clans' prototypes were as large as the Inner Sphere's weapons.
    is_prototype = "prototype" in key
    for form in _FORMS:
        key = form.sub("", key)
        if gear := _listed(key):
            slots = known_equipment().items[gear.name].slots if is_prototype else gear.slots
            return gear._replace(slots=slots, spelt=spelt)
    return None


def _without_tech_base(key: str) -> list[tuple[str, bool]]:
    """A bare name is Inner Sphere. It is tried first, because "Claw" is no Clan "aw"."""
    stripped = [(key.removeprefix(mark), mark != "is") for mark in ("is", "clan", "cl")]
    return [(key, False), *stripped, (key.removesuffix("clan"), True)]


@cache
def _spellings() -> Mapping[str, str]:
    return {
        squeezed(spelling): name
        for name, entry in known_equipment().items.items()
        for spelling in (name, *entry.also)
    }


@cache
def _construction() -> re.Pattern[str]:
    return re.compile("|".join(known_equipment().construction))
