"""Long work that keeps its place from one request to the next."""

import threading
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, Generic, TypeVar

from mechconvert.core.steps import Steps
from mechconvert.web.pausing import Pausing

T = TypeVar("T")

_NOTCHES = 1000


class Job(Generic[T]):
    """Some steps, as far as they have got. Two requests that share them take turns."""

    total = _NOTCHES

    def __init__(self) -> None:
        self.done = 0
        self.result: T | None = None
        self._steps: Steps[T] | None = None
        self._turn = threading.Lock()

    def step(self, begin: Callable[[], Steps[T]]) -> T | None:
        """Go one step further, and give the result if there is one. An error starts it afresh."""
        with self._turn:
            if self.result is None:
                steps, self._steps = self._steps or begin(), None
                try:
                    self.done, self._steps = min(int(next(steps) * _NOTCHES), _NOTCHES - 1), steps
                except StopIteration as end:
                    self.result = end.value
            return self.result

    def finish(self, begin: Callable[[], Steps[T]], doing: str) -> T:
        """The result. Meanwhile the request pauses, to say what it is `doing`."""
        pause = Pausing(doing)
        pause(self.done, self.total)
        while (result := self.step(begin)) is None:
            pause(self.done, self.total)
        return result


def finished(inputs: Hashable, begin: Callable[[], Steps[T]], doing: str) -> T:
    """The result of work that is wanted once. Its `inputs` tell it from any other."""
    job: Job[T] = _job(inputs)
    result = job.finish(begin, doing)
    job.result = None  # A round that is paired again must come out afresh.
    return result


@lru_cache(maxsize=4)
def _job(_inputs: Hashable) -> Job[Any]:
    return Job()
