"""A package's public names, imported when first used so that every command starts quickly."""

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module


def on_demand(package: str, modules: Mapping[str, Iterable[str]]) -> Callable[[str], object]:
    """A `__getattr__` for a package, from the names that each of its modules gives."""
    homes = {name: module for module, names in modules.items() for name in names}

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(f"{package}.{homes[name]}"), name)

    return find
