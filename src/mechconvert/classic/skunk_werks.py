"""What Solaris Skunk Werks' files of mechs and of vehicles have in common."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import TypeVar
from xml.etree.ElementTree import Element

from mechconvert.classic import numbers
from mechconvert.classic.design import Item, Mount, Part, Remark, Title
from mechconvert.classic.equipment import Gear, identify
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.xml import XmlFile
from mechconvert.core.text import excerpt

T = TypeVar("T")

_MOST_LOADOUTS = 200
_MOUNTS = {"(R) ": Mount.REAR, "(T) ": Mount.TURRET}
_ARRAY = re.compile(r"MG Array \(([1-4]) ((?:Light |Heavy )?Machine Gun)\)", re.IGNORECASE)
# Fire control is a mark on the loadout, where MegaMek has an item beside each launcher.
_FIRE_CONTROL = {
    "fcsa4": ("Artemis IV", re.compile(r"((Enhanced|Improved) )?([LS]R[MT]|MML) ")),
    "fcsa5": ("Artemis V", re.compile(r"(Improved )?([LS]R[MT]) ")),
    "fcsapollo": ("Apollo", re.compile("MRM ")),
}
# Gear that has an element of its own in a loadout.
_FITTED = {
    "partialwing": "Partial Wing",
    "boobytrap": "Booby Trap",
    "arm_aes": "Actuator Enhancement System",
    "leg_aes": "Actuator Enhancement System",
    "supercharger": "Supercharger",
}
# A loadout's other elements: those that are read elsewhere, or that change nothing in a game.
_ACCOUNTED_FOR = re.compile(
    "equipment|multislot|heatsinks|jumpjets|jumpbooster|source|info|battleforce|battle_value|cost"
    "|loadout_.*|techbase|actuators|clancase|turret|armored_locations"
)


def loadouts_in(file: XmlFile, root: str, otherwise: str) -> list[list[Element]]:
    """For each unit in a file, its base loadout and then any that is laid over it."""
    if file.root.tag != root or not file.root.get("name", "").strip():
        raise InputError(problem(otherwise, Place(file.source)))
    base, loadouts = child(file, file.root, "baseloadout"), file.root.findall("loadout")
    items = len(file.root.findall("*/equipment"))
    if len(loadouts) > _MOST_LOADOUTS or items > 10 * numbers.MOST_ITEMS:
        raise InputError(problem("classic.too-many", Place(file.source), most=numbers.MOST_ITEMS))
    return [[base, loadout] for loadout in loadouts] or [[base]]


def title(file: XmlFile, loadouts: list[Element]) -> Title:
    """The unit's name, with its loadout's."""
    model = f"{file.root.get('model', '')} {loadouts[-1].get('name', '')}".strip()
    return Title(file.root.get("name", ""), model)


def child(file: XmlFile, parent: Element, tag: str) -> Element:
    """An element that must be there."""
    found = parent.find(tag)
    if found is None:
        raise InputError(problem("classic.missing-line", file.place(parent), key=f"<{tag}>"))
    return found


def text_at(parent: Element, path: str) -> str:
    """The text of an element, if there is one."""
    return parent.findtext(path, "").strip()


def figure(file: XmlFile, element: Element, read: Callable[[str], T], key: str = "") -> T:
    """An element's figure, or that of one of its attributes."""
    try:
        return read(element.get(key, "") if key else element.text or "")
    except numbers.BadNumberError as error:
        raise error.at(file.place(element)) from None


def latest(loadouts: list[Element], tag: str) -> Element | None:
    """A loadout's own total replaces the base's."""
    found = [each for loadout in loadouts for each in loadout.findall(tag)]
    return found[-1] if found else None


def jump_mp(file: XmlFile, loadouts: list[Element]) -> int:
    """The MP of its jets or, with none, of its jump booster."""
    jets = latest(loadouts, "jumpjets")
    if jets is None or "UMU" in text_at(jets, "type"):
        jets = latest(loadouts, "jumpbooster")
        return 0 if jets is None else figure(file, jets, numbers.movement_points, "mp")
    return figure(file, jets, numbers.movement_points, "number")


def gear_named(name: str) -> list[Gear]:
    """One entry may be several items: an array with its guns, or a PPC with its capacitor."""
    mount = _MOUNTS.get(name[:4], Mount.PLAIN)
    name = name[4:] if name[:4] in _MOUNTS else name
    if "@ " in name:
        return []
    if array := _ARRAY.search(name):
        names = [f"{array[2]} Array", *[array[2]] * int(array[1])]
    else:
        names = name.replace(" (Insulated)", " + Laser Insulator").split(" + ")[:3]
    return [gear._replace(mount=mount) for gear in map(identify, names) if gear]


def with_fire_control(found: Counter[tuple[Gear, Part]], loadouts: list[Element]) -> Iterator[Item]:
    """The gear as items, with the loadout's fire control beside each launcher."""
    yield from (gear.at(part, count) for (gear, part), count in found.items())
    for mark, (name, launchers) in _FIRE_CONTROL.items():
        if loadouts[-1].get(mark, "").upper() == "TRUE":
            guided: Counter[Part] = Counter()
            for (gear, part), count in found.items():
                if launchers.match(gear.name):
                    guided[part] += count
            yield from (Item(name, part, count) for part, count in guided.items())


def fitted(loadouts: list[Element]) -> Iterator[str]:
    """The names of the gear that is not listed as equipment."""
    yield from (name for tag, name in _FITTED.items() if latest(loadouts, tag) is not None)
    if (jets := latest(loadouts, "jumpjets")) is not None and "UMU" in text_at(jets, "type"):
        yield "UMU"
    for loadout in loadouts:
        yield from (each.get("name", "") for each in loadout.findall("multislot"))


def unread(loadouts: list[Element]) -> tuple[Remark, ...]:
    """A remark on each kind of element in a loadout that we do not know."""
    tags = dict.fromkeys(each.tag for loadout in loadouts for each in loadout)
    unknown = [tag for tag in tags if tag not in _FITTED and not _ACCOUNTED_FOR.fullmatch(tag)]
    shown = (f"<{excerpt(tag)}>" for tag in unknown[:20])
    return tuple(Remark(tag, message("classic.unread.element", tag=tag)) for tag in shown)
