"""Starts `serve` with this Python's mechconvert, and gets a screen, a script and a PDF from it."""

import base64
import json
import re
import subprocess
import sys
from urllib.request import ProxyHandler, Request, build_opener

COMMAND = [sys.executable, "-m", "mechconvert", "serve", "--port", "0", "--no-browser"]


def get(address: str, method: str | None = None, form: bytes | None = None) -> str:
    """With a `method`, it asks as the page's script does."""
    request = Request(address, form, {"X-Mechconvert": method} if method else {})
    with build_opener(ProxyHandler({})).open(request, timeout=120) as response:
        return response.read().decode()


with subprocess.Popen(COMMAND, stdout=subprocess.PIPE, text=True) as server:
    try:
        site = re.search(r"http://\S+/", server.stdout.readline())[0]
        script = re.search(r'<script[^>]* src="([^"]+)"', get(site))[1]
        assert "import" in get(site + script)
        assert ".refusal" in get(f"{site}static/app.css")
        assert "Thor" in json.loads(get(f"{site}unit?name=Thor", "GET", b""))["screen"]
        while "working" in (reply := json.loads(get(f"{site}first-game", "POST", b"pdf=1"))):
            pass  # It pauses, as the page would show, and is asked for again.
        file = reply["download"]
        assert base64.b64decode(file["data"]).startswith(b"%PDF-")
    finally:
        server.terminate()
