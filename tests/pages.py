"""Checks on laid-out pages, for every game's sheets."""

import io
import logging
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from pypdf import PdfReader
from weasyprint.formatting_structure import boxes

from mechconvert.sheets import pdf

MM = 25.4 / 96
SLACK = 0.15


class Mark(NamedTuple):
    """A piece of text, a cube box or a picture, in millimetres from the page's corner."""

    label: str
    left: float
    top: float
    right: float
    bottom: float

    def overlaps(self, other):
        return (
            min(self.right, other.right) - max(self.left, other.left) > SLACK
            and min(self.bottom, other.bottom) - max(self.top, other.top) > SLACK
        )

    def holds(self, other):
        return (
            self.left - SLACK <= other.left
            and self.top - SLACK <= other.top
            and other.right <= self.right + SLACK
            and other.bottom <= self.bottom + SLACK
        )


def _frame(box, label):
    x, y = box.border_box_x() * MM, box.border_box_y() * MM
    return Mark(label, x, y, x + box.border_width() * MM, y + box.border_height() * MM)


def _ink(box):
    """Text from its ascenders to its descenders; a line box is taller than its ink."""
    size = box.style["font_size"] * MM
    x, baseline = box.position_x * MM, (box.position_y + box.baseline) * MM
    rise = 0.82 if any("\uf100" <= letter <= "\uf8ff" for letter in box.text) else 0.72
    return Mark(box.text, x, baseline - rise * size, x + box.width * MM, baseline + 0.13 * size)


@contextmanager
def _warnings():
    logged = []
    handler = logging.Handler(logging.WARNING)
    handler.emit = lambda record: logged.append(record.getMessage())
    logger = logging.getLogger("weasyprint")
    logger.addHandler(handler)
    try:
        yield logged
    finally:
        logger.removeHandler(handler)


@cache
def _style(css):
    """Hundreds of documents share a few styles. Each is parsed once, and its warnings are kept."""
    with _warnings() as logged:
        return pdf.parsed_style.__wrapped__(css), logged


class Pages:
    """A document as WeasyPrint laid it out.

    Whatever is inside an element of class `page`, `panel` or `cell` must stay inside it;
    text, elements of class `box` and pictures must not overlap, but text may stand in a box.
    """

    def __init__(self, document):
        before, _, rest = document.html(embed_fonts=False).partition("<style>")
        css, _, after = rest.partition("</style>")
        style, style_warnings = _style(css)
        with _warnings() as logged:
            self.document = pdf.lay_out(before + after, style)
        self.logged = [*style_warnings, *logged]
        self.texts, self.boxes, self.faults = [], [], list(self.logged)
        for page in self.document.pages:
            self._read(page)

    def __len__(self):
        return len(self.document.pages)

    @property
    def text(self):
        return " ".join(mark.label.strip() for page in self.texts for mark in page)

    def fonts(self):
        """The fonts in the PDF. A glyph that ours lack shows here as a stranger."""
        pages = PdfReader(io.BytesIO(self.document.write_pdf())).pages
        return {
            str(font.get_object()["/BaseFont"]).partition("+")[2]
            for page in pages
            for font in page["/Resources"]["/Font"].values()
        }

    def _read(self, page):
        texts, solids, panels = [], [], []
        printable = Mark(
            "the printable area", 6.4, 6.4, page.width * MM - 6.4, page.height * MM - 6.4
        )

        def walk(box, holders, parent):
            box = getattr(box, "_box", box)
            mark = None
            if isinstance(box, boxes.TextBox):
                if box.text.strip():
                    texts.append(mark := _ink(box))
            elif box.element is not None and box.element is not parent:
                classes = box.element.get("class", "").split()
                if "box" in classes or box.element_tag == "img":
                    solids.append(mark := _frame(box, "box" if "box" in classes else "picture"))
                elif {"page", "panel", "cell"} & set(classes):
                    mark = _frame(box, " ".join(classes))
                    panels.extend([mark] if "panel" in classes else [])
                elif box.element_tag == "h2" and box.is_absolutely_positioned():
                    holders = holders[:-1]  # A title straddles its panel's border.
            if mark:
                self.faults += [f"{mark} leaves {h}" for h in holders if not h.holds(mark)]
                holders = [*holders, mark]
            for child in getattr(box, "children", ()):
                walk(child, holders, box.element)

        walk(page._page_box, [printable], None)
        for marks in (texts + solids, panels):
            marks = sorted(marks, key=lambda mark: mark.top)
            for at, one in enumerate(marks):
                for other in marks[at + 1 :]:
                    if other.top > one.bottom:
                        break
                    if one.overlaps(other) and not _stands_in(one, other):
                        self.faults.append(f"{one} overlaps {other}")
        self.texts.append(texts)
        self.boxes.append([mark for mark in solids if mark.label == "box"])


def _stands_in(one, other):
    return any(
        (outer.label == "box" or "panel" in outer.label.split())
        and inner.label != "box"
        and outer.holds(inner)
        for outer, inner in ((one, other), (other, one))
    )


def assert_our_fonts(pages):
    assert {font.split("-")[0] for font in pages.fonts()} == {"Sheet"}, pages.fonts()
