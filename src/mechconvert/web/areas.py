"""An area of the app is a package, whose `ROUTES` say which view answers each address.

A view takes a `Visit` and the address's parts, and gives a `Reply`. Its module is imported when
it is first asked for, since starting is the slow part in a browser.
"""

import pkgutil
from collections.abc import Iterator
from importlib import import_module

from attrs import evolve, frozen

import mechconvert.web
from mechconvert.core.messages import Advice


@frozen
class Route:
    """`view` is "module.function", inside the area's package."""

    method: str
    path: str
    view: str
    advice: Advice = Advice.APP


def shows(path: str, view: str) -> Route:
    """A screen. Showing one changes nothing that is stored."""
    return Route("GET", path, view)


def does(path: str, view: str) -> Route:
    """What a form does."""
    return Route("POST", path, view)


def building(*routes: Route) -> tuple[Route, ...]:
    """Routes on which a list is changed by taps, so that no advice says what to type."""
    return tuple(evolve(route, advice=Advice.BUILDER) for route in routes)


def routes() -> Iterator[Route]:
    """Every area's routes, with each view's whole name."""
    for module in pkgutil.iter_modules(mechconvert.web.__path__, "mechconvert.web."):
        for route in import_module(module.name).ROUTES if module.ispkg else ():
            yield evolve(route, view=f"{module.name}.{route.view}")
