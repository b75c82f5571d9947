"""The unit files in a file, a folder or a zip."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from mechconvert.classic.formats import ENDINGS, UNIT_ENDINGS, check_format, ending_of
from mechconvert.core.problems import InputError
from mechconvert.core.reading.decoding import decode
from mechconvert.core.reading.files import AnyPath, unreadable
from mechconvert.core.reading.inputs import Files

if TYPE_CHECKING:
    from zipfile import ZipInfo


class UnitFile(NamedTuple):
    """A file not yet read. `source` is the path as given, joined with the path inside it."""

    source: str
    text: Callable[[], str]


def unit_files(path: AnyPath, open_zips: ExitStack, files: Files) -> list[UnitFile]:
    """The files at a path, in order of name. Those in a zip can be read while the stack is open.

    A folder or a zip gives the files with a unit's ending, and a folder its zips' too.
    One that cannot be opened gives a file whose reading says why.
    """
    source = os.fspath(path)
    if files.is_folder(path):
        return list(_in_folder(source, open_zips, files))
    if ending_of(source) == ".zip":
        return list(_in_zip(source, open_zips, files))
    # A source that we printed, such as "units.zip/meks/Atlas.mtf", can be typed back in.
    archive = source[: source.lower().find(".zip/") + len(".zip")]
    if ending_of(archive) == ".zip" and files.is_file(archive):
        return [
            file for file in _in_zip(archive, open_zips, files) if file.source in (source, archive)
        ]
    return [_plain(source, files)]


def classic_files(path: AnyPath, open_zips: ExitStack, files: Files) -> list[UnitFile]:
    """Those of `unit_files` that may hold classic units. If the path cannot be read, say why."""
    found = unit_files(path, open_zips, files)
    if len(found) == 1:
        found[0].text()
    return [file for file in found if ending_of(file.source) in UNIT_ENDINGS]


def _plain(source: str, files: Files) -> UnitFile:
    return _unread(source, lambda: files.upload(source).data)


def _in_folder(folder: str, open_zips: ExitStack, files: Files) -> Iterator[UnitFile]:
    failures: list[OSError] = []
    for inner, folders, names in files.walk(folder, failures.append):
        folders[:] = sorted(filter(_is_visible, folders))
        for name in sorted(filter(_is_visible, names)):
            path = os.path.join(inner, name)  # noqa: PTH118 - the path stays as it was typed.
            if (ending := ending_of(name)) in ENDINGS and files.is_file(path):
                yield from (
                    _in_zip(path, open_zips, files) if ending == ".zip" else [_plain(path, files)]
                )
    for failure in failures:
        yield _failed(failure.filename, unreadable(failure.filename, failure))


def _in_zip(source: str, open_zips: ExitStack, files: Files) -> Iterator[UnitFile]:
    from mechconvert.core.reading.archive import open_zip, read_entry

    try:
        archive = open_zips.enter_context(open_zip(source, files))
    except InputError as error:
        yield _failed(source, error)
        return
    one_reader = threading.Lock()  # The entries share one position in the file.

    def read(entry: "ZipInfo", inner: str) -> bytes:
        with one_reader:
            return read_entry(archive, entry, inner)

    for entry in sorted(archive.infolist(), key=lambda entry: entry.filename):
        name = entry.filename
        if ending_of(name) in ENDINGS and all(map(_is_visible, name.split("/"))):
            inner = f"{source}/{name}"
            yield _unread(inner, partial(read, entry, inner))


def _is_visible(name: str) -> bool:
    """macOS leaves a "._" twin of each file in zips and on memory sticks."""
    return name != "__MACOSX" and (name in (".", "..") or not name.startswith("."))


def _unread(source: str, read: Callable[[], bytes]) -> UnitFile:
    def text() -> str:
        check_format(source)
        return decode(read(), source)

    return UnitFile(source, text)


def _failed(source: str, error: InputError) -> UnitFile:
    def text() -> NoReturn:
        raise error

    return UnitFile(source, text)
