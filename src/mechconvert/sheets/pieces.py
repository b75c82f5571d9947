"""A document's HTML in pieces that can be laid out apart, so that equal pages are laid out once.

A player's text is escaped, so it holds no `<`, and no pattern here can match it.
"""

import re
import sys
from collections.abc import Iterator
from html import unescape
from typing import NamedTuple

_FRAME = re.compile(r"(.*?<body[^>]*>)(.*)</body>", re.DOTALL)
_BLOCK = re.compile(r"<(/?)(?:div|section)\b[^>]*>")
_WHOLE_PAGES = re.compile(r'\s*<\w+ class="(?:page|flow|force-sheets)[ "]')
_PAGE = re.compile(r'<section class="page[ "][^>]*>')
# What tells two copies of a sheet apart. It is placed from the page's corner, and moves nothing.
_VARIES = re.compile(r'<div class="[^"]*\bvaries\b[^"]*"[^>]*>[^<]*</div>\n?')
_SEE_THROUGH = (
    "<style>@page { background: none } html, body, .page { background: none !important }</style>"
)
_TAG = re.compile(r"<[^>]*>")
# What the style adds to the text: lists' numbers and bullets, and hyphens.
_ADDED = "0123456789.•-"


class Piece(NamedTuple):
    """Some whole pages, and the HTML before the document's first."""

    head: str
    body: str


class Pieces(NamedTuple):
    """A document's `pages`, in order.

    `overlays` has a page to print over each piece whose index is in `overlaid`. Its last page is
    never printed: it has every letter, so that its fonts can serve the whole document.
    """

    pages: tuple[Piece, ...]
    overlays: Piece | None = None
    overlaid: tuple[int, ...] = ()

    @property
    def needed(self) -> tuple[Piece, ...]:
        """All that must be laid out."""
        return (*self.pages, self.overlays) if self.overlays else self.pages


class Bookmark(NamedTuple):
    """A heading on a piece's page, `top` CSS pixels down it."""

    page: int
    level: int
    label: str
    top: float


class Printed(NamedTuple):
    """A piece as a PDF file."""

    pdf: bytes
    bookmarks: tuple[Bookmark, ...]


def in_pieces(html: str) -> Pieces:
    """A document stays whole if its pages are not told apart, or depend on each other."""
    frame, whole = _FRAME.match(html), Pieces((Piece("", html),))
    if not frame or "counter(page" in frame[1]:
        return whole
    head, bodies = sys.intern(frame[1]), list(_outermost(frame[2]))
    if len(bodies) < 2 or not all(map(_WHOLE_PAGES.match, bodies)):
        return whole
    pages, overlays = [], {}
    for at, body in enumerate(bodies):
        if len(opening := _PAGE.findall(body)) == 1 and (own := _VARIES.findall(body)):
            overlays[at] = f"{opening[0]}{''.join(own)}</section>"
            body = _VARIES.sub("", body)
        pages.append(Piece(head, sys.intern(body.strip())))
    over = f"{_SEE_THROUGH}{''.join(overlays.values())}{_every_letter(frame[2])}"
    return Pieces(tuple(pages), Piece(head, over), tuple(overlays))


def _outermost(body: str) -> Iterator[str]:
    depth = start = 0
    for tag in _BLOCK.finditer(body):
        depth += -1 if tag[1] else 1
        if not depth:
            yield body[start : tag.end()]
            start = tag.end()
    if body[start:].strip():
        yield body[start:]


def _every_letter(body: str) -> str:
    used = "".join(set(unescape(_TAG.sub("", body))))
    every = sorted({*used, *used.upper(), *_ADDED})
    # Apart, or a space would take the font of the icon before it. Alone, it is never drawn.
    letters = "".join(f"<span>&#{ord(each)};</span>" for each in every)
    return f"<p>x x{letters}</p><p><b>x x{letters}</b></p>"
