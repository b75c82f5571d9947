"""Files that a browser keeps beside its saved things, such as MegaMek's zip.

They are too large to send with every request. Each is known by its hash, and the browser sends it
when we say that we need it. It forgets a file once no stored text holds that hash.
"""

import hashlib
import threading
from collections.abc import Iterable, Mapping

from attrs import frozen

from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.web.limits import REMEMBERED_BYTES


@frozen
class KeptFile:
    """What a stored record holds in place of a file."""

    name: str
    sha256: str


class FilesNeededError(Exception):
    """The browser must ask again, with these files."""

    def __init__(self, hashes: list[str]) -> None:
        super().__init__(hashes)
        self.hashes = hashes


class RecentFiles:
    """The files last seen, which spares sending them again. Forgetting one loses nothing."""

    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}
        self._lock = threading.Lock()

    def get(self, sha256: str) -> bytes | None:
        """A file, if it is still remembered."""
        return self._files.get(sha256)

    def remember(self, data: bytes) -> str:
        """Remember a file, and give its hash."""
        sha256 = hashlib.sha256(data).hexdigest()
        with self._lock:
            self._files[sha256] = data
            while sum(map(len, self._files.values())) > REMEMBERED_BYTES:
                del self._files[next(iter(self._files))]
        return sha256


class KeptFiles:
    """One request's view of the kept files. `new` are those that its browser is to keep."""

    def __init__(self, recent: RecentFiles, sent: Iterable[bytes], held: Iterable[str]) -> None:
        self._recent = recent
        self._sent = {recent.remember(data): data for data in sent}
        self._held = set(held)
        self.new: dict[str, bytes] = {}

    def keep(self, upload: Upload) -> KeptFile:
        """Have the browser keep a file. Store what this gives, in the same request."""
        sha256 = self._recent.remember(upload.data)
        self._sent[sha256] = upload.data
        if sha256 not in self._held:
            self.new[sha256] = upload.data
        return KeptFile(upload.name, sha256)

    def uploads(self, files: Iterable[KeptFile]) -> list[Upload]:
        """Some kept files. Ask for all that are needed at once."""
        files = list(files)
        for file in files:
            if not self.has(file):
                raise InputError(problem("web.stored.file-gone", Place(file.name)))
        data = self._bytes({file.sha256 for file in files})
        return [Upload(file.name, data[file.sha256]) for file in files]

    def has(self, file: KeptFile) -> bool:
        """Whether the browser still has a file."""
        return file.sha256 in self._held or file.sha256 in self.new

    def everything(self) -> Mapping[str, bytes]:
        """Every file that the browser holds, by its hash."""
        return self._bytes(self._held)

    def _bytes(self, hashes: set[str]) -> dict[str, bytes]:
        found = {it: self._sent.get(it, self._recent.get(it)) for it in hashes}
        if None in found.values():
            # All of them, since sending the missing ones may push the others out of memory.
            raise FilesNeededError(sorted(hashes))
        return {sha256: data for sha256, data in found.items() if data is not None}
