"""Printed pages: view models, HTML and PDF. Each game's pages are a package of their own."""

from mechconvert.sheets.document import Document, save_document
from mechconvert.sheets.page import Paper, PrintOptions, Style

__all__ = ["Document", "Paper", "PrintOptions", "Style", "save_document"]
