"""A player in WebKit, the engine of every iPhone's browser, through its WebDriver."""

import json
import os
import select
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, Request, build_opener

from tests.printing import at_true_size

PROGRAMS = ("WebKitWebDriver", "Xvfb")
SYSTEM_PYTHON = "/usr/bin/python3"
_PATIENCE = 180
_ENTER = "\ue007"
_WATCH = """window.faults ??= [];
window.print = () => { window.printed = true };
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(kind, (it) => faults.push(`${it.message ?? it.reason ?? it.blockedURI}`));"""
_SETTLE = """const done = arguments[0];
const look = () => document.querySelector("html:is([data-drawn], :has(.refusal)):not([data-busy])")
  ? done([...faults, ...[...document.querySelectorAll(".refusal")].map((it) => it.textContent)])
  : setTimeout(look, 50);
setTimeout(look, 100);"""
_FIND = """const [kinds, words, within] = arguments;
const all = [...document.querySelectorAll(`${within} :is(${kinds})`)]
  .filter((it) => it.checkVisibility());
const said = (it) => it.textContent.replace(/^\\W+|\\W+$/g, "");
const found = all.find((it) => said(it) === words)
  ?? all.find((it) => it.textContent.includes(words));
found?.scrollIntoView({ block: "center", behavior: "instant" });
return found?.control?.matches("[type=text], [type=search], [type=number], :not([type])")
  ? found.control : found;"""


@contextmanager
def _running(*command, **how):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **how) as it:
        try:
            yield it
        finally:
            it.terminate()


@contextmanager
def _display(home):
    """The environment of a program on a display of its own."""
    screen = ("Xvfb", "-displayfd", "1", "-screen", "0", "800x1000x24", "-nolisten", "tcp")
    with _running(*screen, stdout=subprocess.PIPE, text=True) as display:
        env = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "en_GB.UTF-8"}
        env |= {"DISPLAY": f":{display.stdout.readline().strip()}", "NO_AT_BRIDGE": "1"}
        # There is no graphics card to imitate, and no printer to look for.
        yield env | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "GTK_PRINT_BACKENDS": "file"}


def can_print():
    """Whether the system's Python can drive WebKit, whose WebDriver does not print."""
    check = (SYSTEM_PYTHON, "-c", "import gi; gi.require_version('WebKit2', '4.1')")
    return (
        all(map(shutil.which, (SYSTEM_PYTHON, "Xvfb")))
        and subprocess.run(check, capture_output=True, check=False).returncode == 0
    )


@contextmanager
def printing(home):
    """A function from an address to the pages that WebKit prints of it, at their true size."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    printer = Path(__file__).with_name("webkit_printer.py")
    with _display(home) as env, _running(SYSTEM_PYTHON, "-I", printer, env=env, **pipes) as it:

        def pages(address):
            pdf = home / "printed.pdf"
            print(address, pdf.as_uri(), file=it.stdin, flush=True)
            assert select.select([it.stdout], [], [], _PATIENCE)[0], "nothing was printed"
            assert it.stdout.readline() == "printed\n"
            return at_true_size(pdf.read_bytes(), within=0.0025)

        yield pages


@contextmanager
def webkit(home):
    """A browser with nothing stored, on a display of its own."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with ExitStack() as stack:
        env = stack.enter_context(_display(home))
        stack.enter_context(_running("WebKitWebDriver", f"--port={port}", env=env))
        player = WebKitPlayer(f"http://127.0.0.1:{port}/session")
        stack.callback(player.ask, "", method="DELETE")
        yield player


class WebKitPlayer:
    """Finds things by their words. Any refusal, and any fault of a script, fails the test."""

    def __init__(self, driver):
        self._address = driver
        wanted = {"alwaysMatch": {"timeouts": {"script": _PATIENCE * 1000}}}
        for tries_left in reversed(range(100)):
            try:
                self._address += f"/{self.ask('', capabilities=wanted)['sessionId']}"
                break
            except URLError:
                if not tries_left:
                    raise
                time.sleep(0.2)
        self.ask("/window/rect", width=480, height=950)

    def ask(self, path, method="POST", **values):
        body = json.dumps(values).encode() if method == "POST" else None
        request = Request(self._address + path, body, method=method)
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=_PATIENCE + 10) as response:
                return json.load(response)["value"]
        except HTTPError as error:
            raise AssertionError(f"{path}: {error.read().decode()}") from None

    def run(self, script, *values):
        return self.ask("/execute/sync", script=script, args=values)

    def settle(self):
        faults = self.ask("/execute/async", script=_SETTLE, args=[])
        assert not faults, faults
        return self

    def visit(self, site):
        self.ask("/url", url=site)
        self.run(_WATCH)
        return self.settle()

    def open(self, address):
        self.run("location.hash = arguments[0]", address)
        return self.settle()

    def reload(self):
        self.ask("/refresh")
        self.run(_WATCH)
        return self.settle()

    def _find(self, kinds, words, within):
        found = self.run(_FIND, kinds, words, within)
        assert found, f"nothing says {words!r} in: {self.text}"
        return f"/element/{next(iter(found.values()))}"

    def tap(self, words, within="#app"):
        kinds = "a, button:enabled, summary, .chips label, label.tick"
        self.ask(f"{self._find(kinds, words, within)}/click")
        return self.settle()

    def type(self, label, text):
        self.ask(f"{self._find('label', label, 'main')}/value", text=text.replace("\n", _ENTER))
        return self.settle()

    def print(self, words, within="#app"):
        """The words of the pages that a tap prints, whose style must serve on paper alone."""
        self.run("window.printed = false")
        self.tap(words, within)
        media = "return [printed, document.adoptedStyleSheets.map((it) => it.media.mediaText)]"
        assert self.run(media) == [True, ["print"]]
        return self.run("return document.querySelector('#paper').textContent")

    @property
    def text(self):
        return " ".join(self.run("return document.querySelector('main').innerText").split())
