"""MegaMek's .blk files of battle armour, platoons and ProtoMechs."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import lru_cache, partial
from itertools import chain

from mechconvert.classic import numbers
from mechconvert.classic.blocks import Blocks
from mechconvert.classic.design import Body, Design, Item, Motive, Part, Remark, Title, Troops
from mechconvert.classic.equipment import Gear, identify, item_label
from mechconvert.classic.tables import infantry_equipment
from mechconvert.core.messages import Message, all_of, either, message
from mechconvert.core.names import squeezed
from mechconvert.core.problems import InputError, Place, UnsupportedError, problem
from mechconvert.core.text import excerpt

_HEAVIEST_CLASS = 4
_MOST_SQUAD = 100
_MOTIVES = {
    "leg": Motive.FOOT,
    "jump": Motive.JUMP,
    "motorized": Motive.MOTORISED,
    "tracked": Motive.TRACKED,
    "wheeled": Motive.WHEELED,
    "hover": Motive.HOVER,
}
# A ProtoMech's <armor>: both legs are one figure, and only some have a main gun.
_PROTOMECH = (
    Part.HEAD,
    Part.CENTER_TORSO,
    Part.RIGHT_ARM,
    Part.LEFT_ARM,
    Part.CENTER_LEG,
    Part.TURRET,
)
_TROOPER = re.compile(r"trooper \d+ equipment")
_TUBES = re.compile(r"(.*) (\d{1,2})")
_ONE_SHOT = re.compile(r"\di?os$")


def family_and_tubes(name: str) -> tuple[str, int]:
    """An item's family, and its missile tubes if it has any: "SRM 2" is ("SRM", 2)."""
    found = _TUBES.fullmatch(name)
    return (found[1], int(found[2])) if found else (name, 0)


def small_item_label(name: str) -> Message:
    """An item's name in the reader's language, with any number of tubes."""
    family, tubes = family_and_tubes(name)
    if tubes and family in infantry_equipment().patterns:
        return message("classic.with-tubes", item=item_label(family), tubes=tubes)
    return item_label(name)


@lru_cache(maxsize=2048)
def _small_gear(spelling: str) -> Gear | None:
    """What troops carry, by its family; nothing for ammunition and what a suit is built of."""
    name = spelling.partition(":")[0][:200]
    key, table = squeezed(name), infantry_equipment()
    if not key or any(re.search(pattern, key) for pattern in table.construction):
        return None
    for family, pattern in table.patterns.items():
        if found := re.search(pattern, key):
            tubes = f" {int(found[1])}" if found.lastindex else ""
            return Gear(family + tubes, one_shot=bool(_ONE_SHOT.search(key)))
    return Gear(excerpt(name), known=False)


def _protomech_gear(spelling: str) -> Gear | None:
    """A mech's weapons, and launchers of any size."""
    small, large = _small_gear(spelling), identify(spelling)
    return large if small and large and large.known else small


def _items(lines: Iterable[str], gear: Callable[[str], Gear | None]) -> tuple[Item, ...]:
    found = Counter(filter(None, map(gear, lines)))
    return tuple(each.at(Part.BODY, count) for each, count in found.items())


def _count(file: Blocks, tag: str, most: int, otherwise: int | None = None) -> int:
    if otherwise is not None and not file.lines(tag):
        return otherwise
    return file.figures(tag, partial(numbers.whole, most=most))[0]


def battle_armour(file: Blocks, title: Title) -> Design:
    """One suit of a squad: what they all carry, and what the first trooper does."""
    blocks = file.equipment()
    others = [tag for tag in blocks if _TROOPER.fullmatch(tag) and tag != "trooper 1 equipment"]
    lines = [line for tag in blocks if tag not in others for line in blocks[tag]]
    held = [line for line in lines if "apm" in line.lower().split(":")]
    armour = infantry_equipment().armour.get(file.text("armor_type"))
    equipment = _items((line for line in lines if line not in held), _small_gear)
    if armour and all(item.name != armour for item in equipment):
        equipment += (Item(armour, Part.BODY),)
    own = {item.name for item in _items(lines, _small_gear)}
    theirs = _items((line for tag in others for line in blocks[tag]), _small_gear)
    remarks = [
        *_left_out("in-mount", _items(held, _small_gear)),
        *_left_out("other-troopers", [item for item in theirs if item.name not in own]),
    ]
    jump_mp = _count(file, "jumpingmp", numbers.MOST_MP, 0)
    if file.text("motion_type").lower() == "umu":
        jump_mp = 0
        remarks.append(Remark("UMU", message("classic.unread.underwater")))
    return Design(
        title=title,
        body=Body.BATTLE_ARMOUR,
        tons=Fraction(0),
        walk_mp=_count(file, "cruisemp", numbers.MOST_MP),
        jump_mp=jump_mp,
        armour={},
        equipment=equipment,
        troops=Troops(
            soldiers=_count(file, "trooper count", _MOST_SQUAD, 1),
            weight_class=_count(file, "weightclass", _HEAVIEST_CLASS),
            four_legs=file.text("chassis").lower() == "quad",
        ),
        remarks=tuple(remarks),
    )


def _left_out(why: str, items: Iterable[Item]) -> Iterator[Remark]:
    if names := list(dict.fromkeys(item.name for item in items))[:20]:
        labels = all_of(map(small_item_label, names))
        yield Remark(", ".join(names), message(f"classic.unread.{why}", items=labels))


def platoon(file: Blocks, title: Title) -> Design:
    """A platoon, with its field guns if it tows any."""
    motive, blocks = _motive(file, title), file.equipment()
    guns = _items(blocks.pop("field guns equipment", ()), identify)
    support = file.lines("secondary")[:1] if _count(file, "secondn", _MOST_SQUAD, 1) else []
    lines = [*support, file.figures("primary", str)[0], *chain(*blocks.values())]
    lines += ["Armor Kit"] * bool(file.text("armorkit"))
    special = [f"<{tag}>" for tag in ("specialization", "augmentation") if file.text(tag)]
    soldiers = _count(file, "squad_size", _MOST_SQUAD) * _count(file, "squadn", _MOST_SQUAD)
    return Design(
        title=title,
        body=Body.PLATOON,
        tons=Fraction(0),
        walk_mp=0,
        armour={},
        equipment=_items(lines, _small_gear),
        motive=motive,
        troops=Troops(soldiers=soldiers, field_guns=guns),
        remarks=tuple(Remark(it, message("classic.unread.training", tag=it)) for it in special),
    )


def _motive(file: Blocks, title: Title) -> Motive:
    typed = file.figures("motion_type", str)[0]
    for kind, words in infantry_equipment().refused.items():
        if any(word in typed.lower() for word in words):
            what, place = message(f"classic.platoon.{kind}"), Place(file.source)
            raise UnsupportedError(
                problem(
                    "classic.no-platoon", place, name=str(title), what=what, type=excerpt(typed)
                )
            )
    if typed.lower() not in _MOTIVES:
        kinds, place = either(map(str.title, _MOTIVES)), file.place("motion_type")
        raise InputError(problem("classic.bad-motion", place, value=excerpt(typed), kinds=kinds))
    return _MOTIVES[typed.lower()]


def protomech(file: Blocks, title: Title) -> Design:
    """A ProtoMech. A glider stays on the ground."""
    points = file.figures("armor", numbers.armour_points)
    if len(points) not in (len(_PROTOMECH) - 1, len(_PROTOMECH)):
        raise InputError(
            problem("classic.protomech-armour", file.place("armor"), found=len(points))
        )
    glides = file.text("motion_type").lower() == "wige"
    return Design(
        title=title,
        body=Body.PROTOMECH,
        tons=file.figures("tonnage", numbers.vehicle_tons)[0],
        walk_mp=_count(file, "cruisemp", numbers.MOST_MP),
        jump_mp=0 if glides else _count(file, "jumpingmp", numbers.MOST_MP, 0),
        armour=dict(zip(_PROTOMECH, points, strict=False)),
        equipment=_items(chain(*file.equipment().values()), _protomech_gear),
        remarks=(Remark("WiGE", message("classic.unread.glider")),) if glides else (),
    )
