"""What a user has set once, for every command."""

import os
from pathlib import Path

from attrs import asdict, frozen

from mechconvert.core.edition import Edition
from mechconvert.core.problems import InputError, Place, Problem, Severity, problem
from mechconvert.core.reading.files import AnyPath, is_file
from mechconvert.core.reading.toml import read_toml, toml_value
from mechconvert.core.writing import write_file

FORMAT = 1


@frozen
class Settings:
    """`megamek` is the folder or zip in which classic units are found by name.

    `edition` is the rulebook to play by where a command or an event names none.
    """

    megamek: str | None = None
    edition: Edition | None = None


def read_settings(path: Path) -> Settings:
    """The settings in a file; none, if there is no file."""
    return read_toml(path).structure(Settings, FORMAT) if is_file(path) else Settings()


def stale_folder(path: AnyPath, *, gone: bool = False) -> Problem:
    """The warning for a saved MegaMek folder that has gone or gives no units."""
    key = "convert.gone-folder" if gone else "convert.stale-folder"
    return problem(key, Place(os.fspath(path)), Severity.WARNING)


def stale_file(error: InputError) -> Problem:
    """The warning for a settings file that cannot be read."""
    first = error.problems[0]
    return problem("convert.stale-settings", first.place, Severity.WARNING, why=first.message)


def write_settings(settings: Settings, path: os.PathLike[str]) -> None:
    """Save settings."""
    given = {"format": FORMAT, **asdict(settings, filter=lambda _, value: value is not None)}
    write_file(path, "".join(f"{key} = {toml_value(value)}\n" for key, value in given.items()))
