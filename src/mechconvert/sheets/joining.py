"""Joining PDF files into one, with their bookmarks and one copy of each font."""

import io
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, Fit, NameObject, StreamObject

from mechconvert.sheets.pieces import Printed

_POINTS_PER_PIXEL = 0.75


def joined(pieces: Sequence[Printed], over: Printed, overlaid: Sequence[int]) -> bytes:
    """The PDF of a document's `Pieces`. Equal pages share their drawing."""
    overlays = PdfReader(io.BytesIO(over.pdf))
    writer = PdfWriter()
    writer.pdf_header = overlays.pdf_header
    writer.add_metadata(dict(overlays.metadata or {}))
    if lang := overlays.root_object.get("/Lang"):
        writer.root_object[NameObject("/Lang")] = lang
    fonts = {
        name: (set(_glyphs(font)), font.clone(writer))
        for name, font in _fonts(overlays.pages[-1]).items()
    }
    overlay_of = dict(zip(overlaid, overlays.pages, strict=False))
    readers: dict[Printed, PdfReader] = {}
    open_bookmarks: list[tuple[int, Any]] = []
    for at, piece in enumerate(pieces):
        if piece not in readers:
            readers[piece] = PdfReader(io.BytesIO(piece.pdf))
            _share_fonts(readers[piece].pages[0], fonts)
        pages = [writer.add_page(page) for page in readers[piece].pages]
        if at in overlay_of:
            _print_over(pages[0], overlay_of[at], writer)
        for page, level, label, top in piece.bookmarks:
            open_bookmarks = [each for each in open_bookmarks if each[0] < level]
            parent = open_bookmarks[-1][1] if open_bookmarks else None
            view = Fit.xyz(0, pages[page].mediabox.top - top * _POINTS_PER_PIXEL)
            added = writer.add_outline_item(
                title=label, page_number=pages[page], parent=parent, fit=view
            )
            open_bookmarks.append((level, added))
    writer.write(file := io.BytesIO())
    return file.getvalue()


def _fonts(page: Any) -> Any:
    """WeasyPrint gives a file one table of fonts, and a font one name in every file."""
    return page["/Resources"]["/Font"]


def _glyphs(font: Any) -> Iterator[int]:
    fonts = font.get_object().get("/DescendantFonts", ())
    for widths in (each.get_object()["/W"] for each in fonts):
        for first, run in zip(widths[::2], widths[1::2], strict=True):
            yield from range(first, first + len(run))


def _share_fonts(page: PageObject, shared: Mapping[str, tuple[set[int], Any]]) -> None:
    """A glyph has one number in every subset of its font, so a larger subset can stand in."""
    own = _fonts(page)
    for name in own.keys() & shared.keys():
        glyphs, font = shared[name]
        # Any other encoding numbers the letters that the font lacks, in a way of its own.
        if own[name].get("/Encoding") == "/Identity-H" and glyphs.issuperset(_glyphs(own[name])):
            own[name] = font


def _print_over(page: Any, overlay: Any, writer: PdfWriter) -> None:
    """pypdf's own merge would parse the page's drawing and keep a copy of it for each page."""
    form = _stream(overlay["/Contents"].get_data())
    form[NameObject("/Subtype")] = NameObject("/Form")
    form[NameObject("/BBox")] = page.mediabox
    form[NameObject("/Resources")] = overlay.raw_get("/Resources").clone(writer)
    resources = DictionaryObject(page["/Resources"])
    drawings = {**resources["/XObject"], NameObject("/Over"): writer._add_object(form)}  # type: ignore[dict-item]
    resources[NameObject("/XObject")] = DictionaryObject(drawings)
    page[NameObject("/Resources")] = resources
    before, after = (writer._add_object(_stream(each)) for each in (b"q\n", b"\nQ /Over Do\n"))
    page[NameObject("/Contents")] = ArrayObject([before, page.raw_get("/Contents"), after])


def _stream(data: bytes) -> StreamObject:
    stream = StreamObject()
    stream.set_data(data)
    return stream
