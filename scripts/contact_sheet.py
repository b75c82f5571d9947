"""Draw portraits side by side, to judge them by eye.

python scripts/contact_sheet.py OUT.html [NAME_OR_FILE ...]

With no names, it draws the author's units and the starter shelf.
"""

import sys
from html import escape
from pathlib import Path

from mechconvert.conversion import UnitFinder
from mechconvert.sheets.portraits import portrait
from mechconvert.units import Unit


def contact_sheet(units: list[Unit]) -> str:
    """A page of portraits, each above its name."""
    figures = "".join(f"<div>{portrait(unit).svg}<br>{escape(unit.name)}</div>" for unit in units)
    return (
        '<!doctype html><meta charset="utf-8"><style>body { display: grid; gap: 8px; '
        "grid-template-columns: repeat(auto-fill, minmax(185px, 1fr)); "
        f"font: 12px sans-serif; text-align: center }}</style>{figures}"
    )


if __name__ == "__main__":
    out, *names = sys.argv[1:]
    finder = UnitFinder()
    if names:
        units = [finder.find(name).unit for name in names]
    else:
        units = [*finder.catalog.units, *(found.unit for found in finder.shelf())]
    Path(out).write_text(contact_sheet(units), encoding="utf-8")
