"""A short TOML file of classic statistics, typed from a paper sheet."""

import re
from collections.abc import Iterator, Mapping

from attrs import field, frozen

from mechconvert.classic import numbers
from mechconvert.classic.design import Body, Design, Item, Motive, Part, Title, armoured_parts
from mechconvert.classic.equipment import identify, known_names
from mechconvert.core.checks import a_name, between
from mechconvert.core.messages import either, message
from mechconvert.core.names import hint
from mechconvert.core.problems import InputError, Problem, problem
from mechconvert.core.reading.toml import TomlFile
from mechconvert.core.text import excerpt

_COUNTED = re.compile(r"([1-9][0-9]?) ?[x×]? +(.+)|(.+) +[x×] ?([1-9][0-9]?)", re.IGNORECASE)
_VEHICLE_EXTRAS = tuple(Part)[tuple(Part).index(Part.REAR_LEFT) :]


@frozen
class _Statistics:
    name: str = field(validator=a_name)
    tons: float
    walk_mp: int = field(validator=between(0, numbers.MOST_MP))
    armour: Mapping[Part, int]
    type: Body = Body.BIPED
    motive: Motive | None = None
    jump_mp: int = field(default=0, validator=between(0, numbers.MOST_MP))
    single_heat_sinks: int = field(default=0, validator=between(0, numbers.MOST_HEAT_SINKS))
    double_heat_sinks: int = field(default=0, validator=between(0, numbers.MOST_HEAT_SINKS))
    equipment: Mapping[Part, tuple[str, ...]] = field(factory=dict)


def holds_statistics(file: TomlFile) -> bool:
    """Whether a TOML file is of classic statistics, and not a MechGame unit."""
    return not file.has("kind") and any(map(file.has, ("walk_mp", "armour", "equipment")))


def parse_statistics(file: TomlFile) -> Design:
    """The unit in a file. A person typed it, so equipment that we do not know is an error."""
    given = file.structure(_Statistics)
    if given.type.is_infantry:
        raise InputError(problem("classic.typed-infantry", file.place("type")))
    read_tons = numbers.mech_tons if given.type.is_mech else numbers.vehicle_tons
    try:
        tons = read_tons(f"{given.tons:.10g}")
    except numbers.BadNumberError as error:
        raise error.at(file.place("tons")) from None
    if sum(map(len, given.equipment.values())) > numbers.MOST_ITEMS:
        place = file.place("equipment")
        raise InputError(problem("classic.too-many", place, most=numbers.MOST_ITEMS))
    equipment = list(_equipment(file, given))
    problems = [*_faults(file, given), *(each for each in equipment if isinstance(each, Problem))]
    if problems:
        raise InputError(*problems[:20])
    design = Design(
        title=Title(given.name),
        body=given.type,
        tons=tons,
        walk_mp=given.walk_mp,
        jump_mp=given.jump_mp,
        heat_sunk=given.single_heat_sinks + 2 * given.double_heat_sinks,
        armour=given.armour,
        motive=None if given.type.is_mech else given.motive,
        equipment=tuple(each for each in equipment if isinstance(each, Item)),
    )
    if design.body.is_mech and (problems := list(_too_much_armour(file, design))):
        raise InputError(*problems)
    return design


def _too_much_armour(file: TomlFile, design: Design) -> Iterator[Problem]:
    """A mech carries twice its structure in armour, and three times on its head."""
    for part in (part for part in design.armour if part in design.structure):
        rear = design.armour[Part(f"{part}_rear")] if part.endswith("torso") else 0
        points, most = (
            design.armour[part] + rear,
            design.structure[part] * (3 if part is Part.HEAD else 2),
        )
        if points > most:
            place = file.place("armour", part)
            yield problem(
                "classic.too-much-armour", place, points=points, most=most, tons=design.tons
            )


def _faults(file: TomlFile, given: _Statistics) -> Iterator[Problem]:
    needed = armoured_parts(given.type)
    allowed = needed if given.type.is_mech else (*needed, *_VEHICLE_EXTRAS)
    mounts = [part for part in allowed if not part.endswith("torso_rear")]
    if given.type.is_mech and not (file.has("single_heat_sinks") or file.has("double_heat_sinks")):
        yield problem("classic.no-sinks", file.place())
    if missing := [part for part in needed if part not in given.armour]:
        yield problem("classic.missing-armour", file.place("armour"), parts=missing)
    for table, typed, parts in (
        ("armour", given.armour, allowed),
        ("equipment", given.equipment, mounts),
    ):
        for part in (part for part in typed if part not in parts):
            place = file.place(table, part)
            yield problem("classic.no-such-part", place, type=given.type, parts=either(parts))
    for part, points in given.armour.items():
        if not 0 <= points <= numbers.MOST_ARMOUR:
            place = file.place("armour", part)
            yield problem("core.out-of-range", place, value=points, low=0, high=numbers.MOST_ARMOUR)


def _equipment(file: TomlFile, given: _Statistics) -> Iterator[Item | Problem]:
    unknown = 0
    for part, entries in given.equipment.items():
        for at, entry in enumerate(entries):
            counted = _COUNTED.fullmatch(entry[:200])
            name = counted[2] or counted[3] if counted else entry
            gear = identify(name)
            if gear and gear.known:
                yield gear.at(part, int(counted[1] or counted[4]) if counted else 1)
            elif gear and (unknown := unknown + 1) <= 20:
                advice = hint(name, known_names(), message("classic.see-equipment"))
                place = file.place("equipment", part, at)
                yield problem("classic.unknown-equipment", place, name=excerpt(name), hint=advice)
