"""Work in steps, which keeps its place while the browser shows how far it has got."""

from typing import Any, TypeVar

from flask import request

from mechconvert.core.messages import message
from mechconvert.core.steps import Steps, finish
from mechconvert.web.pausing import Pausing, StillWorkingError
from mechconvert.web.visit import Visit

T = TypeVar("T")

# Cancelled work is never asked for again, so only the latest is kept.
_MOST_PAUSED = 4
_paused: dict[object, Steps[Any]] = {}


def resumed(visit: Visit, doing: str, steps: Steps[T], *, is_slow: bool = False) -> T:
    """The result of some steps; or of those that the same request began, and left paused.

    The message `doing` says what percentage is `done`. It also tells apart a request's works.
    Work that `is_slow` has a long step that cannot be divided, so it pauses after its first.
    """
    # Not the texts as the view has changed them, which are stamped with the time.
    sent = (visit.address, *request.form.items(multi=True), *visit.store.as_sent.items())
    key = (visit.host, visit.lang, doing, sent)
    is_new = key not in _paused
    # Taken out while it runs, so that no two threads share it, and none resumes it after an error.
    steps, progress = _paused.pop(key, steps), Pausing(doing)
    progress(0, 100)

    def pause_if_due(share: float) -> None:
        try:
            if is_slow and is_new:
                raise StillWorkingError(message(doing, done=0), 0, 100)
            progress(int(100 * share), 100)
        except StillWorkingError:
            _paused[key] = steps
            for old in list(_paused)[:-_MOST_PAUSED]:
                _paused.pop(old, None)
            raise

    return finish(steps, pause_if_due)
