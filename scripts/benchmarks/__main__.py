"""Runs the areas named, or all of them, and prints a Markdown table."""

import os
import pkgutil
import platform
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory


def main() -> int:
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    areas = [module.name for module in modules if module.name not in ("__main__", "timing")]
    if unknown := set(sys.argv[1:]) - set(areas):
        sys.exit(f"No area {', '.join(unknown)}. Choose from {', '.join(areas)}.")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| What | Measured | Target | From |\n|---|---|---|---|")
    missed = 0
    for area in sys.argv[1:] or areas:
        with TemporaryDirectory() as folder:
            for result in import_module(f"benchmarks.{area}").measure(Path(folder)):
                print(result.row(), flush=True)
                missed += not result.met
    return 1 if missed else 0


sys.exit(main())
