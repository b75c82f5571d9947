"""The units and weapon cards that can be named: the author's, with a player's laid over them."""

import tomllib
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from mechconvert.core.data import CATALOG
from mechconvert.core.messages import either, languages, message
from mechconvert.core.names import has_words, hint, slug, squeezed
from mechconvert.core.overlay import once_each, own_files
from mechconvert.core.problems import (
    AmbiguousNameError,
    Place,
    Problem,
    UnknownNameError,
    problem,
)
from mechconvert.core.reading.files import AnyPath
from mechconvert.core.reading.toml import TomlFile, read_toml
from mechconvert.core.text import excerpt
from mechconvert.units.house_cards import house_card, house_name, house_names, nearest_ids
from mechconvert.units.unit import Unit
from mechconvert.units.unit_file import parse_unit
from mechconvert.units.weapon import Weapon
from mechconvert.units.weapon_file import parse_cards, standard_cards

# Each file is named after its unit, so that one unit is found without reading the rest.
_UNITS = CATALOG / "units"


class Catalog:
    """Units and weapon cards by name. Files are read when first needed.

    A player's `folder` holds `weapons.toml` or a `weapons` folder, and unit files, loose or in a
    `units` folder. Theirs replace ours of the same name.

    Threads may share a catalog: whatever it remembers is stored whole, and never changed.
    """

    def __init__(self, folder: AnyPath | None = None) -> None:
        self._folder = None if folder is None else Path(folder)
        self._loaded: dict[str, Unit] = {}

    @cached_property
    def weapons(self) -> Mapping[str, Weapon]:
        """Every card, by id."""
        cards = dict(standard_cards())
        for path in self._own_files(weapons=True):
            cards |= parse_cards(read_toml(path))
        return cards

    @cached_property
    def units(self) -> tuple[Unit, ...]:
        """Every unit, by name."""
        return tuple(self._unit(key) for key in sorted(self._paths))

    @cached_property
    def house_cards(self) -> tuple[Weapon, ...]:
        """Our card for each classic weapon that has none of the author's."""
        return tuple(map(self._house_card, house_names().values()))

    @property
    def names(self) -> list[str]:
        """Every name that a unit goes by."""
        return list(self._names)

    def weapon(self, name: str) -> Weapon:
        """The card with this id, or this name in any language; or a classic weapon's house card."""
        if card := self.weapons.get(name) or self.weapons.get(slug(name)):
            return card
        names = {
            card.label.text(lang): card for lang in languages() for card in self.weapons.values()
        }
        for known, card in names.items():
            if slug(known) == slug(name):
                return card
        if classic := house_name(name):
            return self._house_card(classic)
        see_all = message("units.see-weapons")
        advice = hint(name, self.weapons, hint(name, names, see_all))
        raise UnknownNameError(problem("units.unknown-weapon", name=excerpt(name), hint=advice))

    def unit(self, name: str) -> Unit:
        """The unit with this name, or the only one whose name has all these words."""
        found = self.matches(name)
        if len(found) > 1:
            names = either(unit.name for unit in found)
            raise AmbiguousNameError(
                problem("units.ambiguous-unit", name=excerpt(name), names=names)
            )
        if not found:
            advice = hint(name, self.names, message("units.see-units"))
            raise UnknownNameError(problem("units.unknown-unit", name=excerpt(name), hint=advice))
        return found[0]

    def exactly(self, name: str) -> Unit | None:
        """The unit with just this name, whatever its case, accents and spacing."""
        key = self._keys.get(squeezed(name))
        return self._unit(key) if key else None

    def matches(self, name: str) -> list[Unit]:
        """The units that a name may mean. An exact name beats longer ones."""
        if unit := self.exactly(name):
            return [unit]
        key = squeezed(name)
        return [unit for unit in self.units if key in map(squeezed, unit.other_names)] or [
            unit for unit in self.units if has_words(unit.name, name)
        ]

    def authors_version(self, classic: str) -> Unit | None:
        """The author's own unit for a classic one, by its whole name."""
        return self._by_classic.get(squeezed(classic))

    def is_official(self, unit: Unit) -> bool:
        """Whether a unit is one of the author's, with none of its figures or cards changed."""
        if self._folder is None:
            return self.exactly(unit.name) == unit
        return self._official.is_official(unit)

    def source(self, unit: Unit) -> str:
        """The player's file that holds a unit of this catalog, or "catalog" for one of ours."""
        path = self._paths[slug(unit.name)]
        return "catalog" if path.parent == _UNITS else str(path)

    def read_unit(self, path: AnyPath) -> Unit:
        """The unit in a unit file, armed from this catalog's cards."""
        return self.parse_unit(read_toml(path))

    def parse_unit(self, file: TomlFile) -> Unit:
        """The unit in a file that has been read already."""
        return parse_unit(file, self.weapon, self.weapons)

    @cached_property
    def _names(self) -> tuple[str, ...]:
        return tuple(name for key in sorted(self._paths) for name in self._names_of(key))

    def _names_of(self, key: str) -> tuple[str, ...]:
        """Our files open with their names, so a list that has a pilot need not build every unit."""
        if key in self._own_units:
            unit = self._unit(key)
            return unit.name, *unit.other_names
        head = tomllib.loads(self._paths[key].read_text("utf-8").partition("\nkind =")[0])
        return head["name"], *head.get("other_names", ())

    @cached_property
    def _by_classic(self) -> Mapping[str, Unit]:
        ours = self if self._folder is None else self._official
        return {squeezed(unit.classic): unit for unit in ours.units if unit.classic}

    @cached_property
    def _official(self) -> "Catalog":
        return Catalog()

    @cached_property
    def _keys(self) -> Mapping[str, str]:
        return {key.replace("-", ""): key for key in self._paths}

    @cached_property
    def _paths(self) -> Mapping[str, Path]:
        own = {key: path for key, (path, _) in self._own_units.items()}
        return {path.stem: path for path in _UNITS.glob("*.toml")} | own

    @cached_property
    def _own_units(self) -> Mapping[str, tuple[Path, Unit]]:
        def twice(first: tuple[Path, Unit], second: tuple[Path, Unit]) -> Problem:
            place = Place(str(second[0]))
            return problem("units.same-name", place, name=second[1].name, other=first[0])

        read = ((path, self.read_unit(path)) for path in self._own_files(weapons=False))
        return once_each(((slug(unit.name), (path, unit)) for path, unit in read), twice)

    def _house_card(self, name: str) -> Weapon:
        return house_card(name, self.weapons[nearest_ids(name)[0]], self.weapons)

    def _unit(self, key: str) -> Unit:
        if key in self._own_units:
            return self._own_units[key][1]
        if key in self._loaded:
            return self._loaded[key]
        return self._loaded.setdefault(key, self.read_unit(self._paths[key]))

    def _own_files(self, *, weapons: bool) -> list[Path]:
        if self._folder is None:
            return []
        return own_files(
            self._folder,
            "weapons" if weapons else "units",
            loose=lambda path: (path.stem.lower() == "weapons") == weapons,
        )
