"""What is amiss in a player's own folder of templates."""

from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from jinja2 import Environment, TemplateError, meta, nodes

from mechconvert.core.data import TEMPLATES
from mechconvert.core.messages import all_of
from mechconvert.core.problems import Place, Problem, Severity, problem

# Each was a template of a release. Its pages are now drawn by the other.
_RETIRED = {f"paper/{name}.html.j2": "paper/marks.html.j2" for name in ("field", "mech", "parts")}
_PRINTED = (".css", ".j2")


def template_warnings(folder: Path) -> list[Problem]:
    """A warning for each file that changes nothing, or that leaves out part of a page."""
    ours = {
        name: path
        for name, path in _files(TEMPLATES).items()
        if path.suffix in _PRINTED and not name.startswith("web/")
    }
    theirs = _files(folder)
    uses = {name: _uses(path) for name, path in theirs.items() if path.suffix in _PRINTED}
    included = {name for used in uses.values() for name in used or ()}

    def warnings(name: str, path: Path) -> Iterator[tuple[str, dict[str, object]]]:
        if name in ours:
            # A style sheet is added to ours, so it can leave nothing out.
            used = None if path.suffix == ".css" else uses[name]
            if used is not None and (lacks := (_uses(ours[name]) or set()) - used):
                yield "lacks", {"names": all_of(sorted(lacks)), "ours": ours[name]}
        elif name in _RETIRED:
            yield "retired", {"instead": _RETIRED[name]}
        elif name not in included and not _is_a_copy(path, TEMPLATES / name):
            close = get_close_matches(name, ours, 1, 0.8)
            yield ("misnamed", {"name": close[0]}) if close else ("unused", {})

    return [
        problem(f"pack.template.{key}", Place(str(path)), Severity.WARNING, **values)
        for name, path in theirs.items()
        for key, values in warnings(name, path)
    ]


def _files(folder: Path) -> dict[str, Path]:
    found = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    return {
        name: path
        for name, path in found.items()
        if path.is_file() and not any(part.startswith(".") for part in name.split("/"))
    }


def _is_a_copy(path: Path, ours: Path) -> bool:
    with suppress(OSError):
        return path.stat().st_size == ours.stat().st_size and path.read_bytes() == ours.read_bytes()
    return False


def _uses(path: Path) -> set[str] | None:
    """The templates and the view model's values that a template names.

    None if it cannot be read, which is an error when a page needs it.
    """
    try:
        tree = Environment(autoescape=True).parse(path.read_text("utf-8"))
        values = meta.find_undeclared_variables(tree)
    except (OSError, UnicodeError, TemplateError):
        return None
    # Jinja counts as undeclared the macros that a block calls. The rest are ours to offer.
    macros = {each.name for each in tree.find_all(nodes.Macro)} | {
        name
        for each in tree.find_all(nodes.FromImport)
        for name in each.names
        if isinstance(name, str)
    }
    values -= {*macros, "t", "icon", "options"}
    return {*values, *filter(None, meta.find_referenced_templates(tree))}
