"""Serving the app to this computer alone."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from mechconvert.core.problems import OutputError, problem
from mechconvert.web.app import App
from mechconvert.web.host import Host

LOOPBACK = "127.0.0.1"


class _Quiet(WSGIRequestHandler):
    def log_request(self, *_: Any, **__: Any) -> None:
        """A line for every tap would bury the address that the player needs."""


@contextmanager
def listening(host: Host, port: int) -> Iterator[BaseWSGIServer]:
    """A server that is ready to `serve_forever`. Port 0 takes any free one."""
    try:
        # Bound here, since Werkzeug would print its own advice and exit.
        door = socket.create_server((LOOPBACK, port))
    except OSError:
        raise OutputError(problem("web.port-taken", port=port, other=port % 65535 + 1)) from None
    with door:
        server = make_server(
            LOOPBACK, port, App(host), threaded=True, request_handler=_Quiet, fd=door.fileno()
        )
        with server:
            yield server
