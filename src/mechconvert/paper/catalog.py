"""The weapons, enemies and waves in play: ours, with a player's own laid over them."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from attrs import field, frozen

from mechconvert.core.checks import InvalidValueError, sized
from mechconvert.core.messages import either, languages, message
from mechconvert.core.names import close_names, slug
from mechconvert.core.overlay import once_each, own_files
from mechconvert.core.problems import InputError, Place, Problem, UnknownNameError, problem
from mechconvert.core.reading.files import AnyPath
from mechconvert.core.reading.inputs import DISK, Files, Upload
from mechconvert.core.reading.toml import TomlFile, parse_toml, read_toml
from mechconvert.core.text import excerpt
from mechconvert.paper.chassis import FOLDER
from mechconvert.paper.enemies import Enemy
from mechconvert.paper.weapons import EMPTY_MOUNT_WORDS, Weapon

MOST_FILES = 200
MOST_WEAPONS = 200
MOST_WAVES = 6
MOST_IN_A_WAVE = 4

Entry = TypeVar("Entry", Weapon, Enemy)
# The groups of enemies that come on 1-2, on 3-4 and on 5-6.
Wave = tuple[tuple[Enemy, ...], ...]


@frozen(cache_hash=True)
class Catalog:
    """Everything that a game can hold besides the chassis."""

    weapons: tuple[Weapon, ...]
    enemies: tuple[Enemy, ...]
    waves: tuple[Wave, ...]

    def weapon(self, name: str) -> Weapon | None:
        """A weapon by its id or by its name in any language; None for "none"."""
        if slug(name) in EMPTY_MOUNT_WORDS:
            return None
        if found := self.find_weapon(name):
            return found
        names = self._weapon_names()
        close = close_names(name, names)
        # A weapon that is close in both languages is suggested once, by its id.
        close = [each for each in close if each == names[each].id or names[each].id not in close]
        if close:
            hint = message("core.did-you-mean", names=either(close))
        else:
            ids = [weapon.id for weapon in self.weapons]
            hint = message("core.choose-from", names=either([*ids, "none"]))
        raise UnknownNameError(problem("paper.unknown-weapon", name=excerpt(name), hint=hint))

    def find_weapon(self, name: str) -> Weapon | None:
        """The weapon with that id, or else that name in any language, if there is one."""
        wanted = slug(name)
        by_id = (weapon for weapon in self.weapons if weapon.id == wanted)
        return next(by_id, None) or self._weapon_names().get(wanted)

    def _weapon_names(self) -> dict[str, Weapon]:
        names = {slug(w.label.text(lang)): w for lang in languages() for w in self.weapons}
        return names | {weapon.id: weapon for weapon in self.weapons}

    def enemies_in_waves(self) -> list[Enemy]:
        """The enemies that can appear, each as many times as it can be in play at once."""
        groups = [group for wave in self.waves for group in wave]
        return [e for e in self.enemies for _ in range(max(group.count(e) for group in groups))]


@frozen
class _CatalogFile:
    weapons: tuple[Weapon, ...] = field(default=(), validator=sized(0, MOST_WEAPONS))
    enemies: tuple[Enemy, ...] = field(default=(), validator=sized(0, 26))
    waves: tuple[tuple[str, str, str], ...] | None = field(
        default=None, validator=sized(1, MOST_WAVES)
    )


_Layer = Sequence[tuple[TomlFile, _CatalogFile]]


class _Written(NamedTuple, Generic[Entry]):
    """An entry, and where it is written."""

    entry: Entry
    file: TomlFile
    number: int


def load_catalog(folder: AnyPath | None = None) -> Catalog:
    """Our catalog, under the `.toml` files in the `paper` subfolder of `folder`, if any.

    An entry with the name of one of ours replaces it, and so does a table of waves.
    """
    return _our_catalog() if folder is None else catalog_with(own_uploads(folder, DISK))


def catalog_with(own: Iterable[Upload]) -> Catalog:
    """Our catalog, under a player's files."""
    return _merged(_our_files(), [_read(parse_toml(each.text(), each.name)) for each in own])


def own_uploads(folder: AnyPath, files: Files) -> list[Upload]:
    """The files of a player's catalog folder that belong to this game."""
    if not files.is_folder(folder):
        raise InputError(problem("paper.no-folder", Place(str(folder))))
    paths = own_files(folder, "paper", files, nested=False)
    if len(paths) > MOST_FILES:
        raise InputError(problem("paper.too-many-files", Place(str(folder)), most=MOST_FILES))
    return [files.upload(path) for path in paths]


@cache
def _our_catalog() -> Catalog:
    return _merged(_our_files())


@cache
def _our_files() -> _Layer:
    return [_read(read_toml(FOLDER / name)) for name in ("weapons.toml", "enemies.toml")]


def _read(file: TomlFile) -> tuple[TomlFile, _CatalogFile]:
    content = file.structure(_CatalogFile)
    if content == _CatalogFile():
        raise InputError(problem("paper.empty-catalog", Place(file.source)))
    return file, content


def _merged(*layers: _Layer) -> Catalog:
    weapons: dict[str, _Written[Weapon]] = {}
    enemies: dict[str, _Written[Enemy]] = {}
    for layer in layers:
        weapons = _with_layer(weapons, "weapons", [(f, c.weapons) for f, c in layer])
        if too_many := list(weapons.values())[MOST_WEAPONS:]:
            place = Place(too_many[0].file.source)
            raise InputError(problem("paper.too-many-weapons", place, most=MOST_WEAPONS))
        enemies = _with_layer(enemies, "enemies", [(f, c.enemies) for f, c in layer])
        tables = [(file, content.waves) for file, content in layer if content.waves]
        if len(tables) > 1:
            place, other = tables[1][0].place("waves"), tables[0][0].source
            raise InputError(problem("paper.defined-twice", place, name="waves", other=other))
        if tables:
            waves_file, waves = tables[0]
    letters: dict[str, Enemy] = {}
    for enemy, file, number in enemies.values():
        if (holder := letters.setdefault(enemy.letter, enemy)) is not enemy:
            if Path(file.source).parent == FOLDER:  # The player's entry is the one to mend.
                holder, (_, file, number) = enemy, enemies[holder.id]
            place = file.place("enemies", number, "letter")
            raise InputError(
                problem("paper.letter-taken", place, letter=enemy.letter, enemy=holder.label)
            )
    return Catalog(
        tuple(each.entry for each in weapons.values()),
        tuple(letters.values()),
        _waves(waves_file, waves, letters),
    )


def _with_layer(
    below: dict[str, _Written[Entry]], key: str, files: Sequence[tuple[TomlFile, Sequence[Entry]]]
) -> dict[str, _Written[Entry]]:
    def twice(first: _Written[Entry], second: _Written[Entry]) -> Problem:
        place = second.file.place(key, second.number, "name")
        return problem(
            "paper.defined-twice", place, name=second.entry.name, other=first.file.source
        )

    written = (
        (entry.id, _Written(entry, file, number))
        for file, entries in files
        for number, entry in enumerate(entries)
    )
    return below | once_each(written, twice)


def _waves(
    file: TomlFile, table: Sequence[Sequence[str]], letters: dict[str, Enemy]
) -> tuple[Wave, ...]:
    def group(text: str, *path: int) -> tuple[Enemy, ...]:
        wanted = re.findall(r"[^\s+,]+", text.upper())
        if not 1 <= len(wanted) <= MOST_IN_A_WAVE or not set(wanted) <= letters.keys():
            error = InvalidValueError.at(
                path,
                "paper.bad-wave",
                text=excerpt(text),
                most=MOST_IN_A_WAVE,
                letters=either(letters),
            )
            raise file.placed(error, "waves")
        return tuple(letters[letter] for letter in wanted)

    return tuple(
        tuple(group(text, number, roll) for roll, text in enumerate(wave))
        for number, wave in enumerate(table)
    )
