"""What many pages cost: memory for one large file, and time for an event's packs."""

import io
import os
import subprocess
import tarfile
from collections.abc import Iterator
from itertools import cycle, islice, product
from pathlib import Path
from unittest.mock import patch

from pypdf import PdfReader

from benchmarks.timing import ROOT, Result, usage_of
from mechconvert.api import Battle, BuildRequest, build_forces
from mechconvert.army import Scenario, Side
from mechconvert.units import Kind
from mechconvert.units.catalog import Catalog

RELEASE = "fc8aced"
PLAYERS = 12
CAP = 150


def measure(folder: Path) -> Iterator[Result]:
    yield _packs(folder)
    yield _one_file(folder)


def _one_file(folder: Path) -> Result:
    """Each mech has a pilot of its own, so that no two pages are alike."""
    mechs = cycle(unit.name for unit in Catalog().units if unit.kind is Kind.MECH)
    lines = (f"{name} (pilot: Pilot {at})" for at, name in enumerate(islice(mechs, 200)))
    (folder / "all.txt").write_text("\n".join(lines), "utf-8")
    used = usage_of("sheet", folder / "all.txt", "--parts", "sheets", "-o", folder / "all.pdf")
    detail = f"{len(PdfReader(folder / 'all.pdf').pages)} pages in {used.seconds:.3g} s"
    return Result("200 different sheets in one file", used.megabytes, 300, detail, unit=" MB")


def _packs(folder: Path) -> Result:
    """Processor time for each page, workers included, against the release on the same entries."""
    event, entries = folder / "event.toml", folder / "entries"
    event.write_text(f'cap = {CAP}\nscenarios = ["convoy", "vip", "metal-wave"]\n', "utf-8")
    _write_entries(entries)
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder / RELEASE, filter="data")

    def a_page(output: Path) -> tuple[float, str]:
        seconds = usage_of("event", "print", event, entries, "-o", output).seconds
        pages = sum(len(PdfReader(file).pages) for file in output.glob("*.pdf"))
        return seconds / pages, f"{pages} pages in {seconds:.3g} s"

    ours, our_detail = a_page(folder / "packs")
    with patch.dict(os.environ, PYTHONPATH=str(folder / RELEASE / "src")):
        theirs, their_detail = a_page(folder / "released-packs")
    what = f"A page of {PLAYERS} players' packs, against {RELEASE}"
    return Result(what, ours / theirs, 0.5, f"{our_detail}, against {their_detail}")


def _write_entries(entries: Path) -> None:
    """Six lists for each player, each built from a seed of its own."""
    entries.mkdir()
    roles = [*product(Scenario, Side)]
    for seed, (player, (scenario, side)) in enumerate(product(range(PLAYERS), roles)):
        battle = Battle(cap=CAP, scenario=scenario, side=side)
        (force,) = build_forces(BuildRequest(battle=battle, seed=seed)).forces()
        lines = (f"{it.count}x {it.unit.name}{' (VIP)' * it.vip}" for it in force.members)
        text = "\n".join([f"Player: Player {player}", f"{scenario} {side}", *lines])
        (entries / f"{seed}.txt").write_text(text, "utf-8")
