"""Zip files, opened within limits."""

import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from mechconvert.core.limits import MEGABYTE, TEXT_FILE_BYTES, ZIP_ENTRIES, ZIP_EXPANDED_BYTES
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.files import AnyPath, too_large
from mechconvert.core.reading.inputs import DISK, Files

_DAMAGED = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    ValueError,
    RuntimeError,  # A password, or a method that Python lacks.
)


@contextmanager
def open_zip(path: AnyPath, files: Files = DISK) -> Iterator[zipfile.ZipFile]:
    """A zip file whose number of entries and expanded size are within our limits."""
    with files.open(path) as file:
        yield checked_zip(file, os.fspath(path))


def checked_zip(
    file: BinaryIO, source: str, most_bytes: int = ZIP_EXPANDED_BYTES
) -> zipfile.ZipFile:
    """An open file as a zip, unless it is damaged or would expand past `most_bytes`."""
    try:
        archive = zipfile.ZipFile(file)
    except _DAMAGED:
        raise InputError(problem("core.bad-zip", Place(source))) from None
    entries = archive.infolist()
    if len(entries) > ZIP_ENTRIES or sum(entry.file_size for entry in entries) > most_bytes:
        megabytes = most_bytes // MEGABYTE
        raise InputError(
            problem("core.zip-too-large", Place(source), files=ZIP_ENTRIES, megabytes=megabytes)
        )
    return archive


def read_entry(
    archive: zipfile.ZipFile, entry: zipfile.ZipInfo, source: str, limit: int = TEXT_FILE_BYTES
) -> bytes:
    """One file in a zip, unless it has more than `limit` bytes."""
    if entry.file_size > limit:
        raise too_large(source, limit)
    # Only these two stop at the size that we ask for, whatever the entry claims.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError(problem("core.bad-zip", Place(source)))
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1)
    except _DAMAGED:
        raise InputError(problem("core.bad-zip", Place(source))) from None
