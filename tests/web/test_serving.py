"""`serve` answers its own page on this computer, and nobody else."""

import io
import socket

import pytest
from pypdf import PdfReader

from mechconvert.core.reading.inputs import Upload
from mechconvert.web import pausing
from mechconvert.web.app import App
from mechconvert.web.host import Host
from mechconvert.web.server import listening
from tests.web.client import Client

OURS = {"X-Mechconvert": "GET"}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({**OURS, "Origin": "http://localhost", "Sec-Fetch-Site": "same-origin"}, 200),
        ({**OURS, "Host": "rebound.example"}, 400),
        ({**OURS, "Host": "localhost.example"}, 400),
        ({**OURS, "Origin": "https://other.example"}, 403),
        ({**OURS, "Origin": "http://localhost:81"}, 403),
        ({**OURS, "Origin": "null"}, 403),
        ({**OURS, "Sec-Fetch-Site": "cross-site"}, 403),
        ({}, 403),
    ],
)
def test_only_our_own_script_is_answered(flask_app, headers, status):
    assert flask_app.test_client().post("/saved", headers=headers).status_code == status


@pytest.mark.parametrize("path", ["/", "/saved", "/static/app.css", "/missing"])
def test_another_host_name_gets_nothing(flask_app, path):
    assert flask_app.test_client().get(path, headers={"Host": "other.example"}).status_code == 400


@pytest.mark.parametrize("name", ["../page.html.j2", "..%2f..%2f..%2fREADME.md", "%2fetc%2fhosts"])
def test_no_path_that_a_request_names_is_read(flask_app, name):
    assert flask_app.test_client().get(f"/static/{name}", follow_redirects=True).status_code == 404


def test_no_file_that_a_form_or_a_list_names_is_looked_for(app):
    """The `app` fixture fails the test at any look on the disk."""
    name = "decoy.toml"
    rules = f'cap = 99\napproved = [{{name = "X", price = 9, file = "{name}", fingerprint = "1"}}]'
    event, army = Upload("cup.toml", rules.encode()), Upload("Ana.txt", f"Thor\n{name}\nX".encode())
    assert name in app.open(f"/unit?name={name}").refusal
    assert name in app.open(f"/city?enemy={name}").refusal
    assert name in app.post("/workshop/copy", unit=name).refusal
    app.post("/lists/open", files=army).tap("Keep")
    assert name in app.post(f"{app.address}/event", event=event).text
    assert name in app.post("/events/open", files=[event, army]).finish().tap("Ana illegal").text
    assert name in app.post(app.address.partition("player")[0] + "approve", custom=name).refusal


def test_the_page_runs_and_loads_only_its_own_files(flask_app):
    policy = flask_app.test_client().get("/").headers["Content-Security-Policy"]
    sources = {word for rule in policy.split(";") for word in rule.split()[1:]}
    assert sources == {"'self'", "'none'", "data:", "blob:"}


def test_a_pdf_is_written_in_pieces_and_is_whole(monkeypatch):
    ticks = iter(range(10**6))
    monkeypatch.setattr(pausing, "monotonic", lambda: next(ticks))
    app = Client(App(Host(installed=True))).post("/rules", pdf="yes", paper="letter")
    assert app.waited[0] == "Writing the PDF: 0%"
    assert len(app.waited) == len(set(app.waited)) > 1
    pages = PdfReader(io.BytesIO(app.download.data)).pages
    assert [(it.mediabox.width, it.mediabox.height) for it in pages] == [(612, 792)] * 2
    assert app.open("/saved").page.select_one("[name=paper][checked]")["value"] == "letter"


def test_it_listens_on_loopback_only():
    with listening(Host(), 0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


def test_a_port_in_use_gets_advice(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert (result.exit_code, "Try --port" in result.stderr) == (2, True)


def test_an_unknown_address_gets_a_screen_in_the_browsers_language(flask_app):
    assert "no existe esa pantalla" in Client(flask_app, ["fr", "es-AR"]).open("/missing").text


def test_a_request_past_the_limit_is_refused(app, flask_app, monkeypatch):
    monkeypatch.setitem(flask_app.config, "MAX_CONTENT_LENGTH", 1000)
    assert "too much" in app.post("/saved/prefer", lang="x" * 2000).refusal
