"""A folder of replies or packs remembers what we wrote there, so that nothing stale stays."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from mechconvert.core.problems import OutputError, Place, Problem, Severity, problem
from mechconvert.core.reading.files import cause, is_file
from mechconvert.core.writing import write_file

# It also keeps the folder from being read as entries, if it lies among them.
WRITTEN_FILES = ".mechconvert-results"
_OUTDATED = "outdated"
_FORMAT = 1


def bring_up_to_date(folder: Path, ending: str, stamps: Mapping[Path, str]) -> list[Problem]:
    """Record the files that may now stand in a folder, each with a stamp of what it holds.

    Any file with that `ending` that we recorded before, and that now has another stamp or none,
    is moved to `outdated`, with a note. Nothing is deleted, and no one else's file is touched.
    """
    before = _recorded(folder)
    now = {name: stamp for name, stamp in before.items() if not name.endswith(ending)}
    now |= {path.relative_to(folder).as_posix(): stamp for path, stamp in stamps.items()}
    notes = []
    # The folder is listed, so that no name in our record can lead out of it.
    for path in sorted((*folder.glob(f"*{ending}"), *folder.glob(f"replies/*{ending}"))):
        name = path.relative_to(folder).as_posix()
        if name in before and before[name] != now.get(name):
            notes.append(_set_aside(path, folder / _OUTDATED))
    write_file(
        folder / WRITTEN_FILES, json.dumps({"format": _FORMAT, "files": now}, indent=1) + "\n"
    )
    return notes


def _recorded(folder: Path) -> dict[str, object]:
    if is_file(folder / WRITTEN_FILES):
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            return {**json.loads((folder / WRITTEN_FILES).read_bytes())["files"]}
    return {}


def _set_aside(path: Path, outdated: Path) -> Problem:
    try:
        outdated.mkdir(exist_ok=True)
        path.replace(outdated / path.name)
    except OSError as error:
        place = Place(str(outdated / path.name))
        raise OutputError(problem("core.unwritable", place, cause=cause(error))) from None
    return problem("event.set-aside", Place(str(path)), Severity.NOTE, folder=outdated)
