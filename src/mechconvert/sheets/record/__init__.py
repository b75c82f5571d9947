"""MechGame's record sheets."""

from mechconvert.sheets.record.legend import icons_used
from mechconvert.sheets.record.pages import record_document, record_pages
from mechconvert.sheets.record.sheet import RecordSheet

__all__ = ["RecordSheet", "icons_used", "record_document", "record_pages"]
