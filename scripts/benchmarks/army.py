"""How quickly a list is checked, and how the time grows with the number of lists."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.conversion import MEGAMEK
from benchmarks.timing import ROOT, Result, mechconvert, python, slowdown
from mechconvert.army import Referee, build_force, save_lists

CAP = ("--cap", 200)
MISSPELT = ROOT / "tests" / "army" / "cases" / "misspelt-200.txt"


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

    first = folder / "misspelt.txt"
    first.write_text(MISSPELT.read_text("utf-8").splitlines()[0], "utf-8")
    among = {"the catalog's units": ()}
    if MEGAMEK.is_file():
        among["MegaMek's units"] = ("--from", MEGAMEK)
    for units, flags in among.items():
        many, few = (
            mechconvert("validate", it, *CAP, *flags, status=1) for it in (MISSPELT, first)
        )
        yield slowdown(f"200 misspelt names against one, among {units}", many, few, 3)
