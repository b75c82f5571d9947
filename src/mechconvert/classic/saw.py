"""Solaris Skunk Werks' .saw files: a vehicle, or every loadout of an OmniVehicle."""

from collections import Counter
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from mechconvert.classic import numbers
from mechconvert.classic.design import Body, Design, Item, Motive, Mount, Part
from mechconvert.classic.equipment import Gear, identify
from mechconvert.classic.skunk_werks import (
    child,
    figure,
    fitted,
    gear_named,
    jump_mp,
    loadouts_in,
    text_at,
    title,
    unread,
    with_fire_control,
)
from mechconvert.core.problems import InputError, problem
from mechconvert.core.reading.xml import XmlFile, parse_xml
from mechconvert.core.text import excerpt

_SIDES = {"front": Part.FRONT, "right": Part.RIGHT, "left": Part.LEFT, "rear": Part.REAR}
# Every file has the first three, with 0 for what the vehicle lacks.
_EXTRAS = {
    "rotor": Part.ROTOR,
    "primaryturret": Part.TURRET,
    "secondaryturret": Part.SECOND_TURRET,
    "rearleft": Part.REAR_LEFT,
    "rearright": Part.REAR_RIGHT,
}
_LOCATIONS = {
    **_SIDES,
    "body": Part.BODY,
    "rotor": Part.ROTOR,
    "turret": Part.TURRET,
    "front turret": Part.TURRET,
    "rear turret": Part.SECOND_TURRET,
    "left sponson turret": Part.LEFT,
    "right sponson turret": Part.RIGHT,
}


def parse_saw(text: str, source: str) -> list[Design]:
    """The vehicles in a file: one, or one for each loadout."""
    file = parse_xml(text, source)
    return [_design(file, each) for each in loadouts_in(file, "combatvehicle", "classic.not-saw")]


def _design(file: XmlFile, loadouts: list[Element]) -> Design:
    drive, armour = child(file, file.root, "motive"), child(file, file.root, "armor")
    # "Naval (Hydrofoil)" is a hydrofoil, so the last word that fits counts.
    kind = drive.get("type", file.root.get("motive", "")).lower()
    motive = max((each for each in Motive if each in kind), key=kind.find, default=None)
    points = {
        part: figure(file, child(file, armour, tag), numbers.armour_points)
        for tag, part in (_SIDES | _EXTRAS).items()
        if tag in _SIDES or armour.find(tag) is not None
    }
    return Design(
        title=title(file, loadouts),
        body=Body.VTOL if motive is Motive.VTOL else Body.VEHICLE,
        tons=figure(file, file.root, numbers.vehicle_tons, "tons"),
        walk_mp=figure(file, drive, numbers.movement_points, "cruise"),
        jump_mp=jump_mp(file, loadouts),
        armour={part: it for part, it in points.items() if it or part in _SIDES.values()},
        equipment=tuple(_equipment(file, loadouts, motive)),
        motive=motive,
        remarks=unread(loadouts),
    )


def _equipment(file: XmlFile, loadouts: list[Element], motive: Motive | None) -> Iterator[Item]:
    found: Counter[tuple[Gear, Part]] = Counter()
    for element in (each for loadout in loadouts for each in loadout.findall("equipment")):
        for gear in gear_named(text_at(element, "name")):
            place = text_at(element, "location").lower() or "body"
            if place not in _LOCATIONS:
                value = excerpt(text_at(element, "location"))
                raise InputError(problem("classic.bad-side", file.place(element), value=value))
            mount = Mount.SPONSON if "sponson" in place else gear.mount
            found[gear._replace(mount=mount), _LOCATIONS[place]] += 1
    yield from with_fire_control(found, loadouts)
    mods = file.root.find("structure/mods")
    marks = [key for key, it in mods.items() if it.lower() == "true"] if mods is not None else []
    names = [text_at(file.root, "armor/type"), *fitted(loadouts)]
    names += ["Amphibious Chassis"] * any(mark.endswith("amph") for mark in marks)
    yield from (gear.at(Part.BODY) for gear in dict.fromkeys(filter(None, map(identify, names))))
    if motive and (movement := identify(motive)) and movement.known:
        yield movement.at(Part.BODY)
