"""Where `mechconvert sheet` puts its pages."""

from pathlib import Path

from attrs import evolve

from mechconvert.cli.printing import save
from mechconvert.cli.terminal import remark
from mechconvert.core.messages import message
from mechconvert.core.problems import OutputError, Place, problem
from mechconvert.core.reading.files import is_folder
from mechconvert.core.writing import FileNames
from mechconvert.sheets.document import ENDINGS, Document, save_document
from mechconvert.sheets.page import PrintOptions
from mechconvert.sheets.record import RecordSheet, record_document

# A page takes some megabytes until its file is written.
_MOST_IN_A_FILE = 200


class SheetOutput:
    """Writes each document to its own PDF in a folder, or all into one file."""

    def __init__(self, path: str, options: PrintOptions) -> None:
        ending = "" if is_folder(path) else Path(path).suffix.lower()
        if ending[1:].isalpha() and ending not in ENDINGS and not path.endswith(("/", "\\")):
            raise OutputError(problem("printing.unknown-ending", Place(path)))
        self.path, self.options = path, options
        self.names = None if ending in ENDINGS else FileNames(path)
        self.count = 0
        self._sheets: list[RecordSheet] = []
        self._packs: list[Document] = []

    def add(self, name: str, what: RecordSheet | Document) -> None:
        """Take a unit's sheet or a list's pack."""
        if self.names:
            document = what if isinstance(what, Document) else record_document([what], self.options)
            save_document(document, self.names.take(name, ".pdf"))
        elif isinstance(what, Document):
            self._packs.append(what)
        else:
            self._sheets.append(what)
        self.count += 1

    def close(self) -> None:
        """Write the one file, if that is what was asked for, and say where the pages are."""
        if self.names:
            remark(message("sheet.in-folder", count=self.count, path=self.path))
            return
        if self.count > _MOST_IN_A_FILE:
            place = Place(self.path)
            raise OutputError(
                problem("sheet.too-many", place, count=self.count, most=_MOST_IN_A_FILE)
            )
        loose = [record_document(self._sheets, self.options)] if self._sheets else []
        first, *others = (*self._packs, *loose)
        save(evolve(first, followed_by=tuple(others)), self.path)
