"""Reading files on disk, within limits."""

import errno
import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import BinaryIO

from mechconvert.core.limits import MEGABYTE, TEXT_FILE_BYTES
from mechconvert.core.messages import Message, message
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.decoding import decode

AnyPath = str | os.PathLike[str]

_inputs: ContextVar[set[tuple[int, int]] | None] = ContextVar("inputs", default=None)

_CAUSES = {
    errno.ENOENT: "missing",
    errno.EACCES: "permission",
    errno.EPERM: "permission",
    errno.EROFS: "permission",
    errno.EISDIR: "folder",
    errno.ENOTDIR: "not-folder",
    errno.EEXIST: "not-folder",
    errno.ENOSPC: "full",
    errno.EFBIG: "full",
    errno.ENAMETOOLONG: "long-name",
}


@contextmanager
def guarding_inputs() -> Iterator[None]:
    """While this lasts, no file that has been read can be written over."""
    token = _inputs.set(set())
    try:
        yield
    finally:
        _inputs.reset(token)


def note_input(status: os.stat_result) -> None:
    """Tell `guarding_inputs` of a file that was opened by other means than `read_bytes`."""
    if (inputs := _inputs.get()) is not None:
        inputs.add((status.st_dev, status.st_ino))


def was_read(status: os.stat_result) -> bool:
    """Whether `guarding_inputs` protects a file."""
    return (status.st_dev, status.st_ino) in (_inputs.get() or ())


def cause(error: OSError | ValueError) -> Message:
    """Why the system refused, and what to do about it."""
    if known := _CAUSES.get(getattr(error, "errno", 0)):
        return message(f"core.cause.{known}")
    return message("core.cause.other", reason=getattr(error, "strerror", None) or str(error))


def unreadable(
    path: AnyPath, error: OSError | ValueError, exists: Callable[[str], bool] = os.path.isfile
) -> InputError:
    """The error for a file that the system would not open."""
    source = os.fspath(path)
    is_renamed = isinstance(error, FileNotFoundError) and exists(f"{source}.txt")
    why = message("core.cause.notepad", name=f"{source}.txt") if is_renamed else cause(error)
    return InputError(problem("core.unreadable", Place(source), cause=why))


def too_large(source: str, limit: int) -> InputError:
    """The error for a file past a size limit."""
    return InputError(problem("core.too-large", Place(source), megabytes=limit / MEGABYTE))


def is_file(path: AnyPath) -> bool:
    """Whether there is such a file. Any text may be asked about, however long or odd."""
    return os.path.isfile(path)  # noqa: PTH113 - Path.is_file raises on a long name.


def is_folder(path: AnyPath) -> bool:
    """Whether there is such a folder. Any text may be asked about, however long or odd."""
    return os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises on a long name.


def open_file(path: AnyPath) -> BinaryIO:
    """A file, open for reading."""
    try:
        file = Path(path).open("rb")  # noqa: SIM115 - the caller closes it.
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from None
    note_input(os.fstat(file.fileno()))
    return file


def read_bytes(path: AnyPath, limit: int = TEXT_FILE_BYTES) -> bytes:
    """A file's bytes, unless there are more than `limit`."""
    try:
        # A batch reads thousands of small files: this way of opening has the fewest steps.
        with open(path, "rb", buffering=io.DEFAULT_BUFFER_SIZE) as file:  # noqa: PTH123
            status = os.fstat(file.fileno())
            note_input(status)
            # A pipe or a device has no size. Asking for no more than there is spares a buffer.
            data = file.read(min(status.st_size or limit, limit) + 1)
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from None
    if len(data) > limit:
        raise too_large(os.fspath(path), limit)
    return data


def read_text(path: AnyPath) -> str:
    """A file's text, however it was saved."""
    return decode(read_bytes(path), os.fspath(path))
