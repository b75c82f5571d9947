"""MechGame's record sheets."""

from mechconvert.sheets.picture import Picture, read_picture
from mechconvert.sheets.record.measuring import measuring_strip
from mechconvert.sheets.record.pages import record_document
from mechconvert.sheets.record.sheet import RecordSheet

__all__ = ["Picture", "RecordSheet", "measuring_strip", "read_picture", "record_document"]
