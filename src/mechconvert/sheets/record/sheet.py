"""What goes on one record sheet."""

from attrs import field, frozen

from mechconvert.core.checks import between
from mechconvert.core.messages import Message
from mechconvert.sheets.picture import Picture
from mechconvert.units.pilots import Pilot
from mechconvert.units.unit import Unit

MOST_BASES = 1000


@frozen
class RecordSheet:
    """A unit to print.

    `bases` counts infantry. `marks` are icons with their words, shown under the name (VIP,
    leader), and `stamp` is a line for the foot of the sheet.
    """

    unit: Unit
    pilot: Pilot = field(factory=Pilot)
    picture: Picture | None = None
    bases: int = field(default=1, validator=between(1, MOST_BASES))
    marks: tuple[tuple[str, Message], ...] = ()
    stamp: str = ""
