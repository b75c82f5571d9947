"""The figures in a classic file, read exactly and held within sense."""

import re
from fractions import Fraction
from functools import lru_cache

from mechconvert.classic.tables import internal_structure
from mechconvert.core.messages import either, message
from mechconvert.core.problems import InputError, Place, Problem
from mechconvert.core.text import excerpt

MOST_ARMOUR = 800
MOST_HEAT_SINKS = 400
MOST_MP = 70
MOST_VEHICLE_TONS = 7000
MOST_ITEMS = 1000

_HEAT_EACH = {"double": 2, "laser": 2, "single": 1, "compact": 1}
_WHOLE = re.compile(r"\+?([0-9]{1,9})(?:[.,]0{1,2}|\.)?")
# Three digits after a comma could be thousands.
_DECIMAL = re.compile(r"[0-9]{1,9}(?:\.[0-9]{0,20}|,[0-9]{1,2})?|\.[0-9]{1,20}|,[0-9]{1,2}")


class BadNumberError(ValueError):
    """A figure cannot be used. The reader, which knows where it stands, adds the place."""

    def __init__(self, key: str, text: str, **values: object) -> None:
        super().__init__(key)
        self._message = message(key, value=excerpt(text), **values)

    def at(self, place: Place) -> InputError:
        """The error as the user sees it."""
        return InputError(Problem(self._message, place))


def whole(text: str, most: int) -> int:
    """A count from 0 to `most`."""
    found = _WHOLE.fullmatch(text.strip())
    if not found or int(found[1]) > most:
        raise BadNumberError("classic.bad-number", text, most=most)
    return int(found[1])


# Thousands of units share a few dozen values.
@lru_cache(maxsize=512)
def armour_points(text: str) -> int:
    """One location's armour."""
    return whole(text, MOST_ARMOUR)


@lru_cache(maxsize=128)
def movement_points(text: str) -> int:
    """Walking or jumping MP."""
    return whole(text, MOST_MP)


def heat_sinks(text: str) -> int:
    """How many heat sinks: the 14 of "14 Clan Double"."""
    return whole(text.strip().partition(" ")[0], MOST_HEAT_SINKS)


def heat_of_each_sink(text: str) -> int:
    """What one heat sink takes away: 2 for "14 Clan Double"."""
    for kind, heat in _HEAT_EACH.items():
        if kind in text.lower():
            return heat
    raise BadNumberError("classic.bad-sinks", text, kinds=either(map(str.title, _HEAT_EACH)))


def vehicle_tons(text: str) -> Fraction:
    """A vehicle's weight, which may have decimals."""
    text = text.strip().removeprefix("+")
    tons = Fraction(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else Fraction(0)
    if not 0 < tons <= MOST_VEHICLE_TONS:
        raise BadNumberError("classic.bad-tons", text, most=MOST_VEHICLE_TONS)
    return tons


@lru_cache(maxsize=128)
def mech_tons(text: str) -> Fraction:
    """A mech's weight, which must have a row in the table of internal structure."""
    found = _WHOLE.fullmatch(text.strip())
    if not found or int(found[1]) not in internal_structure():
        raise BadNumberError("classic.bad-mech-tons", text)
    return Fraction(int(found[1]))
