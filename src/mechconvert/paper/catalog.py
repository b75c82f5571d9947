"""The weapons, enemies and waves in play: ours, with a player's own laid over them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

from attrs import field, frozen

from mechconvert.core.checks import InvalidValueError, sized
from mechconvert.core.messages import either, languages, message
from mechconvert.core.names import close_names, slug
from mechconvert.core.problems import InputError, Place, UnknownNameError, problem
from mechconvert.core.reading.files import AnyPath, is_folder, unreadable
from mechconvert.core.reading.toml import TomlFile, read_toml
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


def load_catalog(folder: AnyPath | None = None) -> Catalog:
    """Our catalog, under the `.toml` files in the `paper` subfolder of `folder`, if any.

    An entry with the name of one of ours replaces it, and so does a table of waves.
    """
    if folder is None:
        return _our_catalog()
    if not is_folder(folder):
        raise InputError(problem("paper.no-folder", Place(str(folder))))
    return _merged(_our_files(), [_read(path) for path in own_files(folder)])


def own_files(folder: AnyPath) -> list[Path]:
    """The files of a player's catalog folder that belong to this game."""
    try:
        parts = [p for p in Path(folder).iterdir() if p.name.lower() == "paper" and p.is_dir()]
        # A leading dot marks the drafts and the metadata that editors and macOS leave behind.
        paths = [p for part in parts for p in part.iterdir() if not p.name.startswith(".")]
    except OSError as error:
        raise unreadable(error.filename or folder, error) from None
    paths = sorted(path for path in paths if path.suffix.lower() == ".toml")
    if len(paths) > MOST_FILES:
        raise InputError(problem("paper.too-many-files", Place(str(folder)), most=MOST_FILES))
    return paths


@cache
def _our_catalog() -> Catalog:
    return _merged(_our_files())


@cache
def _our_files() -> _Layer:
    return [_read(FOLDER / name) for name in ("weapons.toml", "enemies.toml")]


def _read(path: Path) -> tuple[TomlFile, _CatalogFile]:
    file = read_toml(path)
    content = file.structure(_CatalogFile)
    if content == _CatalogFile():
        raise InputError(problem("paper.empty-catalog", Place(file.source)))
    return file, content


def _merged(*layers: _Layer) -> Catalog:
    weapons: dict[str, Weapon] = {}
    enemies: dict[str, tuple[Enemy, TomlFile, int]] = {}
    for layer in layers:
        for weapon, file, _ in _once_each("weapons", [(f, c.weapons) for f, c in layer]):
            weapons[weapon.id] = weapon
            if len(weapons) > MOST_WEAPONS:
                place = Place(file.source)
                raise InputError(problem("paper.too-many-weapons", place, most=MOST_WEAPONS))
        for found in _once_each("enemies", [(f, c.enemies) for f, c in layer]):
            enemies[found[0].id] = found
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
        tuple(weapons.values()), tuple(letters.values()), _waves(waves_file, waves, letters)
    )


def _once_each(
    key: str, files: Sequence[tuple[TomlFile, Sequence[Entry]]]
) -> Iterator[tuple[Entry, TomlFile, int]]:
    sources: dict[str, str] = {}
    for file, entries in files:
        for number, entry in enumerate(entries):
            if other := sources.get(entry.id):
                place = file.place(key, number, "name")
                raise InputError(
                    problem("paper.defined-twice", place, name=entry.name, other=other)
                )
            sources[entry.id] = file.source
            yield entry, file, number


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
