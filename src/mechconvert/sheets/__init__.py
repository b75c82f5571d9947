"""Printed pages: view models, HTML and PDF. Each game's pages are a package of their own."""

from mechconvert.sheets.document import Document, save_document
from mechconvert.sheets.page import Paper, PrintOptions

__all__ = ["Document", "Paper", "PrintOptions", "save_document"]
