"""MechGame's record sheets."""

from mechconvert.sheets.picture import Picture, read_picture
from mechconvert.sheets.record.pages import record_document
from mechconvert.sheets.record.sheet import RecordSheet

__all__ = ["Picture", "RecordSheet", "read_picture", "record_document"]
