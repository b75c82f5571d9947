"""Load-outs from names, from files, and into files."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from attrs import asdict, evolve, field, frozen

from mechconvert.core.checks import a_name
from mechconvert.core.messages import ENGLISH, Message, message, say
from mechconvert.core.problems import (
    InputError,
    OutputError,
    Place,
    Problem,
    UnknownNameError,
    problem,
)
from mechconvert.core.reading.files import AnyPath
from mechconvert.core.reading.toml import TomlFile, read_toml, toml_comment, toml_value
from mechconvert.core.text import one_line
from mechconvert.core.writing import write_file
from mechconvert.paper.catalog import Catalog, load_catalog
from mechconvert.paper.chassis import MOUNTS, chassis
from mechconvert.paper.loadout import Loadout


@frozen
class _LoadoutFile:
    name: str | None = field(default=None, validator=a_name)
    left_shoulder: str | None = None
    right_shoulder: str | None = None
    left_arm: str | None = None
    right_arm: str | None = None
    torso: int | None = None
    legs: int | None = None


def build_loadout(
    *,
    left_shoulder: str | None = None,
    right_shoulder: str | None = None,
    left_arm: str | None = None,
    right_arm: str | None = None,
    torso: int | None = None,
    legs: int | None = None,
    name: str | None = None,
    catalog: Catalog | None = None,
) -> Loadout:
    """A load-out from weapon names. What is not given stays standard; "none" empties a mount."""
    catalog = catalog or load_catalog()
    given = _LoadoutFile(name, left_shoulder, right_shoulder, left_arm, right_arm, torso, legs)
    standard = Loadout(**_parts(asdict(chassis().standard), catalog, Place))
    return refitted(standard, asdict(given), catalog, Place)


def loadout_title(loadout: Loadout) -> Message:
    """A load-out's own name, or else whether it is the standard one."""
    if loadout.name:
        return message("core.as-is", text=loadout.name)
    standard = loadout.as_json() == asdict(chassis().standard)
    return message("paper.standard" if standard else "paper.custom")


def refitted(
    loadout: Loadout, changes: Mapping[str, Any], catalog: Catalog, place: Callable[[str], Place]
) -> Loadout:
    """A load-out with the changes that are not None. `place` says where a key was written."""
    return evolve(loadout, **_parts(changes, catalog, place))


def _parts(
    given: Mapping[str, Any], catalog: Catalog, place: Callable[[str], Place]
) -> dict[str, Any]:
    parts = {key: value for key, value in given.items() if value is not None}
    unknown: list[Problem] = []
    for key in (mount.key for mount in MOUNTS if mount.key in parts):
        try:
            parts[key] = catalog.weapon(parts[key])
        except UnknownNameError as error:
            unknown += [evolve(each, place=place(key)) for each in error.problems]
    if unknown:
        raise UnknownNameError(*unknown)
    if "name" in parts:
        parts["name"] = one_line(parts["name"])
    return parts


def read_loadout(path: AnyPath, catalog: Catalog | None = None) -> Loadout:
    """The load-out in a TOML file. What the file leaves out stays standard."""
    return parse_loadout(read_toml(path), catalog or load_catalog())


def parse_loadout(file: TomlFile, catalog: Catalog) -> Loadout:
    """The load-out in a file that has been read already."""
    if not file.data:
        raise InputError(problem("paper.empty-file", Place(file.source)))
    given = asdict(file.structure(_LoadoutFile))
    return refitted(build_loadout(catalog=catalog), given, catalog, file.place)


def save_loadout(
    loadout: Loadout, path: AnyPath, *, lang: str = ENGLISH, replace: bool = False
) -> None:
    """Write a load-out as TOML. A different file of that name stays, unless `replace`."""
    if Path(path).suffix.lower() != ".toml":
        raise OutputError(problem("paper.not-toml", Place(os.fspath(path))))
    write_file(path, loadout_text(loadout, lang), replace=replace)


def loadout_text(loadout: Loadout, lang: str = ENGLISH) -> str:
    """A load-out as the text of its file."""
    values = {"format": 1, "name": loadout.name, **loadout.as_json()}
    lines = [f"{key} = {toml_value(value)}" for key, value in values.items() if value is not None]
    heading = toml_comment(say("paper.file-heading", lang))
    return "\n".join([heading, *lines, ""])
