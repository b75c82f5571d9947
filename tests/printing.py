"""Printing from a browser."""

import io
import re

from pypdf import PdfReader

# Parsing a whole page for this takes seconds.
_SCALE = re.compile(rb"^(\S+)(?: \S+){5} cm$", re.MULTILINE)


def printed(tab):
    """The pages of a tab of Chromium, which must come out at their true size."""
    return at_true_size(tab.pdf(prefer_css_page_size=True), within=0.0005)


def at_true_size(pdf, within):
    """The pages that a browser printed."""
    pages = PdfReader(io.BytesIO(pdf)).pages
    scales = [_scale(page) for page in pages]
    # One scale holds for a whole document. A page that opens with a drawing adds its own to it.
    assert any(abs(scale - 1) <= within for scale in scales), f"not at true size: {scales}"
    return pages


def _scale(page):
    """A browser draws in CSS pixels, of 0.75 points, and shrinks them if a page is too wide."""
    first, second, *_ = map(float, _SCALE.findall(page.get_contents().get_data()))
    return first * second / 0.75
