"""An area of the app is a package, whose `ROUTES` say which view answers each address.

A view takes a `Visit` and the address's parts, and gives a `Reply`. Its module is imported when
it is first asked for, since starting is the slow part in a browser.
"""

import pkgutil
from collections.abc import Iterator
from importlib import import_module

from attrs import frozen

import mechconvert.web


@frozen
class Route:
    """`view` is "module.function", inside the area's package."""

    method: str
    path: str
    view: str


def shows(path: str, view: str) -> Route:
    """A screen. Showing one changes nothing that is stored."""
    return Route("GET", path, view)


def does(path: str, view: str) -> Route:
    """What a form does."""
    return Route("POST", path, view)


def routes() -> Iterator[Route]:
    """Every area's routes, with each view's whole name."""
    for module in pkgutil.iter_modules(mechconvert.web.__path__, "mechconvert.web."):
        for route in import_module(module.name).ROUTES if module.ispkg else ():
            yield Route(route.method, route.path, f"{module.name}.{route.view}")
