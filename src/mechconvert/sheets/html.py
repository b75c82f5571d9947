"""Filling templates. The only module that knows Jinja."""

import base64
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError
from markupsafe import Markup

from mechconvert.core.data import TEMPLATES
from mechconvert.core.messages import Message, say
from mechconvert.core.problems import InputError, Place, Problem, problem
from mechconvert.sheets.dice_looks import DIE_COLOURS
from mechconvert.sheets.fonts import FONTS, Font, icons
from mechconvert.sheets.page import MARGIN, WIDTH, PrintOptions

FONT_SCHEME = "font:"


def fill(
    parts: Sequence[tuple[str, Mapping[str, object]]], options: PrintOptions, *, embed_fonts: bool
) -> str:
    """Templates and their view models as one HTML file, which with its fonts needs no other."""
    fonts = [(font, _data_url(font) if embed_fonts else font_url(font)) for font in FONTS]
    try:
        load = _environment(options.lang, options.templates).get_template
        (template, context), *others = parts
        style, body = (
            [Markup(load(name).render(its, options=options, only=only)) for name, its in others]
            for only in ("style", "body")
        )
        following = {"style": dict.fromkeys(style), "body": body}
        return load(template).render(
            context,
            options=options,
            fonts=fonts,
            for_browser=embed_fonts,
            only=None,
            following=following,
        )
    except (TemplateError, UnicodeError, LookupError, TypeError) as error:
        if options.templates is None:
            raise
        source = getattr(error, "filename", None) or options.templates
        place = Place(str(source), getattr(error, "lineno", None))
        raise InputError(problem("printing.bad-template", place, reason=str(error))) from None


def font_url(font: Font) -> str:
    """The address under which the PDF writer serves a font."""
    return f"{FONT_SCHEME}{font.path.name}"


@cache
def _data_url(font: Font) -> Markup:
    return Markup(f"data:font/ttf;base64,{base64.b64encode(font.path.read_bytes()).decode()}")


@cache
def _environment(lang: str, own_templates: Path | None) -> Environment:
    def in_words(value: object) -> object:
        return value.text(lang) if isinstance(value, Message | Problem) else value

    environment = Environment(
        loader=FileSystemLoader([folder for folder in (own_templates, TEMPLATES) if folder]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=in_words,
    )
    environment.globals.update(
        t=lambda key, /, **values: say(key, lang, **values),
        icon=lambda name: icons()[name],
        DIE_COLOURS=DIE_COLOURS,
        MARGIN=MARGIN,
        WIDTH=WIDTH,
    )
    return environment
