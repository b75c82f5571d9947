import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from mechconvert.core.workers import share_out

JOBS = """
import time

def work(folder):
    (folder / "started").touch()
    time.sleep(600)
"""
LONG_JOBS = """
import pathlib, threading, time
from jobs import work
from mechconvert.core.workers import share_out

folder = pathlib.Path(__file__).parent

def announce():
    while not (folder / "started").exists():
        time.sleep(0.01)
    print("started", flush=True)

threading.Thread(target=announce, daemon=True).start()
try:
    share_out(work, [folder] * 9, 2, print)
except KeyboardInterrupt:
    raise SystemExit(130)
"""


def shared_out(work, jobs):
    results = []
    share_out(work, jobs, 2, results.append)
    return results


def test_results_come_in_the_order_of_their_jobs():
    assert shared_out(abs, range(0, -20, -1)) == list(range(20))


def test_several_threads_can_share_work_at_once():
    with ThreadPoolExecutor(3) as threads:
        found = threads.map(shared_out, [abs] * 3, [[-n] * 9 for n in range(3)])
        assert list(found) == [[0] * 9, [1] * 9, [2] * 9]


def test_what_a_job_prints_is_no_result():
    assert shared_out(print, ["x" * 20_000] * 3) == [None] * 3


def test_a_failed_job_and_those_after_it_are_left_to_the_caller():
    assert shared_out(int, ["1", "two", "3"]) == [1]


def test_without_processes_every_job_is_left_to_the_caller(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    assert shared_out(abs, [1, 2]) == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_does_not_wait_for_long_jobs(tmp_path):
    (tmp_path / "jobs.py").write_text(JOBS)
    (tmp_path / "script.py").write_text(LONG_JOBS)
    with subprocess.Popen(
        [sys.executable, tmp_path / "script.py"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            process.stdout.readline()
            os.kill(process.pid, signal.SIGINT)
            errors = process.communicate(timeout=60)[1]
        finally:
            process.kill()
    assert (process.returncode, errors) == (130, b"")
