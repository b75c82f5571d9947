"""Checking the entries a piece at a time, and only once for the same rules and files."""

import math
from functools import lru_cache

from attrs import field, frozen

from mechconvert.api.army.event_check import EventCheckRequest, EventReport, check_event
from mechconvert.api.long_work import Piece
from mechconvert.web.event.saved_event import ENTRIES, Desk
from mechconvert.web.own_units import own_unit_files

_FILES_A_PIECE = 15


@frozen
class Checking:
    """The check of one set of entries, as far as it has got. Two requests may do a piece alike."""

    total: int
    _pieces: dict[int, EventReport] = field(factory=dict)
    _whole: list[EventReport] = field(factory=list)

    @property
    def done(self) -> int:
        """How many of the pieces are checked."""
        return len(self._pieces)

    @property
    def report(self) -> EventReport | None:
        """The whole check, once it is done."""
        return self._whole[0] if self._whole else None

    def go_on(self, desk: Desk) -> None:
        """Check one more piece, if any is left."""
        if (number := self.done + 1) <= self.total:
            request = EventCheckRequest(
                event=desk.saved.event_file,
                entries=ENTRIES,
                uploads=desk.uploads(),
                piece=Piece(number, self.total),
            )
            self._pieces[number] = check_event(request, desk.visit.finder)
        if self.done == self.total and not self._whole:
            self._whole.append(EventReport.joined([it for _, it in sorted(self._pieces.items())]))


def checking(desk: Desk) -> Checking:
    """The check of a tournament that has entries, taken a piece further unless it is `paused`."""
    found = _started(desk)
    if not desk.visit.form.ticked("paused"):
        found.go_on(desk)
    return found


def whole_report(desk: Desk) -> EventReport:
    """The finished check. Its screen has nearly always done the work."""
    found = _started(desk)
    while (report := found.report) is None:
        found.go_on(desk)
    return report


def _started(desk: Desk) -> Checking:
    saved, visit = desk.saved, desk.visit
    units = (visit.host, visit.preferences.megamek, *own_unit_files(visit.store))
    pieces = math.ceil(len(saved.entries) / _FILES_A_PIECE) or 1
    return _remembered(pieces, (saved.event_file, saved.files, units))


@lru_cache(maxsize=6)
def _remembered(pieces: int, _inputs: object) -> Checking:
    """One check for all the requests that would get the same result."""
    return Checking(pieces)
