"""Files as they are dropped, alone, in folders or in a zip; and files handed back as a zip."""

import io
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePosixPath

from mechconvert.army.events.entry_files import name_in, players_in
from mechconvert.army.events.written_files import WRITTEN_FILES
from mechconvert.army.formats.reading import CLASSIC_ENDINGS
from mechconvert.army.limits import MAIL_BYTES, MOST_ENTRY_FILES
from mechconvert.core.names import fold
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.archive import checked_zip, read_entry
from mechconvert.core.reading.inputs import Upload
from mechconvert.core.text import one_line
from mechconvert.web.event.saved_event import ENTRIES
from mechconvert.web.limits import UPLOAD_BYTES

_UNIT_ENDINGS = (".toml", *CLASSIC_ENDINGS)


def tidy_path(name: str) -> str:
    """A path that stays inside its folder."""
    parts = (part.strip() for part in one_line(name).replace("\\", "/").split("/"))
    return "/".join(part for part in parts if part.strip(".")) or "_"


def unpacked(uploads: Iterable[Upload]) -> list[Upload]:
    """The files, with each zip as a folder. Hidden ones, and folders of results, are no entries."""
    files = [Upload(tidy_path(it.name), it.data) for each in uploads for it in _files_in(each)]
    if len(files) > MOST_ENTRY_FILES:
        place = Place(files[0].name.partition("/")[0])
        raise InputError(problem("event.too-many-files", place, most=MOST_ENTRY_FILES))
    ours = (it.name for it in files if it.name.endswith(f"/{WRITTEN_FILES}"))
    results = tuple(name.removesuffix(WRITTEN_FILES) for name in ours)
    return [
        each
        for each in files
        if not each.name.startswith(results)
        and not any(part.startswith((".", "__MACOSX")) for part in each.name.split("/"))
    ]


def _files_in(upload: Upload) -> Iterator[Upload]:
    if not upload.name.lower().endswith(".zip"):
        yield upload
        return
    archive = checked_zip(io.BytesIO(upload.data), upload.name, UPLOAD_BYTES)
    for entry in (it for it in archive.infolist() if not it.is_dir()):
        name = f"{upload.name[:-4]}/{entry.filename}"
        yield Upload(name, read_entry(archive, entry, name, MAIL_BYTES))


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


def unused_name(name: str, taken: Iterable[str]) -> str:
    """A file's name; or "ana (2).txt", if "ana.txt" is taken."""
    path, used, number = PurePosixPath(name), {each.casefold() for each in taken}, 1
    while name.casefold() in used:
        number += 1
        name = str(path.with_stem(f"{path.stem} ({number})"))
    return name


def zipped(files: Iterable[Upload]) -> bytes:
    """Some files as one zip."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for each in files:
            archive.writestr(tidy_path(each.name), each.data)
    return data.getvalue()
