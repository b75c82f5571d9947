"""The app without a browser: Flask's test client, doing what the page's script does."""

import base64
import io
import json
import re
from urllib.parse import urlencode

from bs4 import BeautifulSoup

from mechconvert.core.reading.inputs import Upload

COMMAND_LINE = re.compile(r" --[a-z-]{3,}[ .,].{0,40}|«mechconvert [a-z].{0,40}")


class Client:
    """Holds what is stored, follows replies, and keeps the last screen as `page`."""

    def __init__(self, app, locales=("en-GB",)):
        self._flask = app.test_client()
        self.locales = list(locales)
        self.texts, self.files = {}, {}
        self.address = "/"
        self.waited = []
        self.page = self.refusal = self.field = self.notice = self.download = self.printed = None

    @property
    def text(self):
        """The screen's words."""
        return words(self.page.main)

    def open(self, address):
        """Show a screen."""
        reply = self._ask("GET", address, {})
        if reply.get("go"):
            return self.open(reply["go"])
        self.address, self.page = address, soup(reply["screen"])
        return self

    def post(self, action, **values):
        """Send a form's values. A file is an `Upload`, and several values are a list."""
        reply = self._ask("POST", action, values)
        self.notice = reply.get("notice") and soup(reply["notice"])
        if file := reply.get("download"):
            self.download = Upload(file["name"], base64.b64decode(file["data"]))
        if "print" in reply:
            self.printed = soup(reply["print"]["body"])
        if "screen" in reply:
            self.page = soup(reply["screen"])
        return self.open(reply["go"] or self.address) if "go" in reply else self

    def tap(self, label, **values):
        """Follow the first link, or press the first button, that has these words."""
        controls = [it for part in (self.notice, self.page) if part for it in part("button")]
        controls = [it for it in (*controls, *self.page("a")) if not it.has_attr("disabled")]
        exact = [it for it in controls if words(it) == label]
        found = exact or [it for it in controls if label in words(it)]
        assert found, f"nothing says {label!r} among {[words(it) for it in controls]}"
        if found[0].name == "a":
            return self.open(found[0]["href"].removeprefix("#"))
        return self.send(found[0].find_parent("form"), found[0], **values)

    def send(self, form, button=None, **values):
        """Send a form (or the one that a selector finds) as it stands, but for some values."""
        form = self.page.select_one(form) if isinstance(form, str) else form
        pressed = button.attrs if button else {}
        given = _values_in(form) | {"name" in pressed and pressed["name"]: pressed.get("value")}
        given = {name: value for name, value in (given | values).items() if name}
        action = pressed.get("formaction") or form.get("action") or self.address.split("?")[0]
        if pressed.get("formmethod", form.get("method")) == "post":
            return self.post(action, **given)
        return self.open(f"{action}?{urlencode(given, doseq=True)}")

    def finish(self):
        """Let long work run to its end."""
        while form := self.page.select_one("form[data-auto]"):
            self.send(form)
            assert not self.refusal, self.refusal
        return self

    def _ask(self, method, address, values, kept=()):
        browser = {"texts": self.texts, "files": list(self.files), "locales": self.locales}
        browser["site"] = "https://example.org/app/"
        own = {"_browser": Upload("_", json.dumps(browser).encode()), "_kept": list(kept)}
        data = {name: _sent(value) for name, value in (values | own).items()}
        response = self._flask.post(address, data=data, headers={"X-Mechconvert": method})
        assert response.status_code == 200, response.text
        reply = response.json
        if "working" in reply:
            self.waited.append(reply["working"]["words"])
            return self._ask(method, address, values, kept)
        if "need" in reply:
            needed = [Upload("_", self.files[it]) for it in reply["need"]]
            return self._ask(method, address, values, [*kept, *needed])
        refusal = reply.get("refusal")
        for html in (reply.get("screen"), reply.get("notice"), refusal and refusal["html"]):
            assert COMMAND_LINE.findall(html or "") == []
        self.refusal_page = refusal and soup(refusal["html"])
        self.refusal = refusal and words(self.refusal_page)
        self.field = refusal and refusal["field"]
        self._store(reply.get("changes", {}), reply.get("files", {}))
        return reply

    def _store(self, changes, files):
        self.texts = {key: text for key, text in (self.texts | changes).items() if text is not None}
        files = self.files | {name: base64.b64decode(data) for name, data in files.items()}
        self.files = {it: data for it, data in files.items() if it in "".join(self.texts.values())}


def soup(html):
    return BeautifulSoup(html, "html.parser")


def words(element):
    """An element's text on one line, without its icons."""
    text = "".join(it for it in element.get_text(" ") if not "\ue000" <= it <= "\uf8ff")
    return " ".join(text.split())


def _sent(value):
    if isinstance(value, list | tuple):
        return [_sent(each) for each in value]
    return (io.BytesIO(value.data), value.name) if isinstance(value, Upload) else str(value)


def _values_in(form):
    values = {}
    for control in form.select("input[name], select[name], textarea[name]"):
        kind = control.get("type")
        if kind == "file" or (kind in ("checkbox", "radio") and not control.has_attr("checked")):
            continue
        if control.name == "select":
            control_value = (control.select_one("[selected]") or control.option)["value"]
        else:
            control_value = control.text if control.name == "textarea" else control.get("value", "")
        values.setdefault(control["name"], []).append(control_value)
    return values
