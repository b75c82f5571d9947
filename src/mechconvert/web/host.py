"""What differs between the two hosts of the app."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from attrs import frozen

from mechconvert.core.edition import DEFAULT_EDITION, Edition

if TYPE_CHECKING:
    from mechconvert.conversion.finder import UnitFinder


@frozen(kw_only=True, eq=False)
class Host:
    """The defaults are the static site's. `serve` is `installed`, and so can write PDFs.

    `finder` has the user's own catalog and MegaMek folder. `lang` and `edition` hold until
    a player chooses others.
    """

    installed: bool = False
    finder: UnitFinder | None = None
    templates: Path | None = None
    lang: str | None = None
    edition: Edition = DEFAULT_EDITION
