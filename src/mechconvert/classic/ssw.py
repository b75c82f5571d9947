"""Solaris Skunk Werks' .ssw files: a mech, or every loadout of an OmniMech."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import TypeVar
from xml.etree.ElementTree import Element

from mechconvert.classic import numbers
from mechconvert.classic.design import Body, Design, Item, Mount, Part, Title
from mechconvert.classic.equipment import Gear, identify
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.xml import XmlFile, parse_xml
from mechconvert.core.text import excerpt

T = TypeVar("T")

_MOST_LOADOUTS = 200
_MOST_RATING = 2000
_ARMOUR = {
    "hd": Part.HEAD,
    "ct": Part.CENTER_TORSO,
    "lt": Part.LEFT_TORSO,
    "rt": Part.RIGHT_TORSO,
    "la": Part.LEFT_ARM,
    "ra": Part.RIGHT_ARM,
    "ll": Part.LEFT_LEG,
    "rl": Part.RIGHT_LEG,
    "ctr": Part.CENTER_TORSO_REAR,
    "ltr": Part.LEFT_TORSO_REAR,
    "rtr": Part.RIGHT_TORSO_REAR,
}
_LOCATIONS = {
    **{short: part for short, part in _ARMOUR.items() if not part.endswith("rear")},
    "fll": Part.LEFT_ARM,
    "frl": Part.RIGHT_ARM,
    "rll": Part.LEFT_LEG,
    "rrl": Part.RIGHT_LEG,
}
_LEGS = (Part.LEFT_LEG, Part.RIGHT_LEG)
_MOUNTS = {"(R) ": Mount.REAR, "(T) ": Mount.TURRET}
_ARRAY = re.compile(r"MG Array \(([1-4]) ((?:Light |Heavy )?Machine Gun)\)", re.IGNORECASE)
# Fire control is a mark on the loadout, where MegaMek has an item beside each launcher.
_FIRE_CONTROL = {
    "fcsa4": ("Artemis IV", re.compile(r"((Enhanced|Improved) )?([LS]R[MT]|MML) ")),
    "fcsa5": ("Artemis V", re.compile(r"(Improved )?([LS]R[MT]) ")),
    "fcsapollo": ("Apollo", re.compile("MRM ")),
}


def parse_ssw(text: str, source: str) -> list[Design]:
    """The mechs in a file: one, or one for each loadout."""
    file = parse_xml(text, source)
    if file.root.tag != "mech" or not file.root.get("name", "").strip():
        raise InputError(problem("classic.not-ssw", Place(source)))
    base = _child(file, file.root, "baseloadout")
    loadouts = file.root.findall("loadout")
    items = len(file.root.findall("*/equipment"))
    if len(loadouts) > _MOST_LOADOUTS or items > 10 * numbers.MOST_ITEMS:
        raise InputError(problem("classic.too-many", Place(source), most=numbers.MOST_ITEMS))
    return [_design(file, [base, loadout]) for loadout in loadouts] or [_design(file, [base])]


def _design(file: XmlFile, loadouts: list[Element]) -> Design:
    """`loadouts` is the base and then, on an OmniMech, the one that is laid over it."""
    mech = file.root
    tons = _figure(file, mech, numbers.mech_tons, "tons")
    engine = _child(file, mech, "engine")
    rating = _figure(file, engine, lambda text: numbers.whole(text, _MOST_RATING), "rating")
    model = f"{mech.get('model', '')} {loadouts[-1].get('name', '')}".strip()
    armour = _child(file, mech, "armor")
    equipment = tuple(_equipment(file, loadouts))
    return Design(
        title=Title(mech.get("name", ""), model),
        body=Body.QUAD if _text(mech, "motive_type").lower() == "quad" else Body.BIPED,
        tons=tons,
        walk_mp=min(rating // tons, numbers.MOST_MP),
        jump_mp=_jump_mp(file, loadouts),
        heat_sunk=_heat_sunk(file, loadouts, equipment),
        armour={
            part: _figure(file, _child(file, armour, tag), numbers.armour_points)
            for tag, part in _ARMOUR.items()
        },
        equipment=equipment,
    )


def _child(file: XmlFile, parent: Element, tag: str) -> Element:
    child = parent.find(tag)
    if child is None:
        raise InputError(problem("classic.missing-line", file.place(parent), key=f"<{tag}>"))
    return child


def _text(parent: Element, path: str) -> str:
    return parent.findtext(path, "").strip()


def _figure(file: XmlFile, element: Element, read: Callable[[str], T], key: str = "") -> T:
    try:
        return read(element.get(key, "") if key else element.text or "")
    except numbers.BadNumberError as error:
        raise error.at(file.place(element)) from None


def _latest(loadouts: list[Element], tag: str) -> Element | None:
    """A loadout's own total replaces the base's."""
    found = [child for loadout in loadouts for child in loadout.findall(tag)]
    return found[-1] if found else None


def _jump_mp(file: XmlFile, loadouts: list[Element]) -> int:
    jets = _latest(loadouts, "jumpjets")
    if jets is None or "UMU" in _text(jets, "type"):
        jets = _latest(loadouts, "jumpbooster")
        return 0 if jets is None else _figure(file, jets, numbers.movement_points, "mp")
    return _figure(file, jets, numbers.movement_points, "number")


def _heat_sunk(file: XmlFile, loadouts: list[Element], equipment: tuple[Item, ...]) -> int:
    sinks = _latest(loadouts, "heatsinks")
    sinks = _child(file, loadouts[0], "heatsinks") if sinks is None else sinks
    count = _figure(file, sinks, numbers.heat_sinks, "number")
    extra = sum(item.pieces for item in equipment if item.name == "Double Heat Sink")
    each = _figure(file, _child(file, sinks, "type"), numbers.heat_of_each_sink)
    return count * each + 2 * min(extra, numbers.MOST_HEAT_SINKS)


def _equipment(file: XmlFile, loadouts: list[Element]) -> Iterator[Item]:
    found: Counter[tuple[Gear, Part]] = Counter()
    for element in (each for loadout in loadouts for each in loadout.findall("equipment")):
        for gear in _gear(_text(element, "name")):
            # One entry stands for the talons of both legs.
            parts = _LEGS if gear.name == "Talons" else (_part(file, element),)
            found.update((gear, part) for part in parts)
    for mark, (name, launchers) in _FIRE_CONTROL.items():
        if loadouts[-1].get(mark, "").upper() == "TRUE":
            for (gear, part), count in list(found.items()):
                if launchers.match(gear.name):
                    found[Gear(name), part] += count
    yield from (gear.at(part, count) for (gear, part), count in found.items())
    for gear in dict.fromkeys(filter(None, map(identify, _built_in(file.root, loadouts)))):
        yield gear.at(Part.CENTER_TORSO)


def _gear(name: str) -> list[Gear]:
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


def _part(file: XmlFile, equipment: Element) -> Part:
    places = [*equipment.findall("location"), *equipment.findall("splitlocation")]
    parts = []
    for place in places:
        short = (place.text or "").strip()
        if short.lower() not in _LOCATIONS:
            raise InputError(problem("classic.bad-part", file.place(place), value=excerpt(short)))
        parts.append(_LOCATIONS[short.lower()])
    sides = [part for part in parts if part in (Part.LEFT_TORSO, Part.RIGHT_TORSO)]
    return (sides or parts or [Part.CENTER_TORSO])[0]


def _built_in(mech: Element, loadouts: list[Element]) -> Iterator[str]:
    yield _text(mech, "enhancement/type")
    if (armour := identify(_text(mech, "armor/type"))) and armour.known:
        yield armour.name
    if mech.find("cockpit/type[@commandconsole='TRUE']") is not None:
        yield "Command Console"
    if _latest(loadouts, "partialwing") is not None:
        yield "Partial Wing"
    if (jets := _latest(loadouts, "jumpjets")) is not None and "UMU" in _text(jets, "type"):
        yield "UMU"
    for loadout in loadouts:
        yield from (each.get("name", "") for each in loadout.findall("multislot"))
