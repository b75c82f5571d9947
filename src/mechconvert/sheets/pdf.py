"""HTML into PDF. The only module that knows WeasyPrint."""

import atexit
import base64
import sys
from collections import deque
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from typing import Any

from mechconvert.core.problems import OutputError, problem
from mechconvert.core.steps import Steps, finish
from mechconvert.core.workers import share_out
from mechconvert.sheets.fonts import FONTS
from mechconvert.sheets.html import font_url
from mechconvert.sheets.picture import keeping_pillows_settings
from mechconvert.sheets.pieces import Bookmark, Piece, Pieces, Printed, in_pieces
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
    theirs = _weasyprint().text.fonts.FontConfiguration
    configuration = type("Fonts", (theirs,), {"__del__": lambda _: None})()
    # Left to the interpreter's last moments, removing its folder of fonts fails with a traceback.
    atexit.register(theirs.__del__, configuration)
    return configuration


def lay_out(html: str, *styles: Any) -> Any:
    """WeasyPrint's laid-out document, whose `pages` hold the position of everything."""
    with ONE_AT_A_TIME:
        page = _weasyprint().HTML(string=html, url_fetcher=_fetcher())
        return page.render(font_config=_font_configuration(), stylesheets=styles)


def to_pdf(html: str) -> bytes:
    """A PDF file's bytes."""
    return finish(writing_pdf(html))


def writing_pdf(html: str) -> Steps[bytes]:
    """`to_pdf`, a page at a time."""
    pieces = in_pieces(html)
    needed, done = dict.fromkeys(pieces.needed), {}
    for at, piece in enumerate(needed):
        yield at / len(needed)
        done[piece] = _printed(piece)
    return _whole(pieces, done)


def to_pdfs(documents: Iterable[str], save: Callable[[bytes], None], workers: int = 1) -> None:
    """Hand each document's PDF to `save`, in order. A page that repeats is laid out only once."""
    waiting = deque(map(in_pieces, documents))
    left = deque(dict.fromkeys(piece for each in waiting for piece in each.needed))
    done: dict[Piece, Printed] = {}

    def keep(printed: Printed) -> None:
        done[left.popleft()] = printed
        while waiting and all(piece in done for piece in waiting[0].needed):
            save(_whole(waiting.popleft(), done))

    if workers > 1:
        share_out(_printed, list(left), workers, keep)
    while left:
        keep(_printed(left[0]))


# Packs that are written one after another share their rules and dice.
@lru_cache(maxsize=32)
def _printed(piece: Piece) -> Printed:
    with ONE_AT_A_TIME:
        document = _laid_out(piece)
        bookmarks = tuple(
            Bookmark(at, level, label, top)
            for at, page in enumerate(document.pages)
            for level, label, (_left, top), _state in page.bookmarks
        )
        return Printed(bytes(document.write_pdf()), bookmarks)


def _laid_out(piece: Piece) -> Any:
    """The pieces of a document share its style, which is parsed once."""
    before, _, rest = piece.head.partition("<style>")
    css, _, after = rest.partition("</style>")
    return lay_out(before + after + piece.body, parsed_style(css))


@lru_cache(maxsize=4)
def parsed_style(css: str) -> Any:
    """A style sheet for `lay_out`."""
    return _weasyprint().CSS(string=css, url_fetcher=_fetcher(), font_config=_font_configuration())


def _whole(pieces: Pieces, done: dict[Piece, Printed]) -> bytes:
    if pieces.overlays is None:
        return done[pieces.pages[0]].pdf
    from mechconvert.sheets.joining import joined  # A single page does not wait for pypdf.

    overlays = done[pieces.overlays]
    return joined([done[each] for each in pieces.pages], overlays, pieces.overlaid)
