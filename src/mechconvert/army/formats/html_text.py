"""The HTML of an e-mail as lines of text, with its strikes, its tables and its quotes."""

import re
from html.parser import HTMLParser

from mechconvert.army.formats.side_notes import struck_out

_BLOCKS = (
    "p",
    "div",
    "ul",
    "ol",
    "li",
    "tr",
    "table",
    "blockquote",
    "h1",
    "h2",
    "h3",
    "h4",
    "pre",
    "hr",
)
_EMPTY = ("br", "hr", "img", "meta", "link", "col", "input", "wbr", "base")
_LEFT_OUT = re.compile(r"line-through|display: ?none")
_DEEPEST = 200


def html_text(html: str) -> str:
    """The text that a mail program shows."""
    parser = _Text()
    parser.feed(html)
    parser.close()
    return "\n".join(line.strip(" ") for line in parser.lines)


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines = [""]
        self._open: list[str] = []
        self._struck_from: int | None = None
        self._cells = 0

    def _break(self, *, always: bool = False) -> None:
        if self._cells > 1 and self._open.count("td") == 1:
            self.lines[-1] += " "
        elif always or self.lines[-1].strip("> •"):
            self.lines.append("")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        tag = "td" if tag == "th" else tag
        if tag == "td":
            self.lines[-1] += "\t" * bool(self._cells)
            self._cells += 1
        elif tag == "tr":
            self._cells = 0
            self._break()
        elif tag == "br" or (tag in _BLOCKS and self._open[-1:] != ["td"]):
            self._break(always=tag == "br")
        if tag in _EMPTY or len(self._open) > _DEEPEST:
            return
        is_struck = tag in ("s", "del", "strike") or _LEFT_OUT.search(
            dict(attrs).get("style") or ""
        )
        if is_struck and self._struck_from is None:
            self._struck_from = len(self._open)
        self._open.append(tag)

    def handle_endtag(self, tag: str) -> None:
        tag = "td" if tag == "th" else tag
        if tag in self._open:
            del self._open[len(self._open) - 1 - self._open[::-1].index(tag) :]
        if self._struck_from is not None and len(self._open) <= self._struck_from:
            self._struck_from = None
        if tag in _BLOCKS and self._open[-1:] != ["td"]:
            self._break()

    def handle_data(self, data: str) -> None:
        if {"style", "script", "title"} & set(self._open):
            return
        for at, text in enumerate(data.split("\n") if "pre" in self._open else [data]):
            self.lines += [""] * bool(at)
            text = re.sub(r"\s+", " ", text)
            if text.strip() and not self.lines[-1].strip():
                self.lines[-1] += "> " * ("blockquote" in self._open) + "• " * ("li" in self._open)
            self.lines[-1] += text if self._struck_from is None else struck_out(text)
