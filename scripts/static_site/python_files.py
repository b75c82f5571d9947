"""The Python that the site carries: ours, and the libraries installed beside it."""

import shutil
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import mechconvert
from mechconvert.core.data import CATALOG, TEMPLATES
from mechconvert.sheets.fonts import FONTS

# A browser prints for itself, and draws pictures on a canvas. packaging serves only a part of
# lazy_loader that we do not use.
_NOT_IN_A_BROWSER = ("weasyprint", "pillow", "pypdf", "packaging")
# Of fontTools, we only read how wide each letter is.
_PARTS_OF_FONTTOOLS = ("ttLib", "misc", "config", "encodings", "otlLib", "pens")
_CLUTTER = shutil.ignore_patterns("__pycache__", "cli", "icons", "static", "site")


def libraries(project: dict[str, list[str]]) -> list[metadata.Distribution]:
    """Each library that the project needs in a browser, and those that they need."""
    found: dict[str, metadata.Distribution] = {}
    waiting = list(project["dependencies"])
    while waiting:
        needed = Requirement(waiting.pop())
        name = canonicalize_name(needed.name)
        in_browser = {"extra": "", "sys_platform": "emscripten", "platform_system": "Emscripten"}
        if needed.marker and not needed.marker.evaluate(in_browser):
            continue
        if name not in (*found, *_NOT_IN_A_BROWSER):
            found[name] = metadata.distribution(name)
            waiting += found[name].requires or []
    return [found[name] for name in sorted(found)]


def gather(needed: list[metadata.Distribution], folder: Path) -> None:
    """Fill `app/`, which is unpacked, and `libraries/`, which is imported from its zip."""
    ours = folder / "app" / "mechconvert"
    shutil.copytree(Path(mechconvert.__file__).parent, ours, ignore=_CLUTTER)
    for data in (CATALOG, TEMPLATES):
        shutil.copytree(data, ours / data.name, ignore=_CLUTTER, dirs_exist_ok=True)
    fonts = {font.path.name for font in FONTS}
    for library in needed:
        # A font is opened by its path, so it cannot stay in a zip.
        has_fonts = any(file.name in fonts for file in library.files or ())
        for file in library.files or ():
            if file.name in fonts or _is_needed(file):
                target = folder / ("app" if has_fonts else "libraries") / file
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(str(file.locate()), target)


def _is_needed(file: metadata.PackagePath) -> bool:
    first, second, *_ = (*file.parts, "")
    if first == "fontTools" and len(file.parts) > 2 and second not in _PARTS_OF_FONTTOOLS:
        return False
    return first != ".." and (file.suffix == ".py" or file.name == "METADATA")


def licences(needed: list[metadata.Distribution]) -> Iterator[str]:
    """Each library's name and the text of its licence, which must travel with it."""
    for library in needed:
        stated = library.metadata.get("License-Expression") or library.metadata.get("License")
        yield f"=== {library.name} {library.version}: {stated or 'see below'}"
        for file in library.files or ():
            if file.name.upper().startswith(("LICEN", "COPYING", "OFL")) and file.suffix != ".py":
                yield file.read_text()
