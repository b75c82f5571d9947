"""What every printing command shares: its options, and saving the pages."""

from pathlib import Path

from mechconvert.cli.language import language
from mechconvert.cli.showing import remark
from mechconvert.core.messages import message
from mechconvert.sheets.document import Document, save_document
from mechconvert.sheets.page import Paper, PrintOptions


def print_options(paper: str, templates: Path | None) -> PrintOptions:
    """The values of `--lang`, `--paper` and `--templates`."""
    return PrintOptions(language(), Paper(paper), templates)


def save(document: Document, path: str | Path) -> None:
    """Write a document and say where it is."""
    save_document(document, path)
    remark(message("cli.printed", path=path))
