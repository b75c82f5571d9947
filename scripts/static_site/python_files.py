"""The Python that the site carries: ours, and the libraries installed beside it."""

import json
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from jinja2 import ModuleLoader
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import mechconvert
from mechconvert.core.data import CATALOG, TEMPLATES
from mechconvert.sheets import fonts, html
from mechconvert.sheets.template_loader import COMPILED
from mechconvert.web import rendering

# A browser prints for itself and draws pictures on a canvas, and our fonts are measured here.
# packaging serves only a part of lazy_loader that we do not use.
_NOT_IN_A_BROWSER = ("weasyprint", "pillow", "pypdf", "fonttools", "packaging")
_CLUTTER = {"__pycache__", "cli", "__main__.py", "icons", "static", "site"}
# These would import megabytes that we never call: we only match pairs, and only guess encodings.
_NARROWED = {
    "networkx/algorithms/__init__.py": b"from networkx.algorithms.matching import *",
    "networkx/drawing/__init__.py": b"",
    "networkx/generators/__init__.py": b"",
    "networkx/linalg/__init__.py": b"",
    "networkx/readwrite/__init__.py": b"",
    "ftfy/formatting.py": b"display_ljust = str.ljust",
}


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


def gather(needed: list[metadata.Distribution]) -> dict[str, bytes]:
    """Each file that Python may need, by its path. The fonts come with the page."""
    files = {
        file.as_posix(): file.read_binary()
        for library in needed
        for file in library.files or ()
        if file.parts[0] != ".." and file.suffix == ".py"
    }
    roots = {"": Path(mechconvert.__file__).parent, "catalog/": CATALOG, "templates/": TEMPLATES}
    for under, root in roots.items():
        for path in (path.relative_to(root) for path in root.rglob("*") if path.is_file()):
            if _CLUTTER.isdisjoint(path.parts) and path.suffix != ".ttf":
                files[f"mechconvert/{under}{path.as_posix()}"] = (root / path).read_bytes()
    made = {**dict(_compiled_templates()), fonts.MEASURES: json.dumps(fonts.measures())}
    for path, text in made.items():
        files[f"mechconvert/templates/{path.relative_to(TEMPLATES).as_posix()}"] = text.encode()
    return files | _NARROWED


def font_paths() -> list[str]:
    """Where Python looks for each font, to put it in a page that is downloaded."""
    text = [font.path.parts[-3:] for font in (fonts.REGULAR, fonts.BOLD)]
    icons = ("mechconvert", "templates", *fonts.ICONS.path.relative_to(TEMPLATES).parts)
    return ["/".join(parts) for parts in (*text, icons)]


def _compiled_templates() -> Iterator[tuple[Path, str]]:
    """Each template as a Python module, which is the same in every language."""
    for path in TEMPLATES.rglob("*"):
        name = path.relative_to(TEMPLATES).as_posix()
        if path.suffix in (".j2", ".css") and _CLUTTER.isdisjoint(name.split("/")):
            is_screen = name.startswith("web/")
            jinja = rendering.environment() if is_screen else html.environment("en", None)
            code = jinja.compile(path.read_text("utf-8"), name, name, raw=True, defer_init=True)
            yield COMPILED / ModuleLoader.get_module_filename(name), code


def licences(needed: list[metadata.Distribution]) -> Iterator[str]:
    """Each library's name and the text of its licence, which must travel with it."""
    for library in needed:
        stated = library.metadata.get("License-Expression") or library.metadata.get("License")
        yield f"=== {library.name} {library.version}: {stated or 'see below'}"
        for file in library.files or ():
            if file.name.upper().startswith(("LICEN", "COPYING", "OFL")) and file.suffix != ".py":
                yield file.read_text()
