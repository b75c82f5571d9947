"""MegaMek's name_changes.txt, by which an old force list still finds a unit that was renamed."""

import os
from collections.abc import Iterator
from contextlib import suppress

from mechconvert.core.problems import InputError
from mechconvert.core.reading.decoding import decode
from mechconvert.core.reading.inputs import Files
from mechconvert.core.text import one_line

_FILE_NAME = "name_changes.txt"


def name_changes(path: str, files: Files) -> dict[str, list[str]]:
    """Each old name's newer ones, from a folder and its zips, or from a zip and beside it."""
    changes: dict[str, list[str]] = {}
    for text in _texts(path, files):
        for line in text.split("\n"):
            old, bar, new = line.partition("|")
            if bar and not line.startswith("#"):
                changes.setdefault(one_line(old), []).append(one_line(new))
    return changes


def _texts(path: str, files: Files) -> Iterator[str]:
    folders = [os.path.dirname(path)]  # noqa: PTH120 - the path stays as it was typed.
    if files.is_folder(path):
        listings = sorted(files.walk(path, lambda _: None))
        folders = [inner for inner, _, names in listings if names]
        for inner, _, names in listings:
            for name in sorted(name for name in names if name.lower().endswith(".zip")):
                yield from _in_zip(os.path.join(inner, name), files)  # noqa: PTH118
    elif path.lower().endswith(".zip"):
        yield from _in_zip(path, files)
    for folder in sorted(folders):
        if files.is_file(listed := os.path.join(folder, _FILE_NAME)):  # noqa: PTH118
            yield files.upload(listed).text()


def _in_zip(path: str, files: Files) -> Iterator[str]:
    from mechconvert.core.reading.archive import open_zip, read_entry

    # A zip that cannot be opened has already been refused as a library.
    with suppress(InputError), open_zip(path, files) as archive:
        for entry in archive.infolist():
            if entry.filename.rpartition("/")[2] == _FILE_NAME:
                source = f"{path}/{entry.filename}"
                yield decode(read_entry(archive, entry, source), source)
