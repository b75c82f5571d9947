"""Force packs for the table, and a tournament's reports."""

from mechconvert.sheets.pack.packs import force_pack, join_packs
from mechconvert.sheets.pack.results import mark_as_ours, report_page, save_results, status_page

__all__ = ["force_pack", "join_packs", "mark_as_ours", "report_page", "save_results", "status_page"]
