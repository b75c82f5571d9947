"""Filling templates. The only module that knows Jinja."""

import base64
import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    TemplateError,
)
from markupsafe import Markup

from mechconvert.core.data import TEMPLATES
from mechconvert.core.messages import Message, say
from mechconvert.core.problems import InputError, Place, Problem, problem
from mechconvert.sheets.dice_looks import DIE_COLOURS
from mechconvert.sheets.fonts import FONTS, Font, icons
from mechconvert.sheets.page import MARGIN, WIDTH, PrintOptions
from mechconvert.sheets.template_loader import our_loader

FONT_SCHEME = "font:"


def fill(
    parts: Sequence[tuple[str, Mapping[str, object]]],
    options: PrintOptions,
    *,
    embed_fonts: bool,
    for_browser: bool,
) -> str:
    """Templates and their view models as one HTML file, which with its fonts needs no other."""
    fonts = [(font, _data_url(font) if embed_fonts else font_url(font)) for font in FONTS]
    try:
        load = environment(options.lang, options.templates).get_template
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
            for_browser=for_browser,
            only=None,
            following=following,
        )
    except (TemplateError, ValueError, LookupError, TypeError) as error:
        if options.templates is None:
            raise
        place = _place_of(error, options.templates)
        raise InputError(problem("printing.bad-template", place, reason=str(error))) from None


def _place_of(error: Exception, folder: Path) -> Place:
    """The last line of the player's own templates that was reached."""
    frames = reversed(traceback.extract_tb(error.__traceback__))
    own = (it for it in frames if Path(it.filename).is_relative_to(folder))
    return next((Place(it.filename, it.lineno) for it in own), Place(str(folder)))


class _Overlaid(FileSystemLoader):
    """A player's template replaces ours, but a style sheet follows ours and overrules it.

    So a copy of an older style sheet does not take away the rules that newer pages need.
    """

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        source, path, is_current = super().get_source(environment, template)
        ours = TEMPLATES / template
        if ours.is_file() and ours.samefile(path):
            # Ours serves only until the player adds one.
            return source, path, lambda: not Path(self.searchpath[0], template).exists()
        if ours.suffix == ".css" and ours.is_file():
            own = source.removeprefix("\ufeff")
            source = f'{{% include "ours:{template}" %}} {own}'
        return source, path, is_current


def font_url(font: Font) -> str:
    """The address under which the PDF writer serves a font."""
    return f"{FONT_SCHEME}{font.path.name}"


@cache
def _data_url(font: Font) -> Markup:
    return Markup(f"data:font/ttf;base64,{base64.b64encode(font.path.read_bytes()).decode()}")


@cache
def environment(lang: str, own_templates: Path | None) -> Environment:
    """The sheets' environment, in one language."""

    def in_words(value: object) -> object:
        return value.text(lang) if isinstance(value, Message | Problem) else value

    ours = our_loader()
    overlaid = _Overlaid([own_templates, TEMPLATES]) if own_templates else ours
    made = Environment(
        loader=ChoiceLoader([PrefixLoader({"ours": ours}, ":"), overlaid]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=in_words,
    )
    made.globals.update(
        t=lambda key, /, **values: say(key, lang, **values),
        icon=lambda name: icons()[name],
        DIE_COLOURS=DIE_COLOURS,
        MARGIN=MARGIN,
        WIDTH=WIDTH,
    )
    return made
