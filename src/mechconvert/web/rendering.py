"""Filling the screens' templates, with the sheets' own messages and icons."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextvars import ContextVar
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from mechconvert.api.blocks import Problems, Table
from mechconvert.core.messages import Message, languages, say
from mechconvert.core.problems import Problem
from mechconvert.sheets.fonts import icons
from mechconvert.sheets.template_loader import our_loader
from mechconvert.web.addresses import address
from mechconvert.web.links import qr_code
from mechconvert.web.paper_in_page import paper_parts

if TYPE_CHECKING:
    from mechconvert.units.unit import Unit
    from mechconvert.web.visit import Visit

# Not a value of the template, so that one compiled macro serves every language.
_language: ContextVar[str] = ContextVar("language")


def render(template: str, visit: Visit, context: Mapping[str, object]) -> str:
    """A template under `templates/web/` as HTML, in the visitor's language."""
    filled = environment().get_template(f"web/{template}.html.j2")
    token = _language.set(visit.lang)
    try:
        return filled.render(context, visit=visit, lang=visit.lang)
    finally:
        _language.reset(token)


def _say(key: str, /, **values: object) -> str:
    return say(key, _language.get(), **values)


def _in_words(value: object) -> object:
    """A message or a problem, as it is written out. Join or add to one only after this."""
    return value.text(_language.get()) if isinstance(value, Message | Problem) else value


def _is_a(kind: type, value: object) -> bool:
    return isinstance(value, kind)


def _portrait(unit: Unit) -> str:
    from mechconvert.sheets.portraits import portrait

    return portrait(unit).url


def _icon(name: str) -> Markup:
    return Markup('<i class="icon" aria-hidden="true">{}</i>').format(icons()[name])


@cache
def environment() -> Environment:
    """The screens' one environment."""
    made = Environment(
        loader=our_loader(),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_in_words,
        auto_reload=False,
    )
    made.globals.update(t=_say, say=say, icon=_icon, address=address, qr_code=qr_code)
    made.globals.update(languages=languages())
    made.filters["portrait"] = _portrait
    made.filters["words"] = _in_words
    made.filters["paper"] = lambda document: json.dumps(paper_parts(document))
    blocks: dict[str, Any] = {"table": partial(_is_a, Table), "problems": partial(_is_a, Problems)}
    made.tests.update(blocks)
    return made
