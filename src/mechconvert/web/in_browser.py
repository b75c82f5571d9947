"""The app under Pyodide, where a worker's script calls it in place of a server."""

import pkgutil
from collections.abc import Iterator, Mapping
from importlib import import_module

from werkzeug.test import Client

import mechconvert.web
from mechconvert.core.data import TEMPLATES
from mechconvert.web.app import App
from mechconvert.web.rendering import environment

_client = Client(App(), use_cookies=False)


def answer(address: str, headers: Mapping[str, str], body: bytes) -> tuple[int, str]:
    """A request's status and text."""
    path, _, query = address.partition("?")
    response = _client.post(
        f"/{path.lstrip('/')}", query_string=query.partition("#")[0], headers=headers, data=body
    )
    return response.status_code, response.text


def warming_up() -> Iterator[str]:
    """Loads what the other screens need, in short steps, while the player reads the first."""
    for module in pkgutil.walk_packages(mechconvert.web.__path__, "mechconvert.web."):
        if module.name.count(".") > 2:
            yield import_module(module.name).__name__
    for path in (TEMPLATES / "web").rglob("*.j2"):
        yield str(environment().get_template(path.relative_to(TEMPLATES).as_posix()))
