"""Run under Pyodide: zips the site's Python as bytecode, which a browser then need not compile."""

import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

WORK = Path("/work")
# Large parts of the standard library that nothing here imports.
UNUSED = ("_pydecimal", "_pyrepl/", "curses/", "dbm/", "doctest", "pdb", "pydoc", "sqlite3/")
UNUSED += ("unittest/", "venv/", "xmlrpc/", "multiprocessing/", "_pyio", "_pydatetime", "turtle")


def pack(name: str, files: Iterable[tuple[str, bytes]]) -> None:
    """Write a zip, with each source file replaced by its bytecode. The same files, the same zip."""
    with zipfile.ZipFile(WORK / name, "w") as archive:
        for path, data in sorted(files):
            if path.endswith(".py"):
                # Level 2 drops docstrings, with which Pyodide's own modules work.
                level = 0 if path.startswith(("_pyodide/", "pyodide/")) else 2
                code = compile(data, path, "exec", dont_inherit=True, optimize=level)
                path, data = (
                    f"{path}c",
                    importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code),
                )
            archive.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED, 9)


def files_in(folder: Path) -> list[tuple[str, bytes]]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return [(path.relative_to(folder).as_posix(), path.read_bytes()) for path in paths]


for part in ("app", "libraries"):
    pack(f"{part}.zip", files_in(WORK / part))
with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as standard:
    names = (name for name in standard.namelist() if not name.startswith(UNUSED))
    pack("python_stdlib.zip", [(name, standard.read(name)) for name in names])
