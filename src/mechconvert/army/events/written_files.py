"""A folder of replies or packs remembers what we wrote there, and we touch nothing else."""

import hashlib
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from mechconvert.core.problems import OutputError, Place, Problem, Severity, problem
from mechconvert.core.reading.files import cause, is_file
from mechconvert.core.writing import write_file

# It also keeps the folder from being read as entries, if it lies among them.
WRITTEN_FILES = ".mechconvert-results"
_OUTDATED = "outdated"
_FORMAT = 2
# Format 1 did not record these, though it wrote them.
_REPORTS = ("report.csv", "report.html", "status.html")


class _Written(NamedTuple):
    """A file of ours: the name that it was meant to have, what it stands for, and its bytes' hash.

    Format 1 kept no `digest`, so whether such a file is still ours cannot be told.
    """

    meant: str
    stamp: str
    digest: str | None


class WrittenFolder:
    """Replaces or moves only the files that we wrote and that are unchanged. Nothing is deleted.

    Names are relative to the folder. `notes` say what was moved and what was kept.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files = _recorded(folder)
        self.notes: list[Problem] = []

    def set_aside_stale(self, ending: str, stamps: Mapping[str, str]) -> None:
        """Move to `outdated` our files with that ending whose stamp is not the one in `stamps`."""
        # The folder is listed, so that no name in our record can lead out of it.
        found = (*self.folder.glob(f"*{ending}"), *self.folder.glob(f"replies/*{ending}"))
        for name in sorted(path.relative_to(self.folder).as_posix() for path in found):
            if (written := self.files.get(name)) is None:
                continue
            if written.stamp == stamps.get(written.meant):
                continue
            if written.digest is None or self._holds(name, written.digest):
                self._set_aside(name, "event.set-aside")
            else:
                self._note("event.kept-stale", name, Severity.WARNING)

    def write(self, meant: str, content: str | bytes, stamp: str = "") -> None:
        """Write a file; beside the organiser's own, if one has its name."""
        data = content.encode("utf-8", errors="replace") if isinstance(content, str) else content
        digest = hashlib.sha256(data).hexdigest()
        for name in _names_like(meant, "new"):
            if self._make_room(name, meant, digest):
                break
        write_file(self.folder / name, data)
        self.files[name] = _Written(meant, stamp, digest)
        if name != meant:
            self._note("event.kept", meant, Severity.WARNING, ours=self.folder / name)
        for other in _names_like(meant, "new"):
            # The organiser has cleared the way, so our earlier stand-in would go stale unseen.
            if other not in (meant, name):
                written = self.files.get(other)
                if written and written.meant == meant and self._holds(other, written.digest):
                    self._set_aside(other, "event.set-aside")
                elif not os.path.lexists(self.folder / other):
                    break

    def _make_room(self, name: str, meant: str, digest: str) -> bool:
        if not os.path.lexists(self.folder / name):
            return True
        if (written := self.files.get(name)) is None:
            return self._holds(name, digest)
        if written.digest is None:
            self._set_aside(name, "event.set-aside-unknown")
            return True
        return written.meant == meant and self._holds(name, written.digest)

    def _holds(self, name: str, digest: str | None) -> bool:
        path = self.folder / name
        if path.is_symlink() or not is_file(path):
            return False
        with suppress(OSError), path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == digest
        return False

    def _set_aside(self, name: str, why: str) -> None:
        outdated = self.folder / _OUTDATED
        targets = (outdated / each for each in _names_like(PurePosixPath(name).name, "old"))
        target = next(each for each in targets if not os.path.lexists(each))
        try:
            outdated.mkdir(exist_ok=True)
            (self.folder / name).rename(target)
        except OSError as error:
            place = Place(str(target))
            raise OutputError(problem("core.unwritable", place, cause=cause(error))) from None
        del self.files[name]
        self._note(why, name, Severity.NOTE, folder=target)

    def _note(self, key: str, name: str, severity: Severity, **values: object) -> None:
        self.notes.append(problem(key, Place(str(self.folder / name)), severity, **values))


@contextmanager
def written_folder(folder: Path) -> Iterator[WrittenFolder]:
    """A folder to write in. What was written is recorded, even if the rest fails."""
    written = WrittenFolder(folder)
    try:
        yield written
    finally:
        files = {name: each._asdict() for name, each in written.files.items()}
        record = json.dumps({"format": _FORMAT, "files": files}, indent=1)
        write_file(folder / WRITTEN_FILES, record + "\n")


def _names_like(name: str, word: str) -> Iterator[str]:
    """ "Ana.pdf", "Ana (new).pdf", "Ana (new 2).pdf"…"""
    path = PurePosixPath(name)
    yield name
    for number in count(1):
        mark = word if number == 1 else f"{word} {number}"
        yield str(path.with_stem(f"{path.stem} ({mark})"))


def _recorded(folder: Path) -> dict[str, _Written]:
    """A record that cannot be read vouches for no file, so all are then kept."""
    if is_file(folder / WRITTEN_FILES):
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            record = json.loads((folder / WRITTEN_FILES).read_bytes())
            files = {**record["files"]}
            if record["format"] == _FORMAT:
                found = {name: _Written(**each) for name, each in files.items()}
                return {name: it._replace(meant=str(it.meant)) for name, it in found.items()}
            if record["format"] == 1:
                if not files or not all(name.endswith(".pdf") for name in files):
                    files |= dict.fromkeys(_REPORTS, "")
                return {
                    name: _Written(name, stamp, None)
                    for name, stamp in files.items()
                    if is_file(folder / name)
                }
    return {}
