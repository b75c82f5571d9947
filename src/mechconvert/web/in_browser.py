"""The app under Pyodide, where a worker's script calls it in place of a server."""

import gc
from collections.abc import Callable, Iterator, Mapping
from importlib import import_module

from werkzeug.routing import Rule
from werkzeug.test import Client

from mechconvert.core.data import TEMPLATES
from mechconvert.web.app import App
from mechconvert.web.areas import routes
from mechconvert.web.guard import METHOD_HEADER
from mechconvert.web.rendering import environment


class _MatchingRule(Rule):
    """We never build an address from a rule, and preparing to is the slowest part of starting."""

    def _compile_builder(self, append_unknown: bool = True) -> Callable[..., tuple[str, str]]:
        return lambda *_, **__: ("", "")


class _App(App):
    url_rule_class = _MatchingRule


_client = Client(_App(), use_cookies=False)


def answer(address: str, headers: Mapping[str, str], body: bytes) -> tuple[int, str]:
    """A request's status and text."""
    path, _, query = address.partition("#")[0].partition("?")
    response = _client.post(
        f"/{path.lstrip('/')}",
        query_string=query,
        headers=headers,
        data=body,
        follow_redirects=True,
    )
    return response.status_code, response.text


def warming_up() -> Iterator[object]:
    """Loads what the other screens need, in short steps, while the player reads the first."""
    for module in dict.fromkeys(route.view.rpartition(".")[0] for route in routes()):
        yield import_module(module)
    for path in (TEMPLATES / "web").rglob("*.j2"):
        yield environment().get_template(path.relative_to(TEMPLATES).as_posix())
    for route in routes():
        if route.method == "GET" and "<" not in route.path:
            yield answer(route.path, {METHOD_HEADER: "GET"}, b"")
    gc.collect()
    gc.freeze()  # What is loaded stays, and looking through it again would hold up a tap.
