"""The application that both hosts run. The page's script asks, and each answer is JSON."""

import base64
import mimetypes
from collections.abc import Callable, Iterable
from functools import partial
from importlib import import_module
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, abort, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import MethodNotAllowed, NotFound, RequestEntityTooLarge, SecurityError
from werkzeug.test import EnvironBuilder

from mechconvert.core.limits import MEGABYTE
from mechconvert.core.messages import advising
from mechconvert.core.problems import InputError, MechconvertError, problem
from mechconvert.web import guard, limits
from mechconvert.web.areas import Route, routes
from mechconvert.web.assets import assets
from mechconvert.web.host import Host
from mechconvert.web.kept_files import FilesNeededError, RecentFiles
from mechconvert.web.page import page
from mechconvert.web.pausing import StillWorkingError
from mechconvert.web.pdfs import as_pdf, wants_pdf
from mechconvert.web.rendering import render
from mechconvert.web.replies import Reply, screen
from mechconvert.web.visit import Visit

# Windows' registry may hold other types for these, and a browser then runs no script.
_TYPES = {".js": "text/javascript", ".css": "text/css"}


class App(Flask):
    """The browser app, for one host."""

    def __init__(self, host: Host | None = None) -> None:
        super().__init__(__name__, static_folder=None)
        self.host = host or Host()
        self._recent = RecentFiles()
        self.config.update(
            TRUSTED_HOSTS=list(guard.HOST_NAMES),
            MAX_CONTENT_LENGTH=limits.REQUEST_BYTES,
            MAX_FORM_MEMORY_SIZE=limits.FIELD_BYTES,
            MAX_FORM_PARTS=limits.FIELDS,
        )
        self.before_request(self._outside_the_script)
        self.after_request(guard.guarded)
        self.add_url_rule("/static/<path:name>", "static", _asset)
        for route in routes():
            view = partial(self._view, route)
            name = f"{route.method} {route.path}"
            self.add_url_rule(route.path, name, view, methods=[route.method])
        for missing in (NotFound, MethodNotAllowed):
            self.register_error_handler(missing, self._no_such_screen)
        self.register_error_handler(RequestEntityTooLarge, self._too_large)

    def wsgi_app(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ.get("HTTP_X_MECHCONVERT") == "GET" and environ["REQUEST_METHOD"] == "POST":
            environ = {**environ, "REQUEST_METHOD": "GET"}
        return super().wsgi_app(environ, start_response)

    def _outside_the_script(self) -> ResponseReturnValue | None:
        if isinstance(request.routing_exception, SecurityError):
            raise request.routing_exception
        if guard.is_from_another_site(request):
            abort(403)
        if guard.METHOD_HEADER in request.headers or request.path.startswith("/static/"):
            return None
        if request.method not in ("GET", "HEAD"):
            abort(403)
        return page(self.host) if request.path == "/" else redirect(f"/#{request.full_path}")

    def _view(self, route: Route, /, **parts: Any) -> dict[str, object]:
        module, _, function = route.view.rpartition(".")
        with advising(route.advice):
            return self._answer(partial(getattr(import_module(module), function), **parts))

    def _answer(self, view: Callable[[Visit], Reply]) -> dict[str, object]:
        visit = Visit(request, self.host, self._recent)
        try:
            reply = as_pdf(view, visit) if wants_pdf(visit) else view(visit)
            answer = reply.as_json(visit)
        except FilesNeededError as error:
            return {"need": error.hashes}
        except StillWorkingError as error:
            return error.as_json(visit.lang)
        except MechconvertError as error:
            return _refusal(visit, error, is_screen=request.method == "GET")
        if request.method == "GET" and visit.store.changes:
            raise AssertionError("opening an address must not change what is stored")
        files = {name: base64.b64encode(data).decode() for name, data in visit.files.new.items()}
        return {**answer, "lang": visit.lang, "changes": visit.store.changes, "files": files}

    def _no_such_screen(self, error: NotFound | MethodNotAllowed) -> ResponseReturnValue:
        if request.path.startswith("/static/"):
            return error
        visit = Visit(request, self.host, self._recent)
        return _refusal(visit, InputError(problem("web.no-screen")), is_screen=True)

    def _too_large(self, _: RequestEntityTooLarge) -> dict[str, object]:
        """The request cannot be read, so its language comes from its headers alone."""
        headers = [("Accept-Language", request.headers.get("Accept-Language", ""))]
        bare = EnvironBuilder(headers=headers).get_request(self.request_class)
        fault = problem("web.form.too-large", megabytes=limits.REQUEST_BYTES // MEGABYTE)
        visit = Visit(bare, self.host, self._recent)  # type: ignore[arg-type]
        return _refusal(visit, InputError(fault), is_screen=False)


def _refusal(visit: Visit, error: MechconvertError, *, is_screen: bool) -> dict[str, object]:
    """The problems to put beside their form; for a screen, also one to show in its place."""
    context = {"problems": error.problems}
    html = render("refusal", visit, {**context, "elsewhere": getattr(error, "screen", None)})
    refusal = {"field": getattr(error, "field", None), "html": html}
    instead = screen("trouble", **context).as_json(visit) if is_screen else {}
    return {"refusal": refusal, "lang": visit.lang, **instead}


def _asset(name: str) -> Response:
    if name not in assets():
        abort(404)
    kind = _TYPES.get(name[name.rfind(".") :]) or mimetypes.guess_type(name)[0]
    response = Response(assets()[name](), mimetype=kind or "application/octet-stream")
    response.add_etag()
    response.make_conditional(request)
    return response
