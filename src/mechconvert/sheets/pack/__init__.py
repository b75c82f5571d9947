"""Force packs for the table, and a tournament's reports."""

from mechconvert.sheets.pack.packs import force_pack
from mechconvert.sheets.pack.results import report_page, save_results, status_page

__all__ = ["force_pack", "report_page", "save_results", "status_page"]
