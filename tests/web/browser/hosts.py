"""The app's two hosts, each on a port of this machine's loopback."""

import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "club/games"
# The shell is the same engine with no window around it, and much cheaper to drive.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
QUIET = [
    "--font-render-hinting=none",  # The shell alone rounds each letter's width when it prints.
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]


@contextmanager
def serving(*arguments, env=None):
    """`mechconvert serve`, and its address."""
    command = [sys.executable, "-m", "mechconvert", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE, text=True, env=env) as it:
        try:
            yield re.search(r"http://\S+/", it.stdout.readline())[0]
        finally:
            it.terminate()


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    """A plain static host for a folder that has the site under `SUB_PATH`, and its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{SUB_PATH}/"
        finally:
            server.shutdown()
