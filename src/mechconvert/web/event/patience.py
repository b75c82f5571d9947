"""Work that is done in one go has its bar put up first, if there is much of it."""

from mechconvert.core.reading.inputs import Upload
from mechconvert.web.resuming import resumed
from mechconvert.web.visit import Visit

# About a thousand entries, loose or zipped.
_QUICKLY_FILED_BYTES = 150_000


def bar_first(visit: Visit, doing: str, *, is_slow: bool) -> None:
    """Pause once, so that what follows can be seen to run, and cancelled."""
    resumed(visit, doing, (share for share in [0.0]), is_slow=is_slow)


def dropped_files(visit: Visit) -> list[Upload]:
    """The form's `files`."""
    files = visit.form.uploads("files")
    is_slow = sum(len(each.data) for each in files) > _QUICKLY_FILED_BYTES
    bar_first(visit, "web-event.entries.filing", is_slow=is_slow)
    return files
