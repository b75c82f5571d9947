"""Changing a MechGame unit: its figures, its traits and its weapons."""

import tomllib
import zlib
from collections.abc import Mapping

from attrs import evolve, frozen

from mechconvert.api.units.editing import Data, Edited, edited, typed_number, value_at, with_values
from mechconvert.conversion.cost import estimate_cost
from mechconvert.conversion.finder import Found
from mechconvert.core.limits import NAME_LENGTH
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.toml import TomlFile
from mechconvert.core.text import excerpt, one_line
from mechconvert.units.catalog import Catalog
from mechconvert.units.terms import Location
from mechconvert.units.unit import TRAIT_FIGURES, Unit
from mechconvert.units.unit_file import unit_text
from mechconvert.units.weapon import WeaponRow

_MOVING = ("move_cm", "jump_cm", "defence.walk", "defence.run")
_HEATING = ("move_heat", "jump_heat", "dissipation")
_GEAR = ("ams_dice", "ams_heat", "masc_heat", "stealth_heat", "shield_boxes")
_WORDS = ("name", "silhouette")


@frozen
class UnitEditor:
    """A unit, and the text of its file after each kind of change. An estimate follows them."""

    unit: Unit
    catalog: Catalog
    lang: str

    @property
    def fields(self) -> dict[str, str]:
        """What stands in each field. A blank `cost` is left to us, and `traits` has their ids."""
        unit, data = self.unit, self._data
        keys = [*_WORDS, "tons", *_MOVING, *_HEATING * unit.has_heat]
        keys += (key for key in _GEAR if TRAIT_FIGURES[key] in unit.traits)
        keys += (f"locations.{at}.{it}" for at in unit.locations for it in ("armour", "structure"))
        values = {key: getattr(unit, key, value_at(data, key)) for key in keys}
        values["cost"] = None if self._is_priced_for_them else unit.cost
        values["traits"] = " ".join(sorted(unit.traits))
        return {key: "" if value is None else str(value) for key, value in values.items()}

    @property
    def mounts(self) -> list[Location]:
        """Where a weapon can go."""
        return [*self.unit.locations, Location.UNLOCATED]

    @property
    def has_authors_price(self) -> bool:
        """Whether it is a unit of the catalog under another name, at that unit's cost."""
        original = None if self.unit.cost_estimated else self._original(self.unit)
        return original is not None and original.cost == self.unit.cost

    def typed(self, text: str, fields: Mapping[str, str]) -> Edited:
        """The file after some fields are typed in. With nothing new in them, it stays `text`."""
        now = self.fields
        changes = {key: it for key, it in fields.items() if now.get(key, it) != it}
        return edited(text, changes, self._written)

    def copied(self, name: str) -> str:
        """The unit under another name, at the same cost."""
        renamed = excerpt(name, NAME_LENGTH)
        return self._text(evolve(self.unit, name=renamed, other_names=()), self._is_priced_for_them)

    def armed(self, like: WeaponRow, at: Location, more: int) -> str:
        """The unit with more weapons of one kind in a place, or fewer."""
        rows, key = list(self.unit.weapons), row_key(like)
        same = [number for number, row in enumerate(rows) if row_key(row) == key]
        same.sort(key=lambda number: at not in rows[number].mounts)
        number = same[0] if same else len(rows)
        mounts = dict(rows[number].mounts) if same else {}
        mounts[at] = mounts.get(at, 0) + more
        mounts = {place: count for place, count in mounts.items() if count > 0}
        rows[number : number + 1] = [evolve(like, mounts=mounts)] if mounts else []
        return self._text(evolve(self.unit, weapons=tuple(rows)), self._is_priced_for_them)

    @property
    def _data(self) -> Data:
        return tomllib.loads(unit_text(self.unit))

    def _written(self, changes: Data) -> str:
        values = {
            key: one_line(typed) or None if key in _WORDS else typed_number(typed)
            for key, typed in changes.items()
        }
        for key in (key for key, value in values.items() if value is None):
            is_weight = key == "tons" and not self.unit.is_infantry
            if is_weight or key.endswith(".structure"):
                raise InputError(problem("web-workshop.needs-number", Place("", key=key)))
        if "name" in values:
            values["name"] = values["name"] or ""
        for_them = values["cost"] is None if "cost" in values else self._is_priced_for_them
        if "cost" in values:
            values["cost_estimated"] = for_them
            values["cost"] = self.unit.cost if values["cost"] is None else values["cost"]
        if "traits" in values:
            values["traits"] = traits = changes["traits"].split()
            values |= {key: None for key, trait in TRAIT_FIGURES.items() if trait not in traits}
        data = with_values(self._data, values)
        data["defence"] = {"walk": 0, **data.get("defence", {})}
        return self._text(self.catalog.parse_unit(TomlFile("", "", data)), for_them)

    @property
    def _is_priced_for_them(self) -> bool:
        return self.unit.cost_estimated or self.has_authors_price

    def _text(self, unit: Unit, for_them: bool) -> str:
        """A unit that we price costs what its author says, for as long as it plays the same."""
        if for_them and (original := self._original(unit)):
            unit = evolve(unit, cost=original.cost, cost_estimated=original.cost_estimated)
        elif for_them:
            unit = evolve(unit, cost=estimate_cost(unit), cost_estimated=True)
        return Found(unit, "").as_toml(self.lang)

    def _original(self, unit: Unit) -> Unit | None:
        alike = (it for it in self.catalog.units if it.tons == unit.tons)
        return next((it for it in alike if _as_played(it) == _as_played(unit)), None)


def estimated_cost(unit: Unit) -> int:
    """What we would charge for a unit, whatever its sheet says."""
    return estimate_cost(unit)


def _as_played(unit: Unit) -> Unit:
    return evolve(unit, name="-", other_names=(), silhouette=None, cost=1, cost_estimated=False)


def row_key(row: WeaponRow) -> str:
    """Names a kind of weapon, however many there are and wherever its row stands."""
    kind = (row.card.id, row.card.classic, row.adds, row.lacks, row.heat, row.bands)
    return f"{zlib.crc32(repr(kind).encode()):08x}"
