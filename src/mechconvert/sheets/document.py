"""Something to print, and saving it as PDF or HTML."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from attrs import frozen

from mechconvert.core.problems import OutputError, Place, problem
from mechconvert.core.reading.files import AnyPath
from mechconvert.core.writing import write_file
from mechconvert.sheets.page import PrintOptions

ENDINGS = (".pdf", ".html", ".htm")


@frozen
class Document:
    """A template and the view model that fills it, and any documents that follow in its file."""

    template: str
    context: Mapping[str, object]
    options: PrintOptions
    followed_by: "tuple[Document, ...]" = ()

    def html(self, *, embed_fonts: bool = True, for_browser: bool = False) -> str:
        """The pages as one HTML file. One with its fonts needs no other, and is `for_browser`."""
        from mechconvert.sheets.html import fill

        parts, for_browser = list(self._parts()), for_browser or embed_fonts
        return fill(parts, self.options, embed_fonts=embed_fonts, for_browser=for_browser)

    def _parts(self) -> Iterator[tuple[str, Mapping[str, object]]]:
        yield self.template, self.context
        for document in self.followed_by:
            yield from document._parts()

    def pdf(self) -> bytes:
        """The pages as a PDF file."""
        from mechconvert.sheets.pdf import to_pdf

        return to_pdf(self.html(embed_fonts=False))


def save_document(document: Document, path: AnyPath) -> None:
    """Write a document in the format that the path's ending names."""
    ending = Path(path).suffix.lower()
    if ending not in ENDINGS:
        raise OutputError(problem("printing.unknown-ending", Place(os.fspath(path))))
    write_file(path, document.pdf() if ending == ".pdf" else document.html())
