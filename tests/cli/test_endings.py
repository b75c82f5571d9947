"""However a run ends, its exit status is true and `--json` prints one document."""

import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from mechconvert.cli.main import main
from tests.commands import every_command

PROGRAM = [sys.executable, "-m", "mechconvert"]
WITH_JSON = [path for path, it in every_command() if any("--json" in p.opts for p in it.params)]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and permissions")


@pytest.mark.parametrize("path", WITH_JSON, ids=" ".join)
def test_wrong_usage_prints_a_document(run, path):
    result = run(*path, "--no-such-flag", "--json")
    (error,) = result.json["errors"]
    assert (result.exit_code, error["code"]) == (2, "usage")
    assert "--no-such-flag" in error["message"]


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("show Thorr", "unknown-unit"),
        ("validate list.txt --event event.toml", "wrong-type"),
        ("validate list.txt --cap many", "usage"),
        ("event check missing.toml .", "unreadable"),
        ("odds Thor Spiderr --range 10", "unknown-unit"),
        ("paper check missing.toml", "unreadable"),
        ("city simulate --games 0", "game-count"),
    ],
)
def test_a_failure_prints_a_document(run, arguments, code):
    Path("list.txt").write_text("Thor\n")
    Path("event.toml").write_text('name = "Cup"\ncap = "100"\n')
    result = run(*arguments.split(), "--json")
    assert (result.exit_code, result.json["errors"][0]["code"]) == (2, code)


def test_a_caller_can_have_the_status_without_exiting():
    assert [main(["show", it], standalone_mode=False) for it in ("Thor", "Thorr")] == [0, 2]


def test_a_failures_document_is_in_the_language_asked_for(run):
    assert "ninguna unidad" in run("show", "Thorr", "--json", "--lang", "es").stdout


@posix_only
@pytest.mark.parametrize(("cap", "status"), [(60, 0), (59, 1)])
def test_a_pipe_that_nobody_reads_changes_no_verdict(cap, status):
    reading, writing = os.pipe()
    os.close(reading)
    command = [*PROGRAM, "validate", "-", "--cap", str(cap)]
    done = subprocess.run(command, input=b"Thor", stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (status, b"")


@posix_only
@pytest.mark.parametrize(
    ("closed", "arguments", "status"),
    [(0, "validate - --cap 60", 1), (1, "show Thor --json", 0), (2, "show Thorr", 2)],
)
def test_a_closed_stream_gives_no_traceback(closed, arguments, status):
    command = [*PROGRAM, *arguments.split()]
    done = subprocess.run(command, capture_output=True, preexec_fn=lambda: os.close(closed))
    assert (done.returncode, b"Traceback" in done.stdout + done.stderr) == (status, False)


def test_ctrl_c_while_the_program_loads_gives_no_traceback(tmp_path):
    (tmp_path / "click.py").write_text("raise KeyboardInterrupt")
    done = subprocess.run([*PROGRAM, "units"], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


def test_a_long_pdf_ends_with_no_traceback_and_no_temporary_file(tmp_path):
    (tmp_path / "temporary").mkdir()
    environment = {**os.environ, "TMPDIR": str(tmp_path / "temporary")}
    command = [*PROGRAM, "rules", "-o", tmp_path / "rules.pdf"]
    done = subprocess.run(command, env=environment, capture_output=True)
    assert (done.returncode, b"Traceback" in done.stderr) == (0, False)
    assert list((tmp_path / "temporary").iterdir()) == []


def test_a_read_only_file_is_not_replaced(run):
    Path("thor.html").write_text("mine")
    Path("thor.html").chmod(0o444)
    result = run("sheet", "Thor", "-o", "thor.html")
    assert (result.exit_code, Path("thor.html").read_text()) == (2, "mine")
    assert "read-only" in result.stderr


@posix_only
def test_a_replaced_file_keeps_its_permissions(run):
    Path("thor.toml").write_text("mine")
    Path("thor.toml").chmod(0o600)
    assert run("show", "Thor", "-o", "thor.toml", "--force").exit_code == 0
    assert stat.S_IMODE(Path("thor.toml").stat().st_mode) == 0o600
