"""HTML into PDF. The only module that knows WeasyPrint."""

import base64
import sys
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from typing import Any

from mechconvert.core.problems import OutputError, problem
from mechconvert.sheets.fonts import FONTS
from mechconvert.sheets.html import font_url
from mechconvert.sheets.picture import keeping_pillows_settings
from mechconvert.sheets.turns import ONE_AT_A_TIME

_PICTURES = ("data:image/png;base64", "data:image/jpeg;base64", "data:image/svg+xml;base64")


@cache
def _weasyprint() -> Any:
    try:
        _look_for_pango()
        with keeping_pillows_settings():
            import weasyprint
    except OSError:
        raise OutputError(problem("printing.no-pango")) from None
    return weasyprint


def _look_for_pango() -> None:
    """Run WeasyPrint's own search for Pango in silence; it raises OSError if it fails.

    As part of the import it would first print advice on stdout, where JSON may be expected, and
    `sys.stdout` cannot be swapped for one thread alone.
    """
    package = None if "weasyprint" in sys.modules else find_spec("weasyprint")
    folders = [f"{each}/text" for each in (package and package.submodule_search_locations) or ()]
    if (search := PathFinder.find_spec("ffi", folders)) and search.loader:
        module = module_from_spec(search)
        vars(module)["print"] = lambda *_words, **_options: None
        search.loader.exec_module(module)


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
            said = {"Content-Type": kind.removeprefix("data:").removesuffix(";base64")}
            return urls.URLFetcherResponse(url, base64.b64decode(data), said)
        raise ValueError(f"not one of our assets: {url[:80]}")

    return type("AssetFetcher", (urls.URLFetcher,), {"fetch": fetch})()


@cache
def _font_configuration() -> Any:
    """One for the whole run: Pango never frees the fonts of a dropped one."""
    return _weasyprint().text.fonts.FontConfiguration()


def lay_out(html: str) -> Any:
    """WeasyPrint's laid-out document, whose `pages` hold the position of everything."""
    with ONE_AT_A_TIME:
        page = _weasyprint().HTML(string=html, url_fetcher=_fetcher())
        return page.render(font_config=_font_configuration())


def to_pdf(html: str) -> bytes:
    """A PDF file's bytes."""
    with ONE_AT_A_TIME:
        return bytes(lay_out(html).write_pdf())
