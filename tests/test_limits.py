"""Past a limit comes a clear refusal, within a cap on memory and on processor time."""

import io
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import mechconvert
from mechconvert.core.data import CATALOG
from tests.designs import blk, mtf, ssw

resource = pytest.importorskip("resource", reason="the caps need POSIX")

MEGABYTE = 1024 * 1024
THOR = (CATALOG / "units" / "thor.toml").read_text("utf-8")
LAUGHS = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 12))


def zipped(name, megabytes, copies):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for copy in range(copies):
            archive.writestr(f"{copy}/{name}", b" " * (megabytes * MEGABYTE))
    return data.getvalue()


CASES = {
    "a huge file": ("a.mtf", lambda: "x" * 5 * MEGABYTE, "convert", "larger than 4 MB"),
    "one endless line": ("a.mtf", lambda: "(r)" * MEGABYTE, "convert", "not a MegaMek mech"),
    "endless spaces": ("a.blk", lambda: " " * 3 * MEGABYTE + "<", "convert", "not a MegaMek unit"),
    "an endless number": ("a.mtf", lambda: mtf(mass="9" * MEGABYTE), "convert", "not a mech's"),
    "a zip bomb": ("a.zip", lambda: zipped("a.mtf", 3, 180), "convert", "holds more than"),
    "a bomb in a zip": ("a.zip", lambda: zipped("a.mtf", 50, 1), "convert", "larger than 4 MB"),
    "a spreadsheet bomb": ("a.xlsx", lambda: zipped("a.xml", 50, 4), "validate", "holds more than"),
    "XML entities": (
        "a.ssw",
        lambda: f'<!DOCTYPE m [<!ENTITY e0 "ha">{LAUGHS}]><mech name="&e11;"/>',
        "convert",
        "XML entities",
    ),
    "XML nesting": ("a.mul", lambda: "<unit>" * 500_000, "validate", "nested far deeper"),
    "TOML nesting": ("a.toml", lambda: "a = " + "[" * MEGABYTE, "show", "nested far deeper"),
    "equipment": ("a.blk", lambda: blk(Front_Equipment=["PPC"] * 500_000), "convert", "1000 items"),
    "loadouts": ("a.ssw", lambda: ssw("", "<loadout/>" * 100_000), "convert", "1000 items"),
    "boxes": ("a.toml", lambda: THOR.replace("armour = 7", "armour = 9999999"), "show", "0 to 150"),
    "a count": ("a.txt", lambda: "999999999x Thor", "validate", "999999999"),
    "a list's lines": ("a.txt", lambda: "Thor\n" * 800_000, "validate", "lines"),
}


def capped():
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (600 * MEGABYTE,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def refusal(*arguments):
    command = [sys.executable, "-m", "mechconvert", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=capped, check=False)
    said = done.stdout + done.stderr
    assert (done.returncode in (1, 2), "Traceback" in said, len(said) < 2000) == (
        True,
        False,
        True,
    ), said[-2000:]
    return said


@pytest.mark.parametrize("case", CASES)
def test_a_file_past_a_limit(tmp_path, case):
    name, make, command, says = CASES[case]
    content = make()
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    assert says in refusal(command, tmp_path / name, *["--cap", "200"] * (command == "validate"))


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("odds --weapon large-laser --count 100 --range 10", "60"),
        ("odds --weapon large-laser --range 10 --defence 1000000", "30"),
        ("build --cap 999999999999", "--cap"),
        ("paper simulate --games 999999999999", "1000000"),
        ("city sheet --players 999 -o a.pdf", "8"),
    ],
)
def test_a_number_past_a_limit(arguments, says):
    assert says in refusal(*arguments.split())


def test_no_pattern_repeats_a_group_possessively():
    """Before 3.11.5, and so on Debian 12, Python matches that wrongly. Use an atomic group."""
    sources = Path(mechconvert.__file__).parent.rglob("*.py")
    possessive = re.compile(r"(?<!\\)\)(?:[*+?]|\{[\d,]+\})\+")
    assert [it.name for it in sources if possessive.search(it.read_text("utf-8"))] == []
