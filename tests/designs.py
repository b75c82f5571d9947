"""Classic files of our own making, and the real ones in the reference material."""

import zipfile
from functools import cache
from pathlib import Path

from mechconvert.conversion import Batch, UnitFinder

EXAMPLES = Path(__file__).resolve().parents[1] / "examples" / "classic"
FINDER = UnitFinder()

HEADINGS = ["Left Arm", "Right Arm", "Left Torso", "Right Torso", "Center Torso", "Head"]
HEADINGS += ["Left Leg", "Right Leg"]
ARMOUR = {
    "LA": 17,
    "RA": 17,
    "LT": 22,
    "RT": 22,
    "CT": 27,
    "HD": 9,
    "LL": 23,
    "RL": 23,
    "RTL": 7,
    "RTR": 7,
    "RTC": 8,
}


def mtf(top="chassis:Probe\nmodel:P-1", armour=(), **changes):
    """A 70 t mech with the rulebook's worked figures. Keywords are its lines, or its slots."""
    changes = {key.replace("_", " ").title(): value for key, value in changes.items()}
    values = {"Config": "Biped", "Mass": 70, "Heat Sinks": "14 Double", "Walk Mp": 5, "Jump Mp": 5}
    values |= {f"{key} Armor": points for key, points in (ARMOUR | dict(armour)).items()}
    values |= {key: value for key, value in changes.items() if not isinstance(value, list)}
    slots = {heading: [] for heading in HEADINGS}
    slots |= {key: value for key, value in changes.items() if isinstance(value, list)}
    lines = [top, *(f"{key}:{value}" for key, value in values.items() if value is not None)]
    for heading, items in slots.items():
        lines += ["", f"{heading}:", *items, *["-Empty-"] * (12 - len(items))]
    return "\n".join(lines) + "\n"


def blk(**changes):
    """A 60 t tank. Keywords are its blocks."""
    blocks = {"UnitType": "Tank", "Name": "Probe", "motion_type": "Tracked", "cruiseMP": 4}
    blocks |= {"armor": [40, 30, 20, 10], "tonnage": "60.0", **changes}
    text = ""
    for tag, value in blocks.items():
        tag = tag.replace("_Equipment", " Equipment").replace("Front_", "Front ")
        tag = tag.replace("Rear_", "Rear ")
        lines = value if isinstance(value, list) else [value]
        text += "" if value is None else "\n".join(map(str, [f"<{tag}>", *lines, f"</{tag}>\n"]))
    return text


def ssw(base="", loadouts="", rating=350):
    """The mech of `mtf`, as Solaris Skunk Werks would save it."""
    tags = {"RTL": "ltr", "RTR": "rtr", "RTC": "ctr"}
    armour = "".join(
        f"<{tags.get(key, key.lower())}>{points}</{tags.get(key, key.lower())}>"
        for key, points in ARMOUR.items()
    )
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<mech name="Probe" model="" tons="70">
<motive_type>Biped</motive_type>
<engine rating="{rating}">XL Engine</engine>
<armor><type>Standard Armor</type>{armour}</armor>
<baseloadout>
<heatsinks number="14"><type>Double Heat Sink</type></heatsinks>
<jumpjets number="5"><type>Standard Jump Jet</type></jumpjets>
{base}
</baseloadout>
{loadouts}
</mech>
"""


def item(name, location):
    return f"<equipment><name>{name}</name><location>{location}</location></equipment>"


def found(text, ending=".mtf"):
    (only,) = FINDER.parse(text.encode(), f"probe{ending}")
    return only


def weapons(unit):
    """A unit's weapons as {(card, location, added keywords…): count}."""
    return {
        (row.card.id, location, *row.adds): count
        for row in unit.weapons
        for location, count in row.mounts.items()
    }


def boxes(unit):
    return {at: (boxes.structure, boxes.armour) for at, boxes in unit.locations.items()}


def notes(result):
    return {(note.code, note.item) for note in result.notes}


@cache
def converted(path):
    """Everything in a zip: the units, and the failures."""
    with Batch([path], FINDER) as batch:
        results = list(batch)
    units = [each for result in results if isinstance(result, list) for each in result]
    return units, [result for result in results if not isinstance(result, list)]


def real(shared, file_name):
    """One file of the 2025 set, converted."""
    with zipfile.ZipFile(shared / "classic" / "megamek-2025.zip") as archive:
        name = next(name for name in archive.namelist() if name.endswith(f"/{file_name}"))
        return FINDER.parse(archive.read(name), name)[0]
