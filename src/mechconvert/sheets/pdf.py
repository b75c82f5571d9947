"""HTML into PDF. The only module that knows WeasyPrint."""

import base64
import io
from contextlib import redirect_stdout
from functools import cache
from typing import Any

from mechconvert.core.garbage import without_collecting
from mechconvert.core.problems import OutputError, problem
from mechconvert.sheets.fonts import FONTS
from mechconvert.sheets.html import font_url

_PICTURES = ("data:image/png;base64", "data:image/jpeg;base64")


@cache
def _weasyprint() -> Any:
    try:
        # Without Pango the import prints advice on stdout, where JSON may be expected.
        with redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError:
        raise OutputError(problem("printing.no-pango")) from None
    return weasyprint


@cache
def _fetcher() -> Any:
    """Serves our fonts and pictures already in the page; the default serves any file or URL."""
    urls = _weasyprint().urls
    fonts = {font_url(font): font.path for font in FONTS}

    def fetch(_self: object, url: str, headers: object = None) -> Any:
        if url in fonts:
            return urls.URLFetcherResponse(url, fonts[url].read_bytes())
        kind, _, data = url.partition(",")
        if kind in _PICTURES:
            return urls.URLFetcherResponse(url, base64.b64decode(data))
        raise ValueError(f"not one of our assets: {url[:80]}")

    return type("AssetFetcher", (urls.URLFetcher,), {"fetch": fetch})()


@cache
def _font_configuration() -> Any:
    """One for the whole run: Pango never frees the fonts of a dropped one."""
    return _weasyprint().text.fonts.FontConfiguration()


def lay_out(html: str) -> Any:
    """WeasyPrint's laid-out document, whose `pages` hold the position of everything."""
    page = _weasyprint().HTML(string=html, url_fetcher=_fetcher())
    return page.render(font_config=_font_configuration())


@without_collecting()
def to_pdf(html: str) -> bytes:
    """A PDF file's bytes."""
    return bytes(lay_out(html).write_pdf())
