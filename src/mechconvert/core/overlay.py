"""A player's own catalog folder, laid over ours."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NoReturn, TypeVar

from mechconvert.core.problems import InputError, Problem
from mechconvert.core.reading.files import AnyPath, unreadable
from mechconvert.core.reading.inputs import DISK, Files

T = TypeVar("T")


def own_files(
    folder: AnyPath,
    part: str,
    files: Files = DISK,
    *,
    loose: Callable[[Path], bool] = lambda _: False,
    nested: bool = True,
) -> list[Path]:
    """The `.toml` files in the subfolder called `part`, and the `loose` ones beside it."""

    def refuse(error: OSError) -> NoReturn:
        raise unreadable(error.filename or folder, error) from None

    def inside(subfolder: Path) -> Iterator[Path]:
        for parent, _, names in islice(files.walk(subfolder, refuse), None if nested else 1):
            yield from (Path(parent, name) for name in names)

    _, subfolders, names = next(files.walk(folder, refuse))
    paths = [path for name in names if loose(path := Path(folder, name))]
    paths += [p for name in subfolders if name.lower() == part for p in inside(Path(folder, name))]
    # A leading dot marks the drafts and the metadata that editors and macOS leave behind.
    return sorted(p for p in paths if p.suffix.lower() == ".toml" and not p.name.startswith("."))


def once_each(theirs: Iterable[tuple[str, T]], twice: Callable[[T, T], Problem]) -> dict[str, T]:
    """Their entries by key, each to replace ours. `twice` refuses two of theirs with one key."""
    own: dict[str, T] = {}
    for key, entry in theirs:
        if key in own:
            raise InputError(twice(own[key], entry))
        own[key] = entry
    return own
