"""Where our own catalog and templates are."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout keeps it beside `src`.
_ROOT = _PACKAGE if (_PACKAGE / "catalog").is_dir() else _PACKAGE.parent.parent

CATALOG = _ROOT / "catalog"
TEMPLATES = _ROOT / "templates"


@cache
def figures(name: str) -> Mapping[str, Any]:
    """One of our own files of figures. Tests check them, so no run pays to check them again."""
    return tomllib.loads((CATALOG / f"{name}.toml").read_text(encoding="utf-8"))
