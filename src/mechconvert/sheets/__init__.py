"""Printed pages: view models, HTML and PDF. Each game's pages are a package of their own."""

from mechconvert.sheets.document import Document, save_document
from mechconvert.sheets.page import Paper, PrintOptions, Style
from mechconvert.sheets.parts import Part

__all__ = ["Document", "Paper", "Part", "PrintOptions", "Style", "save_document"]
