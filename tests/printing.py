"""Printing from Chromium."""

import io
import re

from pypdf import PdfReader

# Parsing a whole page for this takes seconds.
_SCALE = re.compile(rb"^(\S+)(?: \S+){5} cm$", re.MULTILINE)


def printed(tab):
    """The pages of a browser's tab, which must come out at their true size."""
    pages = PdfReader(io.BytesIO(tab.pdf(prefer_css_page_size=True))).pages
    scales = [round(_scale(page), 3) for page in pages]
    # One scale holds for a whole document. A page that opens with a drawing adds its own to it.
    assert 1 in scales, f"not at true size: {scales}"
    return pages


def _scale(page):
    """Chromium draws in CSS pixels, of 0.75 points, and shrinks them if a page is too wide."""
    first, second, *_ = map(float, _SCALE.findall(page.get_contents().get_data()))
    return first * second / 0.75
