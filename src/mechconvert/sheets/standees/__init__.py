"""Fold-up standees and pace markers, for a table with no miniatures."""

from mechconvert.sheets.standees.pages import standees

__all__ = ["standees"]
