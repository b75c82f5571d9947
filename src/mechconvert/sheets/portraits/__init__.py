"""A picture of its own for every unit."""

from mechconvert.sheets.portraits.picture import Portrait, portrait

__all__ = ["Portrait", "portrait"]
