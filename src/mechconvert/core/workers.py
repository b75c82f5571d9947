"""Sharing long work among the machine's cores.

Each worker is a fresh interpreter that imports only what its jobs need. `multiprocessing` would
either fork, which can hang a program that has threads, or run the caller's script again in each
worker, which needs a `__main__` guard.
"""

import gc
import os
import pickle
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from typing import IO, TYPE_CHECKING, Any, TypeVar, cast

if TYPE_CHECKING:
    from concurrent.futures import Future

Job = TypeVar("Job")
Result = TypeVar("Result")

_Worker = Callable[[object], Any]
_WORKER_LOST = (OSError, EOFError, pickle.UnpicklingError)


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def share_out(
    work: Callable[[Job], Result],
    jobs: Iterable[Job],
    workers: int,
    take: Callable[[Result], None],
) -> None:
    """Do jobs in other processes, and `take` their results in order.

    All of them must pickle, and `work` must be in a module that can be imported. Where processes
    cannot be had, or a job fails, it returns early, and the rest is left to the caller.
    """
    with Crew(workers, alone=False) as crew:
        for result in crew.elsewhere(work, jobs):
            take(result)


class Crew(ExitStack):
    """Workers for several rounds of jobs, which start at the first and keep their caches."""

    def __init__(self, workers: int, *, alone: bool = True) -> None:
        """With `alone`, a crew of one is just this process."""
        super().__init__()
        can_start = sys.executable and not getattr(sys, "frozen", False)
        self._size = workers if can_start and not (alone and workers == 1) else 0
        self._submit: Callable[[object], Future[Any]] | None = None

    def each(self, work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
        """Every job's result, in order. What the workers cannot do is done here."""
        done = 0
        for result in self.elsewhere(work, jobs):
            done += 1
            yield result
        yield from map(work, jobs[done:])

    def elsewhere(self, work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """The results in order, until a job fails or a worker is lost."""
        if not self._size:
            return
        try:
            submit = self._submit = self._submit or self._start()
            sent = (submit((work, job)) for job in jobs)
            waiting = deque(islice(sent, 2 * self._size))
            while waiting:
                waiting.extend(islice(sent, 1))
                yield waiting.popleft().result()
        except _WORKER_LOST:
            self._size = 0

    def _start(self) -> "Callable[[object], Future[Any]]":
        from concurrent.futures import ThreadPoolExecutor
        from queue import SimpleQueue

        idle: SimpleQueue[_Worker] = SimpleQueue()

        def hand_over(job: object) -> Any:
            worker = idle.get()
            try:
                return worker(job)
            finally:
                idle.put(worker)

        # The workers are stopped first, so that no thread is left waiting for one.
        threads = self.enter_context(ThreadPoolExecutor(self._size))
        for _ in range(self._size):
            idle.put(self.enter_context(_worker()))
        return lambda job: threads.submit(hand_over, job)


@contextmanager
def _worker() -> Iterator[_Worker]:
    """A process, as a function from a job to its result."""
    from subprocess import DEVNULL, PIPE, Popen

    program = f"from {__name__} import _serve; _serve({gc.get_threshold()})"
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))}
    command = [sys.executable, "-P", "-c", program]
    process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=environment)
    jobs, results = cast("tuple[IO[bytes], IO[bytes]]", (process.stdin, process.stdout))

    def ask(job: object) -> object:
        pickle.dump(job, jobs)
        jobs.flush()
        return pickle.load(results)

    try:
        yield ask
    finally:
        process.kill()
        process.wait()
        results.close()
        with suppress(OSError):  # Part of a job may be left unsent.
            jobs.close()


def _serve(thresholds: tuple[int, int, int]) -> None:
    """A worker's life. Any error ends it in silence: Ctrl-C, a failed job or a lost parent."""
    gc.set_threshold(*thresholds)
    with os.fdopen(os.dup(1), "wb") as results:
        os.dup2(2, 1)  # Whatever a job prints stays out of the results.
        while True:
            work, job = pickle.load(sys.stdin.buffer)
            pickle.dump(work(job), results)
            results.flush()
