"""What holds for every command, some of it seen only from outside the process."""

import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from mechconvert import __version__
from tests.commands import every_command

COMMANDS = dict(every_command())
PROGRAM = [sys.executable, "-m", "mechconvert"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and devices")


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("path", COMMANDS, ids=" ".join)
def test_help_has_examples_that_use_real_flags(run, path, lang):
    text = run(*path, "--help", "--lang", lang).stdout
    examples = text.partition({"en": "Examples:", "es": "Ejemplos:"}[lang])[2].strip().splitlines()
    assert examples
    for example in examples:
        _, *words = shlex.split(example)
        called = max((it for it in COMMANDS if tuple(words[: len(it)]) == it), key=len)
        flags = {flag for it in COMMANDS[called].params for flag in (*it.opts, *it.secondary_opts)}
        assert {word for word in words if word.startswith("-")} <= flags, example


@pytest.mark.parametrize(("locale", "word"), [("es_MX.UTF-8", "Uso:"), ("fr_FR", "Usage:")])
def test_the_language_follows_the_locale(run, monkeypatch, locale, word):
    monkeypatch.delenv("MECHCONVERT_LANG")
    monkeypatch.setenv("LC_ALL", locale)
    assert run("--help").stdout.startswith(word)


def test_a_usage_error_is_in_spanish_too(run):
    result = run("paper", "sheet", "--lang", "es")
    assert (result.exit_code, "Falta la opción" in result.stderr) == (2, True)
    assert "[OPCIONES]" in result.stderr


def test_version(run):
    assert __version__ in run("--version").stdout


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("con", "convert"), ("paper sim", "simulate"), ("sheet --paper l", "letter")],
)
def test_shell_completion(typed, offered):
    words = {"COMP_WORDS": f"mechconvert {typed}", "COMP_CWORD": str(len(typed.split()))}
    environment = {**os.environ, "_MECHCONVERT_COMPLETE": "bash_complete", **words}
    done = subprocess.run(PROGRAM, env=environment, capture_output=True, text=True, check=True)
    assert done.stdout.split() == [f"plain,{offered}"]


@posix_only
def test_a_closed_pipe_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [*PROGRAM, "weapons"], stdout=writing, stderr=subprocess.PIPE, check=False
    )
    os.close(writing)
    assert done.stderr == b""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_under_stdout_is_one_message():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [*PROGRAM, "weapons"], stdout=full, stderr=subprocess.PIPE, text=True, check=False
        )
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "The disk is full" in done.stderr


@posix_only
def test_ctrl_c_leaves_only_whole_files(tmp_path):
    def hear_ctrl_c():  # A job in the background inherits deafness to it.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    command = [*PROGRAM, "sheet", *["Thor"] * 500, "-o", tmp_path]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, preexec_fn=hear_ctrl_c
    ) as job:
        while job.poll() is None and not any(tmp_path.glob("*.pdf")):
            time.sleep(0.05)
        job.send_signal(signal.SIGINT)
        said = job.communicate()[1]
    assert (job.returncode, said.strip()) == (130, "Stopped. No file was left half-written.")
    assert {path.read_bytes()[-6:].strip() for path in tmp_path.iterdir()} == {b"%%EOF"}


@pytest.mark.parametrize(
    ("command", "error"),
    [
        ("convert", "Falta el argumento 'ORIGEN...'."),
        ("paper simulate --games x", "«x» no es un número entero."),
    ],
)
def test_a_usage_error_in_spanish_has_no_english_in_it(run, command, error):
    assert error in run(*command.split(), "--lang", "es").stderr
