"""What a view answers: a screen to show, a place to go, a file to save or pages to print."""

from __future__ import annotations

import base64
import mimetypes
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from attrs import field, frozen

from mechconvert.core.messages import Message
from mechconvert.core.writing import safe_stem
from mechconvert.sheets.page import Paper
from mechconvert.web.paper_in_page import paper_parts
from mechconvert.web.rendering import render

if TYPE_CHECKING:
    from mechconvert.sheets.document import Document
    from mechconvert.web.visit import Visit


@frozen
class Screen:
    """A template under `templates/web/`, and what fills it."""

    template: str
    context: Mapping[str, object] = field(factory=dict)

    def as_json(self, visit: Visit) -> dict[str, object]:
        return {"screen": render(self.template, visit, self.context)}


@frozen
class Go:
    """Show another screen; with no address, this one again.

    `notice` is said briefly, with a button that restores what was `deleted`. With `replace`,
    Back skips the screen that is left.
    """

    address: str | None = None
    notice: Message | None = None
    deleted: str | None = None
    replace: bool = False

    def as_json(self, visit: Visit) -> dict[str, object]:
        notice = self.notice and render("notice", visit, {"go": self})
        return {"go": self.address or "", "replace": self.replace, "notice": notice}


@frozen
class Download:
    """A file for the player to save."""

    name: str
    content: str | bytes

    def as_json(self, visit: Visit) -> dict[str, object]:
        data = self.content.encode() if isinstance(self.content, str) else self.content
        ending = PurePosixPath(self.name).suffix
        name = safe_stem(self.name.removesuffix(ending)) + ending
        kind = mimetypes.types_map.get(ending, "application/octet-stream")
        return {"download": {"name": name, "type": kind, "data": base64.b64encode(data).decode()}}


@frozen
class Print:
    """Pages for the browser to print."""

    document: Document
    name: str

    def as_json(self, visit: Visit) -> dict[str, object]:
        remember_paper(visit)
        return {"print": {"title": self.name, **paper_parts(self.document)}}


Reply = Screen | Go | Download | Print


def remember_paper(visit: Visit) -> None:
    """The paper that was last printed on is offered first."""
    if visit.form.choice("paper", Paper) not in (None, visit.preferences.paper):
        visit.prefer(paper=visit.paper)


def screen(template: str, /, **context: object) -> Screen:
    """A screen from its template's name, such as "units/search", and its values."""
    return Screen(template, context)
