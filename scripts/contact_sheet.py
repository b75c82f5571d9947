"""Draw portraits side by side, to judge them by eye.

python scripts/contact_sheet.py OUT.html [NAME_OR_FILE ...]
"""

import sys
from html import escape
from pathlib import Path

from mechconvert.sheets.portraits import portrait
from mechconvert.units import Catalog, Unit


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
    catalog = Catalog()
    units = [catalog.unit(name) for name in names] or list(catalog.units)
    Path(out).write_text(contact_sheet(units), encoding="utf-8")
