"""When a list was sent, as far as its date tells."""

from datetime import datetime, timedelta
from itertools import product

from attrs import frozen

# No clock is further than this from UTC.
_WIDEST_ZONE = timedelta(hours=14)


@frozen
class SentAt:
    """Each moment that a date may mean: 03/04/2026 has two, with the day first in the first.

    They are in UTC if the date was `zoned`, and else by the sender's own clock.
    """

    readings: tuple[datetime, ...]
    zoned: bool = False

    def is_after(self, other: "SentAt", *, same_file: bool = False) -> bool:
        """Whether this is the later one however the two are read. One file has one way."""
        margin = timedelta() if self.zoned == other.zoned else _WIDEST_ZONE
        alike = same_file and len(self.readings) == len(other.readings)
        pairs = (zip if alike else product)(self.readings, other.readings)
        return all(ours - theirs > margin for ours, theirs in pairs)
