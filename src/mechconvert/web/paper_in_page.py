"""A printed document, in parts that the app's page can take in.

The page's security policy allows no inline style, so its script applies the styles instead.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mechconvert.sheets.document import Document

# A player's text is escaped, so it holds no `<` and no `"`, and none of these can match it.
_STYLE = re.compile(r"<style>(.*?)</style>", re.DOTALL)
_BODY = re.compile(r"<body[^>]*>(.*)</body>", re.DOTALL)
_FONT_FACE = re.compile(r"@font-face\s*\{[^}]*\}")
_STYLE_ATTRIBUTE = re.compile(r'(?<=\s)style="')


def paper_parts(document: Document) -> dict[str, str]:
    """A document's `css` and `body`. The app has its fonts already."""
    html = document.html(embed_fonts=False, for_browser=True)
    body = _STYLE.sub("", "".join(_BODY.findall(html)))
    return {
        "css": _FONT_FACE.sub("", "\n".join(_STYLE.findall(html))),
        "body": _STYLE_ATTRIBUTE.sub('data-style="', body),
    }
