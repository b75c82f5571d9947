"""Solaris Skunk Werks' .ssw files: a mech, or every loadout of an OmniMech."""

from collections import Counter
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from mechconvert.classic import numbers
from mechconvert.classic.design import Body, Design, Item, Part
from mechconvert.classic.equipment import Gear, identify
from mechconvert.classic.skunk_werks import (
    child,
    figure,
    fitted,
    gear_named,
    jump_mp,
    latest,
    loadouts_in,
    text_at,
    title,
    unread,
    with_fire_control,
)
from mechconvert.core.problems import InputError, problem
from mechconvert.core.reading.xml import XmlFile, parse_xml
from mechconvert.core.text import excerpt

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


def parse_ssw(text: str, source: str) -> list[Design]:
    """The mechs in a file: one, or one for each loadout."""
    file = parse_xml(text, source)
    return [_design(file, each) for each in loadouts_in(file, "mech", "classic.not-ssw")]


def _design(file: XmlFile, loadouts: list[Element]) -> Design:
    """`loadouts` is the base and then, on an OmniMech, the one that is laid over it."""
    mech = file.root
    tons = figure(file, mech, numbers.mech_tons, "tons")
    engine = child(file, mech, "engine")
    rating = figure(file, engine, lambda text: numbers.whole(text, _MOST_RATING), "rating")
    armour = child(file, mech, "armor")
    equipment = tuple(_equipment(file, loadouts))
    return Design(
        title=title(file, loadouts),
        body=Body.QUAD if text_at(mech, "motive_type").lower() == "quad" else Body.BIPED,
        tons=tons,
        walk_mp=min(rating // tons, numbers.MOST_MP),
        jump_mp=jump_mp(file, loadouts),
        heat_sunk=_heat_sunk(file, loadouts, equipment),
        armour={
            part: figure(file, child(file, armour, tag), numbers.armour_points)
            for tag, part in _ARMOUR.items()
        },
        equipment=equipment,
        is_industrial="industrial" in text_at(mech, "mech_type").lower(),
        remarks=unread(loadouts),
    )


def _heat_sunk(file: XmlFile, loadouts: list[Element], equipment: tuple[Item, ...]) -> int:
    sinks = latest(loadouts, "heatsinks")
    sinks = child(file, loadouts[0], "heatsinks") if sinks is None else sinks
    count = figure(file, sinks, numbers.heat_sinks, "number")
    extra = sum(item.pieces for item in equipment if item.name == "Double Heat Sink")
    each = figure(file, child(file, sinks, "type"), numbers.heat_of_each_sink)
    return count * each + 2 * min(extra, numbers.MOST_HEAT_SINKS)


def _equipment(file: XmlFile, loadouts: list[Element]) -> Iterator[Item]:
    found: Counter[tuple[Gear, Part]] = Counter()
    for element in (each for loadout in loadouts for each in loadout.findall("equipment")):
        for gear in gear_named(text_at(element, "name")):
            # One entry stands for the talons of both legs.
            parts = _LEGS if gear.name == "Talons" else (_part(file, element),)
            found.update((gear, part) for part in parts)
    yield from with_fire_control(found, loadouts)
    for gear in dict.fromkeys(filter(None, map(identify, _built_in(file.root, loadouts)))):
        yield gear.at(Part.CENTER_TORSO)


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
    yield text_at(mech, "enhancement/type")
    yield text_at(mech, "armor/type")
    if mech.find("cockpit/type[@commandconsole='TRUE']") is not None:
        yield "Command Console"
    yield from fitted(loadouts)
