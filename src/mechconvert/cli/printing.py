"""What every printing command shares: its options, and saving the pages."""

from pathlib import Path

from mechconvert.cli.commands import option
from mechconvert.cli.language import language
from mechconvert.cli.showing import remark
from mechconvert.cli.values import Term
from mechconvert.core.edition import DEFAULT_EDITION, Edition
from mechconvert.core.messages import message
from mechconvert.sheets.document import Document, save_document
from mechconvert.sheets.page import Paper, PrintOptions, Style

style_option = option("--style", type=Term(Style), default="full", help="printing.style-option")


def print_options(
    paper: str,
    templates: Path | None,
    edition: Edition = DEFAULT_EDITION,
    style: Style = Style.FULL,
) -> PrintOptions:
    """The values of `--lang`, `--paper`, `--templates`, `--edition` and `--style`."""
    return PrintOptions(language(), Paper(paper), templates, edition=edition, style=style)


def save(document: Document, path: str | Path) -> None:
    """Write a document and say where it is."""
    save_document(document, path)
    remark(message("cli.printed", path=path))
