"""Converting beside mtf2json's parsing, and printing beside WeasyPrint's import."""

import zipfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import ROOT, Result, mechconvert, python, slowdown, speedup, usage_of

MEGAMEK = ROOT.parent / "shared" / "classic" / "megamek-2025.zip"
LINCE = ROOT / "examples" / "classic" / "lince.mtf"

# mtf2json gives up on some mechs; the time that it spends on them counts, as ours does.
PEER = """
import contextlib, pathlib, sys
from mtf2json.mtf2json import read_mtf
for path in pathlib.Path(sys.argv[1]).rglob("*.mtf"):
    with contextlib.suppress(Exception):
        read_mtf(path)
"""


def measure(folder: Path) -> Iterator[Result]:
    mechs = _mechs(folder / "mechs")
    yield speedup(
        f"`convert --json` of {len(mechs):,} mechs, against mtf2json only parsing them",
        mechconvert("convert", folder / "mechs", "--json"),
        python("-c", PEER, folder / "mechs"),
        target=3,
    )
    yield slowdown(
        "One PDF from a classic file, against `import weasyprint`",
        mechconvert("sheet", LINCE, "-o", folder / "one.pdf"),
        python("-c", "import weasyprint"),
        target=2.5,
    )
    yield _memory(mechs[:: len(mechs) // 200][:200], folder / "sheets")


def _mechs(folder: Path) -> list[Path]:
    """MegaMek's mechs if they are beside the checkout; else copies of our example."""
    if MEGAMEK.is_file():
        with zipfile.ZipFile(MEGAMEK) as archive:
            archive.extractall(folder, [it for it in archive.namelist() if it.endswith(".mtf")])
    else:
        folder.mkdir()
        for number in range(4000):
            (folder / f"{number}.mtf").write_bytes(LINCE.read_bytes())
    return sorted(folder.rglob("*.mtf"))


def _memory(mechs: list[Path], folder: Path) -> Result:
    used = usage_of("sheet", *mechs, "-o", folder)
    detail = f"{len(list(folder.glob('*.pdf')))} PDFs in {used.seconds:.0f} s of CPU"
    return Result("Peak memory of 200 sheets to a folder", used.megabytes, 300, detail, unit=" MB")
