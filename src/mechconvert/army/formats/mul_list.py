"""MegaMek's force lists (.mul), which name units and hold no figures."""

import base64
import zlib
from xml.etree.ElementTree import Element

from mechconvert.army.formats.drafts import Draft, finished
from mechconvert.army.limits import DESIGN_BYTES, MOST_MODELS
from mechconvert.army.lists import ArmyList, Entry
from mechconvert.core.limits import NAME_LENGTH
from mechconvert.core.messages import all_of, message
from mechconvert.core.problems import InputError, Place, Severity, problem
from mechconvert.core.reading.xml import XmlFile, parse_xml
from mechconvert.core.text import excerpt

# What MechGame has no use for, by the element or the attribute that holds it.
_IGNORED = {
    "gunnery": "skills",
    "location": "damage",
    "hits": "damage",
    "quirks": "quirks",
    "force": "lances",
}
_ON_FOOT = ("mechwarrior", "mekwarrior", "pilot", "vehicle crew")
_DESIGN_ENDINGS = (".mtf", ".blk")


def read_mul(text: str, source: str) -> list[ArmyList]:
    """A force list; or one list for each group of a battle report, as they may be enemies."""
    file = parse_xml(text, source)
    if file.root.tag not in ("unit", "entity", "record"):
        raise InputError(problem("army.not-a-list", Place(source)))
    if file.root.tag != "record":
        return finished([_force(file, file.root)])
    drafts = []
    for group in file.root:
        if group.find(".//entity") is not None:
            drafts.append(_force(file, group))
            drafts[-1].fields["title"] = excerpt(group.tag)
    return finished(drafts or [Draft(Place(source))])


def _force(file: XmlFile, group: Element) -> Draft:
    draft = Draft(Place(file.source, file.lines[group]))
    for entity in group.iter("entity"):
        _add(draft, entity, Place(file.source, file.lines[entity]))
    present = {each.tag for each in group.iter()}
    present |= {key for each in group.iter() for key, value in each.items() if value}
    if kinds := dict.fromkeys(kind for key, kind in _IGNORED.items() if key in present):
        what = all_of(message(f"army.mul.{kind}") for kind in kinds)
        draft.problems.append(problem("army.ignored", Place(file.source), Severity.NOTE, what=what))
    return draft


def _add(draft: Draft, entity: Element, place: Place) -> None:
    if len(draft.entries) >= MOST_MODELS:
        raise InputError(problem("army.too-many-models", place, most=MOST_MODELS))
    chassis, model = _text(entity, "chassis"), _text(entity, "model")
    # MegaMek tries both orders.
    names = tuple(dict.fromkeys((f"{chassis} {model}".strip(), f"{model} {chassis}".strip())))
    if chassis.lower() in _ON_FOOT and entity.find("construction_data") is None:
        draft.problems.append(problem("army.on-foot", place, Severity.NOTE, name=names[0]))
        return
    design = None
    if (packed := entity.find("construction_data")) is not None:
        if (data := _unpacked(packed.text or "")) is None:
            draft.problems.append(problem("army.bad-design", place, name=names[0]))
            return
        ending = packed.get("filename", "").strip().lower()[-4:]
        if ending not in _DESIGN_ENDINGS:
            ending = ".blk" if b"<unittype>" in data.lower() else ".mtf"
        design = (names[0] + ending, data)
    crew = (_text(each, "name") for each in entity.iter() if each.tag in ("pilot", "crewmember"))
    pilot = next((name for name in crew if name not in ("", "Unnamed")), "")
    draft.entries.append(
        Entry(names[0], pilot=pilot, place=place, classic_names=names, design=design)
    )


def _text(element: Element, key: str) -> str:
    return excerpt(element.get(key, ""), NAME_LENGTH)


def _unpacked(text: str) -> bytes | None:
    """A unit file from gzip in base64, unless it is damaged or far too large for one."""
    unpacker = zlib.decompressobj(wbits=31)
    try:
        data = unpacker.decompress(base64.b64decode(text), DESIGN_BYTES)
    except (ValueError, zlib.error):
        return None
    return data if unpacker.eof else None
