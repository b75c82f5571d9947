"""Which MechGame rulebook is played. `units/editions.py` has what differs between them."""

from mechconvert.core.labels import Labelled


class Edition(Labelled, words="editions.name.{}"):
    """The rulebook of June 2024, or the author's text of February 2026."""

    Y2024 = "2024"
    Y2026 = "2026"


DEFAULT_EDITION = Edition.Y2024
