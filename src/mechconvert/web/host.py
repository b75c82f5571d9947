"""What differs between the two hosts of the app."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from attrs import frozen

from mechconvert.core.edition import DEFAULT_EDITION, Edition

if TYPE_CHECKING:
    from mechconvert.conversion.finder import UnitFinder
    from mechconvert.web.paper_catalog import CatalogFiles


@frozen(kw_only=True, eq=False)
class Host:
    """The defaults are the static site's. `serve` is `installed`, and so can write PDFs.

    `finder` has the user's own catalog and MegaMek folder, and `paper_files` that catalog's part
    for Paper 'Mech. `lang` and `edition` hold until a player chooses others.
    """

    installed: bool = False
    finder: UnitFinder | None = None
    paper_files: CatalogFiles = ()
    templates: Path | None = None
    lang: str | None = None
    edition: Edition = DEFAULT_EDITION
