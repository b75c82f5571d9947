"""What a user has set once, for every command."""

import os
from pathlib import Path

from attrs import asdict, frozen

from mechconvert.core.reading.files import is_file
from mechconvert.core.reading.toml import read_toml, toml_value
from mechconvert.core.writing import write_file

FORMAT = 1


@frozen
class Settings:
    """`megamek` is the folder or zip in which classic units are found by name."""

    megamek: str | None = None


def read_settings(path: Path) -> Settings:
    """The settings in a file; none, if there is no file."""
    return read_toml(path).structure(Settings, FORMAT) if is_file(path) else Settings()


def write_settings(settings: Settings, path: os.PathLike[str]) -> None:
    """Save settings."""
    given = {"format": FORMAT, **asdict(settings, filter=lambda _, value: value is not None)}
    write_file(path, "".join(f"{key} = {toml_value(value)}\n" for key, value in given.items()))
