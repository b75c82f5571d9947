"""Typing a classic unit's statistics from its paper sheet."""

import re
from collections.abc import Mapping
from typing import Self

from attrs import frozen

from mechconvert.api.units.editing import Data, Edited, edited, typed_number, value_at, with_values
from mechconvert.classic.design import Body, Motive, Mount, Part, armoured_parts
from mechconvert.classic.equipment import identify, item_label
from mechconvert.classic.statistics import holds_statistics, parse_statistics
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import Message, message
from mechconvert.core.names import slug
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.inputs import NO_FILES
from mechconvert.core.reading.records import field_name
from mechconvert.core.reading.toml import parse_toml, toml_key, toml_value
from mechconvert.core.text import excerpt, one_line
from mechconvert.units.catalog import Catalog

MECHS = (Body.BIPED, Body.QUAD, Body.TRIPOD)
VEHICLES = (Body.VEHICLE, Body.VTOL)
MOTIVES = tuple(it for it in tuple(Motive)[3:] if it is not Motive.VTOL)
VEHICLE_EXTRAS = (Part.TURRET, Part.ROTOR, Part.SECOND_TURRET, Part.REAR_LEFT, Part.REAR_RIGHT)

_WORDS = ("name", "type", "motive")
_NEEDED = ("tons", "walk_mp")
_SINKS = ("single_heat_sinks", "double_heat_sinks")
_TABLES = ("armour", "equipment")
_COUNT = re.compile(r"([1-9][0-9]?)x (.+)")


@frozen
class StatisticsEditor:
    """A sound file of statistics, and its text after each kind of change."""

    data: Data
    catalog: Catalog

    @classmethod
    def blank(cls, name: str, body: Body, catalog: Catalog) -> Self:
        """A unit of middling weight and speed, with no armour and no weapons."""
        sinks = {_SINKS[0]: 10} if body.is_mech else {}
        return cls({"name": name, "type": body.value, "tons": 50, "walk_mp": 4, **sinks}, catalog)

    @classmethod
    def of(cls, text: str, catalog: Catalog) -> Self | None:
        """A file's statistics, however its keys were typed; None if it is a unit file."""
        if not holds_statistics(file := parse_toml(text, "")):
            return None
        data = _tidy(file.data)
        return cls({**data, "type": parse_statistics(file).body.value}, catalog)

    @property
    def body(self) -> Body:
        """How the unit is built."""
        return Body(self.data["type"])

    @property
    def armoured(self) -> tuple[Part, ...]:
        """The parts that can have armour."""
        return (*armoured_parts(self.body), *(() if self.body.is_mech else VEHICLE_EXTRAS))

    @property
    def mounts(self) -> list[Part]:
        """The parts that can hold equipment."""
        parts = [part for part in self.armoured if not part.endswith("torso_rear")]
        return parts if self.body.is_mech else [*parts, Part.BODY]

    @property
    def equipment(self) -> list[tuple[Part, str]]:
        """Each entry as it was typed, and its place."""
        return [(Part(at), it) for at, all in self.data.get("equipment", {}).items() for it in all]

    @property
    def fields(self) -> dict[str, str]:
        """What stands in each field. A blank is a 0."""
        keys = ["name", "type", *_NEEDED, "jump_mp", *(_SINKS if self.body.is_mech else ["motive"])]
        keys += (f"armour.{part}" for part in self.armoured)
        values = {key: value_at(self.data, key) for key in keys}
        values |= {"motive": slug(values["motive"] or "")} if "motive" in values else {}
        return {key: str(it) if it or key in _NEEDED else "" for key, it in values.items()}

    @property
    def text(self) -> str:
        """The file, unless it cannot be converted."""
        armour = self.data.get("armour", {})
        tables = {
            "armour": {part: armour.get(part, 0) for part in armoured_parts(self.body)}
            | {part: points for part, points in armour.items() if points},
            "equipment": {at: it for at, it in self.data.get("equipment", {}).items() if it},
        }
        figures = {"format": 1, **{k: it for k, it in self.data.items() if k not in _TABLES}}
        if self.body.is_mech and not figures.keys() & _SINKS:
            figures[_SINKS[0]] = 0
        lines = _lines(figures)
        for name, table in tables.items():
            lines += ["", f"[{name}]", *_lines(table)]
        text = "\n".join(lines) + "\n"
        list(UnitFinder(self.catalog, files=NO_FILES).in_text(text, "statistics.toml"))
        return text

    def typed(self, text: str, fields: Mapping[str, str]) -> Edited:
        """The file after some fields are typed in. With nothing new in them, it stays `text`."""
        now = self.fields
        changes = {key: it for key, it in fields.items() if now.get(key, it) != it}
        return edited(text, changes, self._written)

    def equipped(self, part: Part, name: str, count: int = 1, *, rear: bool = False) -> str:
        """The file with another entry, such as "2x Medium Laser (R)"."""
        entry = f"{f'{count}x ' * (count > 1)}{name}{' (R)' * rear}"
        if identify(entry) is None:  # It would be passed over without a word.
            raise InputError(problem("web-workshop.not-needed", name=excerpt(entry)))
        return self._with({f"equipment.{part}": [*self._entries(part), entry]})

    def without(self, part: Part, entry: str) -> str:
        """The file without an entry, if it has it."""
        if entry in (entries := self._entries(part)):
            entries.remove(entry)
        return self._with({f"equipment.{part}": entries})

    def _entries(self, part: Part) -> list[str]:
        return list(value_at(self.data, f"equipment.{part}") or ())

    def _written(self, changes: Data) -> str:
        values = {
            key: one_line(typed) if key in _WORDS else typed_number(typed)
            for key, typed in changes.items()
        }
        for key in (key for key in _NEEDED if values.get(key, 0) is None):
            raise InputError(problem("web-workshop.needs-number", Place("", key=key)))
        if values.get("type", self.body) not in (MECHS if self.body.is_mech else VEHICLES):
            del values["type"]
        return self._with(values | ({"motive": None} if values.get("motive") == "" else {}))

    def _with(self, values: Mapping[str, object]) -> str:
        return StatisticsEditor(with_values(self.data, values), self.catalog).text


def entry_label(entry: str) -> Message:
    """An entry that `equipped` wrote, in the reader's language; any other as it was typed."""
    count, name = counted.groups() if (counted := _COUNT.fullmatch(entry)) else (None, entry)
    gear = identify(name)
    if not gear or name.removesuffix(" (R)") != gear.name:
        return message("core.as-is", text=entry)
    label = item_label(gear.name)
    label = message("classic.pieces", count=int(count), item=label) if count else label
    return message("web-workshop.rear-item", item=label) if gear.mount is Mount.REAR else label


def _tidy(table: Mapping[str, object]) -> Data:
    return {field_name(k): _tidy(it) if isinstance(it, dict) else it for k, it in table.items()}


def _lines(table: Mapping[str, object]) -> list[str]:
    return [f"{toml_key(key)} = {toml_value(value)}" for key, value in table.items()]
