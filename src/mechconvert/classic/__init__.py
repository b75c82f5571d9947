"""Classic BattleTech's unit files, read into designs. Nothing here knows our games."""

from mechconvert.classic.design import Body, Design, Item, Mount, Part, Title
from mechconvert.classic.formats import parse_designs
from mechconvert.classic.library import Library

__all__ = ["Body", "Design", "Item", "Library", "Mount", "Part", "Title", "parse_designs"]
