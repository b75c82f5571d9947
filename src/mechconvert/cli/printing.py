"""What every printing command shares: its options, and saving the pages."""

import re
from pathlib import Path

import click

from mechconvert.cli.commands import option
from mechconvert.cli.language import language
from mechconvert.cli.showing import remark, report
from mechconvert.cli.values import Term
from mechconvert.core.edition import DEFAULT_EDITION, Edition
from mechconvert.core.messages import message
from mechconvert.sheets.document import Document, save_document
from mechconvert.sheets.page import Paper, PrintOptions, Style
from mechconvert.sheets.parts import Part

style_option = option("--style", type=Term(Style), default="full", help="printing.style-option")


def _parts(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> tuple[Part, ...]:
    names = (name for text in given for name in re.findall(r"[^\s,;]+", text) or [text])
    return tuple(Term(Part).convert(name, param, ctx) for name in names)


parts_option = option(
    "--parts", multiple=True, callback=_parts, metavar=",".join(Part), help="pack.parts-option"
)


def print_options(
    paper: str,
    templates: Path | None,
    edition: Edition = DEFAULT_EDITION,
    style: Style = Style.FULL,
) -> PrintOptions:
    """The values of `--lang`, `--paper`, `--templates`, `--edition` and `--style`."""
    if templates:
        from mechconvert.sheets.overlays import template_warnings  # It needs Jinja.

        report(template_warnings(templates))
    return PrintOptions(language(), Paper(paper), templates, edition=edition, style=style)


def save(document: Document, path: str | Path) -> None:
    """Write a document and say where it is."""
    save_document(document, path)
    remark(message("cli.printed", path=path))
