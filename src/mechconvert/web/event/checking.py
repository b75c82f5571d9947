"""Checking the entries a few lists at a time, and only once for the same rules and files."""

from collections.abc import Hashable
from functools import lru_cache, partial

from mechconvert.api.army.event_check import EventCheckRequest, EventReport, check_in_steps
from mechconvert.api.army.event_entries import ENTRIES
from mechconvert.core.steps import Steps
from mechconvert.web.event.long_jobs import Job
from mechconvert.web.event.saved_event import Desk
from mechconvert.web.own_units import own_unit_files

# A step reads a file, or checks a list.
_STEPS_A_SCREEN = 80


def checking(desk: Desk) -> Job[EventReport] | None:
    """The check, if there are entries, taken a little further unless it is `paused`."""
    if not desk.saved.entries:
        return None
    job = _check(check_inputs(desk))
    for _ in range(0 if desk.visit.form.ticked("paused") else _STEPS_A_SCREEN):
        job.step(partial(_steps, desk))
    return job


def whole_report(desk: Desk) -> EventReport:
    """The finished check. Its screen has nearly always done the work."""
    return _check(check_inputs(desk)).finish(partial(_steps, desk), "web-event.entries.checking")


def check_inputs(desk: Desk) -> Hashable:
    """All that the check's result depends on."""
    saved, visit = desk.saved, desk.visit
    units = (visit.host, visit.preferences.megamek, *own_unit_files(visit.store))
    return saved.event_file, saved.entries, saved.units, units


def _steps(desk: Desk) -> Steps[EventReport]:
    folder = desk.folder()
    request = EventCheckRequest(event=folder.event, entries=ENTRIES, uploads=folder.uploads)
    return check_in_steps(request, desk.visit.finder)


@lru_cache(maxsize=6)
def _check(_inputs: Hashable) -> Job[EventReport]:
    return Job()
