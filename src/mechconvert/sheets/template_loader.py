"""Where Jinja finds our templates."""

from jinja2 import BaseLoader, ChoiceLoader, FileSystemLoader, ModuleLoader

from mechconvert.core.data import TEMPLATES

# Only the static site has this folder: compiling a template is slow in a browser.
COMPILED = TEMPLATES / "compiled"


def our_loader() -> BaseLoader:
    """A loader of our templates, for one environment."""
    sources = FileSystemLoader(TEMPLATES)
    return ChoiceLoader([ModuleLoader(COMPILED), sources]) if COMPILED.is_dir() else sources
