"""Sharing long work among the machine's cores."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_MOST_WORKERS = 61  # Windows can wait on no more.
_interrupted = threading.Event()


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
    """Do jobs in other processes, and `take` their results in order. All of them must pickle.

    Where processes cannot be had, it returns early, and the rest is left to the caller.
    """
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    try:
        pool = ProcessPoolExecutor(min(workers, _MOST_WORKERS), initializer=_start_worker)
    except (OSError, NotImplementedError):
        return
    waiting: deque[Future[Result]] = deque()
    try:
        for job in jobs:
            try:
                with _interrupts_held():
                    waiting.append(pool.submit(_interruptibly, work, job))
            except OSError:
                break
            if len(waiting) > 2 * workers:
                take(waiting.popleft().result())
        while waiting:
            take(waiting.popleft().result())
    except BrokenExecutor:
        return
    finally:
        with _interrupts_held():
            pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Put off Ctrl-C. A worker started meanwhile inherits that, and never prints a traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, _note_interrupt)
    # Started while Ctrl-C is still held, so that it is the working thread that hears it.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})


def _note_interrupt(*_: object) -> None:
    _interrupted.set()


def _stop_job(*_: object) -> None:
    signal.signal(signal.SIGINT, _note_interrupt)
    _interrupted.set()
    raise KeyboardInterrupt


def _interruptibly(work: Callable[[Job], Result], job: Job) -> Result:
    """Ctrl-C ends a worker's job and those queued for it, so that the parent need not wait."""
    signal.signal(signal.SIGINT, _stop_job)
    try:
        if _interrupted.is_set():
            raise KeyboardInterrupt
        return work(job)
    finally:
        signal.signal(signal.SIGINT, _note_interrupt)


def _end_with_parent() -> None:
    """A worker whose parent was killed would otherwise wait for work for ever."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
