"""How quickly a list is checked, and how the time grows with the number of lists."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.timing import ROOT, Result, mechconvert, python, slowdown
from mechconvert.army import Referee, build_force, save_lists

CAP = ("--cap", 200)


def measure(folder: Path) -> Iterator[Result]:
    one = mechconvert("validate", ROOT / "examples" / "lists" / "lance.txt", *CAP)
    imports = python("-c", "import click, attrs, cattrs, ftfy, lazy_loader, tomllib")
    yield slowdown("`validate` against importing its libraries", one, imports, 2.5, runs=21)

    referee, rng = Referee(cap=200), Random(1)
    paths = [folder / f"{number}.txt" for number in range(1000)]
    for path in paths:
        save_lists([build_force(referee, rng=rng)], path)
    thousand = mechconvert("validate", *paths, *CAP)
    yield slowdown("1,000 different lists, a file each, against one", thousand, one, 10)
