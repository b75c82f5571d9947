"""Timing whole commands against each other in one run."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from attrs import frozen

ROOT = Path(__file__).resolve().parents[2]
Job = Callable[[], object]


@frozen
class Result:
    """A measured figure beside its target, which is a ceiling unless `at_least`."""

    what: str
    measured: float
    target: float
    detail: str
    at_least: bool = False
    unit: str = "x"

    @property
    def met(self) -> bool:
        return self.measured >= self.target if self.at_least else self.measured <= self.target

    def row(self) -> str:
        target = f"{'at least' if self.at_least else 'at most'} {self.target:g}{self.unit}"
        measured = f"{self.measured:.3g}{self.unit}{'' if self.met else ' (missed)'}"
        return f"| {self.what} | {measured} | {target} | {self.detail} |"


def python(*arguments: object, status: int = 0) -> Job:
    """A job that runs Python in a new process, which must end with `status`."""

    def job() -> None:
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, check=False)
        if done.returncode != status:
            sys.exit(f"{command} ended with {done.returncode}:\n{done.stderr.decode()}")

    return job


def mechconvert(*arguments: object, status: int = 0) -> Job:
    """A job that runs our program."""
    return python("-m", "mechconvert", *arguments, status=status)


@frozen
class Usage:
    """What one run took: processor time, and memory at its peak."""

    seconds: float
    megabytes: float


def usage_of(*arguments: object) -> Usage:
    """Run our program once, which must succeed."""
    command = [sys.executable, "-m", "mechconvert", *map(str, arguments)]
    job = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, used = os.wait4(job.pid, 0)
    if status:
        sys.exit(f"{command[:6]} failed")
    per_megabyte = 1024**2 if sys.platform == "darwin" else 1024
    return Usage(used.ru_utime + used.ru_stime, used.ru_maxrss / per_megabyte)


def seconds(*jobs: Job, runs: int = 9) -> list[float]:
    """Each job's median wall time. They take turns after a warm-up, so noise hits all alike."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(runs + 1):
        for job, taken in zip(jobs, times, strict=True):
            start = time.perf_counter()
            job()
            taken.append(time.perf_counter() - start)
    return [statistics.median(taken[1:]) for taken in times]


def slowdown(what: str, ours: Job, baseline: Job, target: float, runs: int = 9) -> Result:
    """How many times as long as a baseline our job takes."""
    mine, theirs = seconds(ours, baseline, runs=runs)
    return Result(what, mine / theirs, target, f"{mine:.3g} s against {theirs:.3g} s")


def speedup(what: str, ours: Job, peer: Job, target: float, runs: int = 3) -> Result:
    """How many times as fast as a peer our job is."""
    mine, theirs = seconds(ours, peer, runs=runs)
    return Result(what, theirs / mine, target, f"{mine:.3g} s against {theirs:.3g} s", True)
