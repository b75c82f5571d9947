"""How to play MechGame, in our own words."""

from mechconvert.sheets.rules.pages import rules_document

__all__ = ["rules_document"]
