"""The page that everything is printed on. All lengths are millimetres."""

from enum import StrEnum
from pathlib import Path

from attrs import field, frozen

from mechconvert.core.edition import DEFAULT_EDITION, Edition
from mechconvert.core.labels import Labelled
from mechconvert.core.messages import ENGLISH


class Paper(StrEnum):
    """A paper size."""

    A4 = "a4"
    LETTER = "letter"

    @property
    def size(self) -> tuple[float, float]:
        """Width and height."""
        return (210.0, 297.0) if self is Paper.A4 else (215.9, 279.4)


class Style(Labelled, words="printing.style.{}"):
    """Whom MechGame's pages are for: anyone who reads, or a child who cannot yet."""

    FULL = "full"
    JUNIOR = "junior"


# Home printers cannot reach the outer 6.4 mm.
MARGIN = 8.0
# One width for both papers, so that a layout differs only in how much fits below.
WIDTH = 194.0


@frozen
class PrintOptions:
    """Language, paper, and a folder of the player's own templates to lay over ours.

    `edition` and `style` are for MechGame's pages alone.
    """

    lang: str = ENGLISH
    paper: Paper = field(default=Paper.A4, converter=Paper)
    templates: Path | None = None
    edition: Edition = field(default=DEFAULT_EDITION, converter=Edition, kw_only=True)
    style: Style = field(default=Style.FULL, converter=Style, kw_only=True)

    @property
    def height(self) -> float:
        """The height inside the margins."""
        return self.paper.size[1] - 2 * MARGIN

    @property
    def side_margin(self) -> float:
        """The margin that centres `WIDTH` on the paper."""
        return round((self.paper.size[0] - WIDTH) / 2, 2)
