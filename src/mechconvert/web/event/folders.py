"""Files as they are dropped, alone, in folders or in a zip; and files handed back as a zip."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from mechconvert.api.folders import tidy_path, unpacked, unused_name, zipped
from mechconvert.army.events.entry_files import name_in, players_in
from mechconvert.army.formats.reading import CLASSIC_ENDINGS
from mechconvert.core.names import fold
from mechconvert.core.reading.inputs import Upload
from mechconvert.web.event.saved_event import ENTRIES

__all__ = ["as_entries", "tidy_path", "unpacked", "unused_name", "zipped"]
_UNIT_ENDINGS = (".toml", *CLASSIC_ENDINGS)


def as_entries(files: Sequence[Upload], players: Sequence[str]) -> list[Upload]:
    """Some files in the entries' folder, without any folder that only held them together."""
    while files and (top := _holder([PurePosixPath(it.name) for it in files], players)):
        files = [Upload(each.name.removeprefix(f"{top}/"), each.data) for each in files]
    return [Upload(f"{ENTRIES}/{each.name}", each.data) for each in files]


def _holder(paths: Sequence[PurePosixPath], players: Sequence[str]) -> str | None:
    """The folder that has all the files, unless it may be one player's and so give their name."""
    top = paths[0].parts[0]
    if any(len(it.parts) < 2 or it.parts[0] != top for it in paths) or players_in(top, players):
        return None
    inside = (PurePosixPath(it.parts[1]) for it in paths)
    names = {fold(name_in(it.stem)) for it in inside if it.suffix.lower() not in _UNIT_ENDINGS}
    return top if top == ENTRIES or names == {fold(top)} or len(names - {""}) > 1 else None
