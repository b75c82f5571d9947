"""Writing files whole or not at all, under names that are safe everywhere."""

import os
import re
import stat
from contextlib import suppress
from pathlib import Path

from mechconvert.core.problems import OutputError, Place, problem
from mechconvert.core.reading.files import AnyPath, cause, was_read
from mechconvert.core.text import one_line

_UNSAFE = re.compile(r'[<>:"/\\|?*\ufffd]')
_RESERVED_ON_WINDOWS = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\.|$)")
_LONGEST_STEM_BYTES = 150
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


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
            if was_read(status):
                raise OutputError(problem("core.is-input", place))
            if not replace and (status.st_size != len(data) or target.read_bytes() != data):
                raise OutputError(problem("core.exists", place))
            # Replacing needs only the folder's leave, and root has everyone's.
            if not (status.st_mode & _WRITABLE and os.access(target, os.W_OK)):
                raise OutputError(problem("cli.read-only", place))
        elif target.exists():
            target.write_bytes(data)  # A pipe or a device must stay what it is.
            return
        _write_atomically(Path(os.path.realpath(target)), data)
    except BrokenPipeError:
        return  # Its reader has had all that it wanted.
    except (OSError, ValueError) as error:
        raise OutputError(problem("core.unwritable", place, cause=cause(error))) from None


def _write_atomically(target: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".mechconvert-{os.urandom(6).hex()}.part")
    try:
        if target.exists():
            draft.touch(0o600)
            _copy_permissions(target, draft)
        draft.write_bytes(data)
        draft.replace(target)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _copy_permissions(old: Path, new: Path) -> None:
    """A file that was private stays private."""
    status = old.stat()
    if hasattr(os, "chown"):
        for owner in (status.st_uid, -1):  # Anyone may keep a group of theirs; only root, an owner.
            with suppress(OSError):
                os.chown(new, owner, status.st_gid)
    with suppress(OSError):  # A memory stick has no permissions to keep.
        new.chmod(stat.S_IMODE(status.st_mode))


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
