"""Reading files within limits, and writing them whole or not at all."""

import errno
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from mechconvert.core.limits import MEGABYTE, TEXT_FILE_BYTES
from mechconvert.core.messages import Message, message
from mechconvert.core.problems import InputError, OutputError, Place, problem
from mechconvert.core.text import decode, one_line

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
_UNSAFE = re.compile(r'[<>:"/\\|?*\ufffd]')
_RESERVED_ON_WINDOWS = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\.|$)")
_LONGEST_STEM_BYTES = 150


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


def cause(error: OSError | ValueError) -> Message:
    """Why the system refused, and what to do about it."""
    if known := _CAUSES.get(getattr(error, "errno", 0)):
        return message(f"core.cause.{known}")
    return message("core.cause.other", reason=getattr(error, "strerror", None) or str(error))


def unreadable(path: AnyPath, error: OSError | ValueError) -> InputError:
    """The error for a file that the system would not open."""
    source = os.fspath(path)
    is_renamed = isinstance(error, FileNotFoundError) and is_file(f"{source}.txt")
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


def read_bytes(path: AnyPath, limit: int = TEXT_FILE_BYTES) -> bytes:
    """A file's bytes, unless there are more than `limit`."""
    try:
        with Path(path).open("rb") as file:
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


def write_file(path: AnyPath, content: str | bytes, *, replace: bool = True) -> None:
    """Write a whole file or nothing, making its folder if need be.

    Pass `replace=False` for a file that a player may have edited: a different one stays.
    """
    data = content.encode("utf-8", errors="replace") if isinstance(content, str) else content
    place = Place(os.fspath(path))
    try:
        target = Path(path)
        if target.is_file():
            status = target.stat()
            if (status.st_dev, status.st_ino) in (_inputs.get() or ()):
                raise OutputError(problem("core.is-input", place))
            if not replace and (status.st_size != len(data) or target.read_bytes() != data):
                raise OutputError(problem("core.exists", place))
        elif target.exists():
            target.write_bytes(data)  # A pipe or a device must stay what it is.
            return
        _write_atomically(Path(os.path.realpath(target)), data)
    except BrokenPipeError:
        raise
    except (OSError, ValueError) as error:
        raise OutputError(problem("core.unwritable", place, cause=cause(error))) from None


def _write_atomically(target: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".mechconvert-{os.urandom(6).hex()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(target)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def safe_stem(name: str) -> str:
    """Someone's text as a file name that is legal everywhere and names no other folder."""
    stem = _UNSAFE.sub("-", one_line(name))
    stem = stem.encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore").lstrip(" .-").rstrip(" .")
    return f"_{stem}" if not stem or _RESERVED_ON_WINDOWS.match(stem) else stem


class FileNames:
    """Hands out safe names in one folder, never the same twice, even ignoring case."""

    def __init__(self, folder: AnyPath) -> None:
        self._folder = Path(folder)
        self._copies: dict[str, int] = {}

    def take(self, name: str, suffix: str) -> Path:
        """A path for `name`: "Thor.pdf", then "Thor (2).pdf"."""
        stem = safe_stem(name)
        file_name = f"{stem}{suffix}"
        first = file_name.casefold()
        while file_name.casefold() in self._copies:
            self._copies[first] += 1
            file_name = f"{stem} ({self._copies[first]}){suffix}"
        self._copies[file_name.casefold()] = 1
        return self._folder / file_name
