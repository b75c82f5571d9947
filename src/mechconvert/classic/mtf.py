"""MegaMek's .mtf files: mechs."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, lru_cache
from typing import TypeVar

from mechconvert.classic import numbers
from mechconvert.classic.design import Body, Design, Item, Part, Title, armoured_parts
from mechconvert.classic.equipment import identify
from mechconvert.classic.slots import items_in
from mechconvert.core.problems import InputError, Place, problem

T = TypeVar("T")

_SUPER_HEAVY_ABOVE = 100
_HEADINGS = {
    "head": Part.HEAD,
    "center torso": Part.CENTER_TORSO,
    "left torso": Part.LEFT_TORSO,
    "right torso": Part.RIGHT_TORSO,
    "left arm": Part.LEFT_ARM,
    "right arm": Part.RIGHT_ARM,
    "left leg": Part.LEFT_LEG,
    "right leg": Part.RIGHT_LEG,
    "center leg": Part.CENTER_LEG,
    "front left leg": Part.LEFT_ARM,
    "front right leg": Part.RIGHT_ARM,
    "rear left leg": Part.LEFT_LEG,
    "rear right leg": Part.RIGHT_LEG,
}
# A quad's files may use either key for a leg.
_ARMOUR_KEYS = {
    Part.HEAD: ("hd armor",),
    Part.CENTER_TORSO: ("ct armor",),
    Part.LEFT_TORSO: ("lt armor",),
    Part.RIGHT_TORSO: ("rt armor",),
    Part.LEFT_ARM: ("la armor", "fll armor"),
    Part.RIGHT_ARM: ("ra armor", "frl armor"),
    Part.LEFT_LEG: ("ll armor", "rll armor"),
    Part.RIGHT_LEG: ("rl armor", "rrl armor"),
    Part.CENTER_LEG: ("cl armor",),
    Part.CENTER_TORSO_REAR: ("rtc armor",),
    Part.LEFT_TORSO_REAR: ("rtl armor",),
    Part.RIGHT_TORSO_REAR: ("rtr armor",),
}
_JETS = ("Jump Jet", "Improved Jump Jet")
_TITLE_LINE = re.compile(
    r"^[ \t]*(chassis|model|clanname)[ \t]*:(.*)", re.IGNORECASE | re.MULTILINE
)
_KEYED_LINE = re.compile(r"\n([^:\n]*+):([^\n]*+)")
_TITLE_WITHIN = 4000


def title_of(text: str) -> Title | None:
    """The name in a file, without reading the rest."""
    found = _TITLE_LINE.findall(text[:_TITLE_WITHIN]) or _TITLE_LINE.findall(text)
    keyed = {key.lower(): value.strip() for key, value in found}
    if keyed.get("chassis"):
        return Title(keyed["chassis"], keyed.get("model", ""), keyed.get("clanname", ""))
    return _positional_title(text[:_TITLE_WITHIN].split("\n"))


def _positional_title(lines: list[str]) -> Title | None:
    """Older files have a version line, then the bare chassis, then a model that may be blank."""
    lines = [line.strip() for line in lines if not line.lower().startswith(("#", "generator:"))]
    for at, line in enumerate(lines):
        if line.lower().replace(" ", "").startswith("version:"):
            chassis, model = [*lines[at + 1 : at + 3], "", ""][:2]
            return Title(chassis, model) if chassis and ":" not in chassis else None
    return None


@lru_cache(maxsize=1024)
def _key(typed: str) -> str:
    return " ".join(typed.lower().split())


class _File:
    """A file's `key:value` lines, and the slots under each location's heading."""

    def __init__(self, text: str, source: str) -> None:
        self.source = source
        self.values: dict[str, tuple[str, int]] = {}
        self.slots: dict[Part, list[str]] = {}
        self.slotless: list[str] = []
        # Cut at the lines with a colon: key, value, the plain lines below, key, value…
        self._pieces = _KEYED_LINE.split(f"\n{text}")
        filling: list[str] | None = None
        for at in range(1, len(self._pieces), 3):
            typed, value, below = self._pieces[at : at + 3]
            key = _key(typed)
            if key in _HEADINGS:
                filling = self.slots[_HEADINGS[key]] = []
            elif filling is not None and value[:5].lower() == "size:":
                filling.append(f"{typed}:{value}")
            elif key == "nocrit":
                self.slotless.append(value.partition(":")[0])
            elif key != "donor" and not key.startswith("#"):
                self.values[key] = (value, at)
                if not key.endswith(" structure"):  # A FrankenMek has these amid its slots.
                    filling = None
            if filling is not None:
                slots = filter(None, map(str.strip, below.split("\n")))
                filling += (it for it in slots if it[0] != "#") if "#" in below else slots

    def text(self, key: str) -> str:
        return self.values.get(key, ("", 0))[0].strip()

    def place(self, key: str) -> Place:
        at = self.values[key][1]
        return Place(self.source, "".join(self._pieces[:at]).count("\n") + at // 3 + 1, key)

    def figure(self, key: str, read: Callable[[str], T]) -> T:
        if key not in self.values:
            raise InputError(problem("classic.missing-line", Place(self.source), key=f"{key}:"))
        try:
            return read(self.text(key))
        except numbers.BadNumberError as error:
            raise error.at(self.place(key)) from None


def parse_mtf(text: str, source: str) -> Design:
    """The mech in a file. Its weapons come from the slots: the list of weapons is a summary."""
    file = _File(text, source)
    if chassis := file.text("chassis"):
        title: Title | None = Title(chassis, file.text("model"), file.text("clanname"))
    else:
        title = title_of(text)
    if title is None:
        raise InputError(problem("classic.not-mtf", Place(source)))
    body = file.figure("config", _body)
    tons = file.figure("mass", numbers.mech_tons)
    equipment = _equipment(file, body, tons)
    return Design(
        title=title,
        body=body,
        tons=tons,
        walk_mp=file.figure("walk mp", numbers.movement_points),
        jump_mp=_jump_mp(file, equipment),
        heat_sunk=_heat_sunk(file, equipment),
        armour={part: _armour(file, part) for part in armoured_parts(body)},
        equipment=equipment,
    )


def _body(config: str) -> Body:
    config = config.lower()
    return Body.QUAD if "quad" in config else Body.TRIPOD if "tripod" in config else Body.BIPED


def _armour(file: _File, part: Part) -> int:
    keys = _ARMOUR_KEYS[part]
    key = keys[-1] if keys[-1] in file.values else keys[0]
    return file.figure(key, _points)


@lru_cache(maxsize=1024)
def _points(text: str) -> int:
    """Patchwork names the kind of armour before the points."""
    return numbers.armour_points(text.rpartition(":")[2])


@cache
def _slot_counts(body: Body) -> dict[Part, int]:
    """Files pad a head or a leg to 12 lines, and what stands past its own size means nothing."""
    large = ("torso",) if body is Body.QUAD else ("torso", "arm")
    parts = (part for part in armoured_parts(body) if not part.endswith("rear"))
    return {part: 12 if part.endswith(large) else 6 for part in parts}


def _equipment(file: _File, body: Body, tons: Fraction) -> tuple[Item, ...]:
    slots = {}
    for part, count in _slot_counts(body).items():
        if not file.slots.get(part):
            heading = next(name for name, its in _HEADINGS.items() if its is part).title()
            raise InputError(problem("classic.missing-slots", Place(file.source), heading=heading))
        slots[part] = file.slots[part][:count]
    items = items_in(slots, super_heavy=tons > _SUPER_HEAVY_ABOVE)
    return (*items, *_slotless(file, {item.name for item in items}))


def _slotless(file: _File, found: set[str]) -> Iterator[Item]:
    kinds = (file.text("armor").partition("(")[0], file.text("cockpit"))
    named = [gear for gear in map(identify, kinds) if gear and gear.known]
    for gear in (*named, *map(identify, file.slotless[: numbers.MOST_ITEMS])):
        if gear and gear.name not in found:
            yield gear.at(Part.CENTER_TORSO)


def _pieces(equipment: tuple[Item, ...], *names: str) -> int:
    return sum(item.pieces for item in equipment if item.name in names)


def _jump_mp(file: _File, equipment: tuple[Item, ...]) -> int:
    written = file.figure("jump mp", numbers.movement_points) if "jump mp" in file.values else 0
    # Some files count underwater movement, or a wing's bonus, as jump.
    if _pieces(equipment, "UMU", "Partial Wing") and not _pieces(equipment, "Jump Booster"):
        return min(written, _pieces(equipment, *_JETS))
    return written


def _heat_sunk(file: _File, equipment: tuple[Item, ...]) -> int:
    count = file.figure("heat sinks", numbers.heat_sinks)
    each = file.figure("heat sinks", numbers.heat_of_each_sink)
    # A mech of single sinks may have a few better ones among them.
    better = _pieces(equipment, "Double Heat Sink", "Laser Heat Sink") if each == 1 else 0
    return count * each + min(better, count)
