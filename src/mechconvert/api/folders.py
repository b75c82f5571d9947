"""Files as they are dropped, alone, in folders or in a zip; and files handed back as a zip."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from mechconvert.army.events.written_files import WRITTEN_FILES
from mechconvert.army.limits import MAIL_BYTES, MOST_ENTRY_FILES
from mechconvert.core.limits import MEGABYTE
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.archive import checked_zip, read_entry
from mechconvert.core.reading.inputs import Upload
from mechconvert.core.text import one_line

_UNPACKED_BYTES = 100 * MEGABYTE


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
    archive = checked_zip(io.BytesIO(upload.data), upload.name, _UNPACKED_BYTES)
    for entry in (it for it in archive.infolist() if not it.is_dir()):
        name = f"{upload.name[:-4]}/{entry.filename}"
        yield Upload(name, read_entry(archive, entry, name, MAIL_BYTES))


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
