"""Checking the entries a few lists at a time, and only once for the same rules and files."""

import threading
from functools import lru_cache

from mechconvert.api.army.event_check import EventCheckRequest, EventReport, checking_event
from mechconvert.api.army.event_entries import ENTRIES
from mechconvert.core.steps import Steps
from mechconvert.web.event.saved_event import Desk
from mechconvert.web.own_units import own_unit_files
from mechconvert.web.pausing import Pausing

# A step reads a file, or checks a list.
_STEPS_A_SCREEN = 80
# A spreadsheet of this size may have hundreds of lists.
_QUICKLY_READ_BYTES = 10_000


class Checking:
    """The check of one set of entries: the percentage that is `done`, and then its `report`."""

    def __init__(self) -> None:
        self.done = 0
        self.report: EventReport | None = None
        self._steps: Steps[EventReport] | None = None
        self._turn = threading.Lock()

    @property
    def is_new(self) -> bool:
        """Whether no step has been taken."""
        return self.report is None and self._steps is None

    def go_on(self, desk: Desk) -> None:
        """Take one more step, if any is left. After an error it starts afresh."""
        with self._turn:
            if self.report is None:
                steps, self._steps = self._steps or _steps(desk), None
                try:
                    self.done, self._steps = int(100 * next(steps)), steps
                except StopIteration as end:
                    self.report = end.value


def checking(desk: Desk) -> Checking | None:
    """The check, if there are entries, taken a little further unless it is `paused`."""
    if not desk.saved.entries:
        return None
    found, steps = _started(desk), _STEPS_A_SCREEN
    if desk.visit.form.ticked("paused"):
        return found
    if found.is_new and any(len(it.data) > _QUICKLY_READ_BYTES for it in desk.folder().entries):
        steps = 1  # The bar is drawn before such a file is read.
    for _ in range(steps):
        found.go_on(desk)
    return found


def whole_report(desk: Desk) -> EventReport:
    """The finished check. Its screen has nearly always done the work."""
    found, progress = _started(desk), Pausing("web-event.entries.checking")
    while (report := found.report) is None:
        found.go_on(desk)
        progress(found.done, 100)
    return report


def _steps(desk: Desk) -> Steps[EventReport]:
    folder = desk.folder()
    request = EventCheckRequest(event=folder.event, entries=ENTRIES, uploads=folder.uploads)
    return checking_event(request, desk.visit.finder)


def _started(desk: Desk) -> Checking:
    saved, visit = desk.saved, desk.visit
    units = (visit.host, visit.preferences.zips, *own_unit_files(visit.store))
    return _remembered((saved.event_file, saved.entries, saved.units, saved.decisions, units))


@lru_cache(maxsize=6)
def _remembered(_inputs: object) -> Checking:
    """One check for all the requests that would get the same result."""
    return Checking()
