"""Run under Pyodide: bundles the Python that our modules can reach, as bytecode.

Every import statement is followed, even one inside a function that we never call.
"""

import dis
import importlib.util
import json
import marshal
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path
from types import CodeType

WORK = Path("/work")
# No import statement names these: Python finds a codec by its name, and C imports the others.
ALWAYS = ("mechconvert", "encodings", "pyodide", "_")
# Imported only to test or debug a library, for processes, or where Python lacks a part in C.
NEVER = {"doctest", "pdb", "pydoc", "unittest", "_pyrepl", "multiprocessing"}
NEVER |= {"_pydatetime", "_pydecimal", "_pyio"}


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imported(code: CodeType, package: str) -> Iterator[str]:
    """Each name that some code imports, which may be that of a module."""
    if dis.opmap["IMPORT_NAME"] in code.co_code[::2]:
        steps = [it for it in dis.get_instructions(code) if it.opname != "EXTENDED_ARG"]
        for level, names, step in zip(steps, steps[1:], steps[2:], strict=False):
            if step.opname == "IMPORT_NAME" and (package or not level.argval):
                name = importlib.util.resolve_name("." * level.argval + step.argval, package)
                yield from (name, *(f"{name}.{part}" for part in names.argval or ()))
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from imported(inner, package)


def reached(sources: dict[str, tuple[str, bytes]]) -> Iterator[tuple[str, bytes]]:
    """The path and the bytecode of each module that may be imported."""
    waiting = [name for name in sources if name.startswith(ALWAYS) or name in AT_START]
    while waiting:
        name = waiting.pop()
        if name not in sources or name.partition(".")[0] in NEVER:
            continue
        path, source = sources.pop(name)
        # Level 2 drops docstrings, with which Pyodide's own modules work.
        level = 0 if path.startswith(("_pyodide/", "pyodide/")) else 2
        code = compile(source, path, "exec", dont_inherit=True, optimize=level)
        parent = name.rpartition(".")[0]
        waiting += [parent, *imported(code, name if path.endswith("__init__.py") else parent)]
        yield f"{path}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def files_in(archive: str | Path) -> list[tuple[str, bytes]]:
    with zipfile.ZipFile(archive) as it:
        return [(name, it.read(name)) for name in it.namelist() if not name.endswith("/")]


AT_START = set(sys.modules)
given = files_in(next(path for path in sys.path if path.endswith(".zip")))
given += files_in(WORK / "packages.zip")
data = [(path, it) for path, it in given if not path.endswith(".py")]
modules = reached({module_name(it[0]): it for it in given if it[0].endswith(".py")})
files = dict(sorted(data) + sorted(modules))
sizes = json.dumps({path: len(it) for path, it in files.items()})
(WORK / "bundle").write_bytes(b"".join([sizes.encode(), b"\n", *files.values()]))
