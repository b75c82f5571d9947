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
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from typing import IO, Any, TypeVar, cast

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
    from concurrent.futures import ThreadPoolExecutor
    from queue import SimpleQueue

    if not sys.executable or getattr(sys, "frozen", False):
        return
    idle: SimpleQueue[_Worker] = SimpleQueue()

    def hand_over(job: Job) -> Result:
        worker = idle.get()
        try:
            return cast("Result", worker((work, job)))
        finally:
            idle.put(worker)

    # The workers are stopped first, so that no thread is left waiting for one.
    with ThreadPoolExecutor(workers) as threads, ExitStack() as started:
        try:
            for _ in range(workers):
                idle.put(started.enter_context(_worker()))
        except OSError:
            return
        sent = (threads.submit(hand_over, job) for job in jobs)
        waiting = deque(islice(sent, 2 * workers))
        while waiting:
            waiting.extend(islice(sent, 1))
            try:
                result = waiting.popleft().result()
            except _WORKER_LOST:
                return
            take(result)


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
