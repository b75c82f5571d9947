"""The MegaMek folder or zip behind a finder, which may no longer be there."""

import os
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from mechconvert.core.problems import InputError, Problem
from mechconvert.core.reading.files import AnyPath, is_file, is_folder
from mechconvert.core.reading.inputs import DISK, Files, Upload, Uploads
from mechconvert.core.settings import stale_folder

if TYPE_CHECKING:
    from mechconvert.classic.library import Library

# A folder or a zip; or several zips, which are read as if they stood in one folder.
MegaMekFiles = AnyPath | Upload | tuple[Upload, ...]

_FOLDER = "MegaMek"
# One for all, so that a finder can still be copied and pickled.
_INDEXING = threading.RLock()


def located(megamek: MegaMekFiles) -> tuple[str, Files]:
    """A path to the units, and the files among which it leads."""
    if isinstance(megamek, tuple):
        return _FOLDER, Uploads(Upload(f"{_FOLDER}/{it.name}", it.data) for it in megamek)
    if isinstance(megamek, Upload):
        return megamek.name, Uploads([megamek])
    return os.fspath(megamek), DISK


class MegaMek:
    """Indexes the units once, when they are first needed, however many threads ask."""

    def __init__(
        self, path: MegaMekFiles | None, if_stale: Callable[[Problem], None] | None
    ) -> None:
        self._path, self._if_stale = path, if_stale
        self._library: Library | None = None
        # This much is known at once; any other fault shows only when the units are indexed.
        if (
            if_stale
            and isinstance(path, str | os.PathLike)
            and not (is_file(path) or is_folder(path))
        ):
            self._path = None
            if_stale(stale_folder(path, gone=True))

    def library(self, progress: Callable[[int, int], None] | None = None) -> "Library | None":
        """The units; none if there is no folder, or it was only a setting and has gone stale."""
        with _INDEXING:
            if (path := self._path) is None:
                return None
            if self._library is None:
                from mechconvert.classic.library import Library

                name, files = located(path)
                self._library = Library(name, files=files)
            try:
                self._library.index(progress)
            except InputError:
                if self._if_stale is None:
                    raise
                self._path = self._library = None
                self._if_stale(stale_folder(located(path)[0]))
            return self._library
