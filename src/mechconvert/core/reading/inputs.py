"""Where input comes from: uploads, which are bytes and a name, or the disk."""

import errno
import io
import os
import posixpath
from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO, Protocol

from attrs import field, frozen

from mechconvert.core.limits import TEXT_FILE_BYTES
from mechconvert.core.reading import files
from mechconvert.core.reading.decoding import decode
from mechconvert.core.reading.files import AnyPath, too_large, unreadable

# As `os.walk` gives it: a folder, then the names of its folders and of its files.
Listing = tuple[str, list[str], list[str]]


@frozen
class Upload:
    """A file's name, whose ending says its format, and its bytes. A `/` puts it in a folder."""

    name: str
    data: bytes = field(repr=False)

    def read(self, limit: int = TEXT_FILE_BYTES) -> bytes:
        """The bytes, unless there are more than `limit`."""
        if len(self.data) > limit:
            raise too_large(self.name, limit)
        return self.data

    def text(self) -> str:
        """The text, however it was saved."""
        return decode(self.read(), self.name)

    @classmethod
    def of(cls, path: AnyPath, limit: int = TEXT_FILE_BYTES) -> "Upload":
        """A file on disk, named as its path was typed."""
        return cls(os.fspath(path), files.read_bytes(path, limit))


class Files(Protocol):
    """All the files that a job may open, such as the unit file that a list names."""

    def is_file(self, path: AnyPath) -> bool:
        """Whether there is such a file."""

    def is_folder(self, path: AnyPath) -> bool:
        """Whether there is such a folder."""

    def upload(self, path: AnyPath, limit: int = TEXT_FILE_BYTES) -> Upload:
        """A whole file, unless it is missing or has more than `limit` bytes."""

    def open(self, path: AnyPath) -> BinaryIO:
        """A file that is too large to read whole, such as a zip."""

    def walk(self, folder: AnyPath, refused: Callable[[OSError], None]) -> Iterator[Listing]:
        """What a folder holds, from the top down, as `os.walk` gives it."""

    def real_path(self, path: AnyPath) -> str:
        """The one name of a file, wherever its links lead."""


@frozen
class Disk:
    """The files of this computer."""

    def is_file(self, path: AnyPath) -> bool:
        return files.is_file(path)

    def is_folder(self, path: AnyPath) -> bool:
        return files.is_folder(path)

    def upload(self, path: AnyPath, limit: int = TEXT_FILE_BYTES) -> Upload:
        return Upload.of(path, limit)

    def open(self, path: AnyPath) -> BinaryIO:
        return files.open_file(path)

    def walk(self, folder: AnyPath, refused: Callable[[OSError], None]) -> Iterator[Listing]:
        return os.walk(os.fspath(folder), onerror=refused)

    def real_path(self, path: AnyPath) -> str:
        return os.path.realpath(path)


class Uploads:
    """Some uploads, laid over other files. With none `behind` them, no name reaches the disk."""

    def __init__(self, uploads: Iterable[Upload] = (), behind: Files | None = None) -> None:
        self._behind = behind
        self._uploads = {_tidy(each.name): each for each in uploads}
        self._folders: dict[str, tuple[set[str], set[str]]] = {}
        for path in self._uploads:
            is_file = True
            while (folder := _tidy(posixpath.dirname(path))) != path:
                self._folders.setdefault(folder, (set(), set()))[is_file].add(
                    posixpath.basename(path)
                )
                path, is_file = folder, False

    def is_file(self, path: AnyPath) -> bool:
        return _tidy(path) in self._uploads or bool(self._behind and self._behind.is_file(path))

    def is_folder(self, path: AnyPath) -> bool:
        return _tidy(path) in self._folders or bool(self._behind and self._behind.is_folder(path))

    def upload(self, path: AnyPath, limit: int = TEXT_FILE_BYTES) -> Upload:
        if found := self._uploads.get(_tidy(path)):
            return Upload(os.fspath(path), found.read(limit))
        return self._others(path).upload(path, limit)

    def open(self, path: AnyPath) -> BinaryIO:
        found = self._uploads.get(_tidy(path))
        return io.BytesIO(found.data) if found else self._others(path).open(path)

    def walk(self, folder: AnyPath, refused: Callable[[OSError], None]) -> Iterator[Listing]:
        if _tidy(folder) not in self._folders:
            yield from self._others(folder).walk(folder, refused)
            return
        waiting = [os.fspath(folder)]
        while waiting:
            parent = waiting.pop()
            folders, names = map(sorted, self._folders[_tidy(parent)])
            yield parent, folders, names
            waiting += (posixpath.join(parent, name) for name in reversed(folders))

    def real_path(self, path: AnyPath) -> str:
        is_ours = _tidy(path) in self._uploads or _tidy(path) in self._folders
        return _tidy(path) if is_ours or not self._behind else self._behind.real_path(path)

    def _others(self, path: AnyPath) -> Files:
        if self._behind is None:
            cause = errno.EISDIR if _tidy(path) in self._folders else errno.ENOENT
            raise unreadable(path, OSError(cause, os.strerror(cause)), self.is_file)
        return self._behind


def text_file(name: str, text: str) -> Upload:
    """A file that ends with one line break."""
    return Upload(name, f"{text.rstrip()}\n".encode())


def path_of(file: AnyPath | Upload) -> str:
    """An upload's name, or a path as it was typed."""
    return file.name if isinstance(file, Upload) else os.fspath(file)


def upload_of(file: AnyPath | Upload, among: Files) -> Upload:
    """An upload as it is, or the file that a path names."""
    return file if isinstance(file, Upload) else among.upload(file)


def _tidy(path: AnyPath) -> str:
    return posixpath.normpath(os.fspath(path).replace("\\", "/"))


DISK: Files = Disk()
NO_FILES: Files = Uploads()
