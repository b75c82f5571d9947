"""Ten times the input must cost at most ten times the time and the memory."""

import zipfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import ROOT, Result, Usage, usage_of

LINCE = ROOT / "examples" / "classic" / "lince.mtf"


def measure(folder: Path) -> Iterator[Result]:
    for what, usual, arguments in (
        ("`convert` of a zip of mechs", 2000, _zip_of_mechs),
        ("`sheet` into one PDF", 8, _sheets),
        ("`validate` of lists in one file", 96, _lists),
        ("`validate` of one list's lines", 50, _lines),
    ):
        small, large = (_best_of_three(arguments(folder, size)) for size in (usual, 10 * usual))
        what = f"{what}, {10 * usual:,} against {usual:,}"
        seconds = f"{large.seconds:.3g} s against {small.seconds:.3g} s of CPU"
        yield Result(f"{what}: time", large.seconds / small.seconds, 10, seconds)
        megabytes = f"{large.megabytes:.0f} MB against {small.megabytes:.0f} MB"
        yield Result(f"{what}: memory", large.megabytes / small.megabytes, 10, megabytes)


def _best_of_three(arguments: list[object]) -> Usage:
    return min((usage_of(*arguments) for _ in range(3)), key=lambda usage: usage.seconds)


def _zip_of_mechs(folder: Path, count: int) -> list[object]:
    with zipfile.ZipFile(folder / "mechs.zip", "w") as archive:
        for number in range(count):
            archive.write(LINCE, f"{number}.mtf")
    return ["convert", folder / "mechs.zip", "--json"]


def _sheets(folder: Path, count: int) -> list[object]:
    return ["sheet", *["Thor"] * count, "-o", folder / "sheets.pdf"]


def _lists(folder: Path, count: int) -> list[object]:
    lists = (f"Player: P{number}\nThor\n3x Spider\n\n" for number in range(count))
    (folder / "lists.txt").write_text("".join(lists))
    return ["validate", folder / "lists.txt", "--cap", 200]


def _lines(folder: Path, count: int) -> list[object]:
    (folder / "list.txt").write_text("Regular\n" * count)
    return ["validate", folder / "list.txt", "--cap", 2000]
