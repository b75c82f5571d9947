"""MegaMek's .mtf files: mechs."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import chain
from typing import TypeVar

from mechconvert.classic import numbers
from mechconvert.classic.design import Body, Design, Item, Part, Remark, Title, armoured_parts
from mechconvert.classic.equipment import identify, item_label
from mechconvert.classic.slots import Slots, items_in, read_slots, remembered_slots
from mechconvert.core.messages import message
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
_DONOR_KEYS = {
    key.replace("armor", "structure"): part
    for part, keys in _ARMOUR_KEYS.items()
    for key in keys
    if not part.endswith("rear")
}
_SPACED = {
    key.replace(" ", ""): key
    for key in ("walk mp", "jump mp", "heat sinks", *_HEADINGS, *chain(*_ARMOUR_KEYS.values()))
}
_BOOSTER_MP = re.compile(r"jump ?booster[^:\n]{0,40}:size:([^\s(:]+)", re.IGNORECASE)
_LISTED = re.compile(r"\s*(?:\d+ +)?(.+),[^,]*")
_LONGEST_LOCATION = 1000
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
    """A key as we spell it, however it was spaced: "JumpMP" is "jump mp"."""
    key = " ".join(typed.lower().split())
    return _SPACED.get(key.replace(" ", "").replace("_", ""), key)


class _File:
    """A file's `key:value` lines, and the text under each location's heading."""

    def __init__(self, text: str, source: str) -> None:
        self.source = source
        self.values: dict[str, int] = {}
        self.slots: dict[Part, str] = {}
        self.slotless: list[str] = []
        # Cut at the lines with a colon: key, value, the plain lines below, key, value…
        self._pieces = pieces = _KEYED_LINE.split(f"\n{text}")
        keys = list(map(_key, pieces[1::3]))
        if keys.count("config") > 1 and keys.count("head") > 1:
            raise InputError(problem("classic.several-units", Place(source)))
        filling: Part | None = None
        for at, key in zip(range(1, len(pieces), 3), keys, strict=True):
            if key in _HEADINGS:
                filling = _HEADINGS[key]
                self.slots[filling] = pieces[at + 2]
                continue
            if filling and pieces[at + 1][:5].lower() == "size:":
                self.slots[filling] += f"\n{pieces[at]}:{pieces[at + 1]}"
            elif key == "nocrit":
                self.slotless.append(pieces[at + 1].partition(":")[0])
            else:
                self.values[key] = at
                # A comment, and a FrankenMek's lines, may stand amid the slots.
                if filling and not (key == "donor" or key[:1] == "#" or key.endswith(" structure")):
                    filling = None
            if filling:
                self.slots[filling] += pieces[at + 2]

    def below(self, key: str) -> str:
        """The plain lines under a key."""
        return self._pieces[self.values[key] + 2] if key in self.values else ""

    def text(self, key: str) -> str:
        return self._pieces[self.values[key] + 1].strip() if key in self.values else ""

    def place(self, key: str) -> Place:
        at = self.values[key]
        return Place(self.source, "".join(self._pieces[:at]).count("\n") + at // 3 + 1, key)

    def figure(self, key: str, read: Callable[[str], T]) -> T:
        if key not in self.values:
            raise InputError(problem("classic.missing-line", Place(self.source), key=f"{key}:"))
        try:
            return read(self._pieces[self.values[key] + 1].strip())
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
    is_huge = int(tons) > _SUPER_HEAVY_ABOVE
    slots = _slots(file, body, is_huge)
    items = items_in(slots, super_heavy=is_huge)
    pieces: dict[str, int] = {}
    for item in items:
        pieces[item.name] = pieces.get(item.name, 0) + item.pieces
    slotless = list(_slotless(file, pieces))
    pieces |= dict.fromkeys((item.name for item in slotless), 1)
    walk_mp = file.figure("walk mp", numbers.movement_points)
    jump_mp, doubt = _jump_mp(file, pieces)
    return Design(
        title=title,
        body=body,
        tons=tons,
        walk_mp=walk_mp,
        jump_mp=jump_mp,
        heat_sunk=_heat_sunk(file, pieces),
        armour=_armour(file, body),
        equipment=(*items, *slotless),
        is_industrial="industrial" in file.text("structure").lower(),
        donor_tons=_donor_tons(file),
        remarks=(*doubt, *_not_in_slots(file, slots, pieces)),
    )


def _body(config: str) -> Body:
    config = config.lower()
    return Body.QUAD if "quad" in config else Body.TRIPOD if "tripod" in config else Body.BIPED


def _armour(file: _File, body: Body) -> dict[Part, int]:
    armour = {}
    for part in armoured_parts(body):
        keys = _ARMOUR_KEYS[part]
        armour[part] = file.figure(keys[-1] if keys[-1] in file.values else keys[0], _points)
    return armour


def _donor_tons(file: _File) -> dict[Part, int]:
    """A FrankenMek's lines may name a kind of structure before the tons, or only the kind."""
    return {
        _DONOR_KEYS[key]: file.figure(key, lambda it: int(numbers.mech_tons(it.split(":")[-1])))
        for key in sorted(_DONOR_KEYS.keys() & file.values.keys())
        if any(map(str.isdigit, file.text(key)))
    }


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


def _slots(file: _File, body: Body, is_huge: bool) -> dict[Part, Slots]:
    slots = {}
    for part, count in _slot_counts(body).items():
        text = file.slots.get(part, "")
        read = remembered_slots if len(text) < _LONGEST_LOCATION else read_slots
        if (its := read(text, count, is_huge)) is None:
            heading = next(name for name, at in _HEADINGS.items() if at is part).title()
            raise InputError(problem("classic.missing-slots", Place(file.source), heading=heading))
        slots[part] = its
    return slots


def _slotless(file: _File, found: Mapping[str, int]) -> Iterator[Item]:
    kinds = (file.text("armor").partition("(")[0], file.text("cockpit"))
    named = [gear for gear in map(identify, kinds) if gear and gear.known]
    for gear in (*named, *map(identify, file.slotless[: numbers.MOST_ITEMS])):
        if gear and gear.name not in found:
            yield gear.at(Part.CENTER_TORSO)


def _not_in_slots(
    file: _File, slots: Mapping[Part, Slots], pieces: Mapping[str, int]
) -> Iterator[Remark]:
    """What someone who edited the file by hand may believe that the mech has."""
    missing = {name: "past-slots" for its in slots.values() for name in its.past}
    for name in map(_listed, file.below("weapons")[:_TITLE_WITHIN].split("\n")):
        if name and name not in pieces:
            missing.setdefault(name, "only-listed")
    for name, why in missing.items():
        yield Remark(name, message(f"classic.unread.{why}", item=item_label(name)))


@lru_cache(maxsize=4096)
def _listed(line: str) -> str:
    """The item in a line of the list of weapons, such as "2 Medium Laser, Left Arm"."""
    gear = (found := _LISTED.fullmatch(line[:200])) and identify(found[1])
    return gear.name if gear and gear.known else ""


def _jump_mp(file: _File, pieces: Mapping[str, int]) -> tuple[int, list[Remark]]:
    """The written figure, unless the slots show that it is none, or not a jump."""
    written = file.figure("jump mp", numbers.movement_points) if "jump mp" in file.values else 0
    jets = pieces.get("Jump Jet", 0) + pieces.get("Improved Jump Jet", 0)
    if "Jump Booster" in pieces:
        return max(written or jets, _booster_mp(file)), []
    if jets and not written:
        return jets, [Remark("jump mp", message("classic.unread.jump-from-jets", mp=jets))]
    # Some files count underwater movement, or a wing's bonus, as jump.
    if "UMU" in pieces or "Partial Wing" in pieces:
        return min(written, jets), []
    if jets and jets != written:
        words = message("classic.unread.jump-differs", written=written, jets=jets)
        return written, [Remark("jump mp", words)]
    return written, []


def _booster_mp(file: _File) -> int:
    """Newer files give a booster's MP as the size of its slots."""
    found = _BOOSTER_MP.search("\n".join(file.slots.values()))
    try:
        return numbers.movement_points(found[1]) if found else 0
    except numbers.BadNumberError as error:
        raise error.at(Place(file.source, None, "MechanicalJumpBooster:SIZE")) from None


def _heat_sunk(file: _File, pieces: Mapping[str, int]) -> int:
    count, each = file.figure("heat sinks", _sinks)
    # A mech of single sinks may have a few better ones among them.
    better = pieces.get("Double Heat Sink", 0) + pieces.get("Laser Heat Sink", 0)
    return count * each + (min(better, count) if each == 1 else 0)


@lru_cache(maxsize=512)
def _sinks(text: str) -> tuple[int, int]:
    return numbers.heat_sinks(text), numbers.heat_of_each_sink(text)
