import os
import signal
import subprocess
import sys

import pytest

from mechconvert.core.workers import share_out

LONG_JOBS = """
import time
from mechconvert.core.workers import share_out

def work(job):
    print("started", flush=True)
    # In steps, like real work: one long sleep can miss a signal that comes just as it starts.
    for _ in range(60_000):
        time.sleep(0.01)

if __name__ == "__main__":
    try:
        share_out(work, range(9), 2, print)
    except KeyboardInterrupt:
        raise SystemExit(130)
"""


def test_results_come_in_the_order_of_their_jobs():
    results = []
    share_out(abs, range(0, -20, -1), 2, results.append)
    assert results == list(range(20))


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_does_not_wait_for_long_jobs(tmp_path):
    (tmp_path / "jobs.py").write_text(LONG_JOBS)
    command = [sys.executable, tmp_path / "jobs.py"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        try:
            process.stdout.readline()
            os.killpg(process.pid, signal.SIGINT)
            errors = process.communicate(timeout=60)[1]
        finally:
            process.kill()
    assert (process.returncode, errors) == (130, b"")
