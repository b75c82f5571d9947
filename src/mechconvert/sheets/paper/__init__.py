"""The printed pages of Paper 'Mech."""

from mechconvert.sheets.paper.play_sheet import play_sheet

__all__ = ["play_sheet"]
