"""Where our own catalog and templates are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout keeps it beside `src`.
_ROOT = _PACKAGE if (_PACKAGE / "catalog").is_dir() else _PACKAGE.parent.parent

CATALOG = _ROOT / "catalog"
TEMPLATES = _ROOT / "templates"
