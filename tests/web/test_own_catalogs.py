"""A player's own Paper 'Mech catalog and City Defence enemies, without a browser."""

import json
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from mechconvert.core.reading.inputs import Upload
from mechconvert.web import server
from mechconvert.web.app import App
from tests.web.client import Client, words

ROOT = Path(__file__).resolve().parents[2]
KRAKEN = Upload("kraken.toml", (ROOT / "examples/city/kraken.toml").read_bytes())


@pytest.fixture
def served(run, monkeypatch):
    """A browser on `serve --catalog`, with the example's Railgun, Drone and four waves."""
    hosts = []

    @contextmanager
    def listening(host, port):
        hosts.append(host)
        yield SimpleNamespace(port=port, serve_forever=lambda: None)

    monkeypatch.setattr(server, "listening", listening)
    assert run("serve", "--no-browser", "--catalog", ROOT / "examples/paper/catalog").exit_code == 0
    return Client(App(hosts[0]))


def test_own_weapons_are_fitted_printed_and_played_and_the_game_opens_anywhere(served, app):
    served.open("/loadouts").tap("Build a 'mech").tap("R. shoulder").tap("Railgun")
    assert "Drone" in served.text
    assert "Overcharge" in words(served.send("#print").printed)
    table = served.post("/solo/new", loadout=served.address.rpartition("/")[2], seed=1).text
    assert "Snap Shot" in table
    assert "Wave 1 of 4" in table
    assert str(ROOT) not in "".join(served.texts.values())
    assert app.post("/solo/open", game=Upload("a.json", served.tap("Download").download.data))
    assert app.text == table


def test_a_game_and_a_win_rate_are_not_mixed_up_with_another_catalog(served, app):
    for sample in ("games", "solo"):
        path = ROOT / f"tests/compatibility/browser-1/{sample}.json"
        app.texts |= json.loads(path.read_text("utf-8"))["texts"]
    served.texts = dict(app.texts)
    loadout = next(key for key in app.texts if key.startswith("loadout/"))
    assert served.open("/solo/seed15").text == app.open("/solo/seed15").text
    assert "180 of 200" in app.open(f"/{loadout}").text
    assert served.open(f"/{loadout}").page.select_one("form[data-auto]")


def test_a_fault_in_the_catalog_stops_serve_and_names_its_line(run, tmp_path):
    (tmp_path / "paper").mkdir()
    (tmp_path / "paper/mine.toml").write_text("format = 1\nwavse = []\n")
    result = run("serve", "--no-browser", "--catalog", tmp_path)
    assert (result.exit_code, "mine.toml, line 2" in result.stderr) == (2, True)


def test_an_enemys_file_is_opened_once_printed_and_deleted(app):
    app.post("/city/open", file=KRAKEN, players=3).post("/city/open", file=KRAKEN, players=3)
    assert len(app.texts) == 1
    assert "The Kraken 57 hit points" in app.text  # 45, and 12 for two pilots or more.
    assert "In a cloud of ink" in words(app.send("#print").printed)
    assert 'name = "Tidal wave"' in app.tap("Download this enemy").download.text()
    assert "The Kraken" in app.open("/saved").tap("The Kraken").text
    assert "The Kraken" not in app.tap("Delete").text


def test_an_unplayable_enemy_is_refused_at_its_line(app):
    app.post("/city/open", file=Upload("k.toml", KRAKEN.data.replace(b"= 45", b"= -1")))
    assert (app.field, "k.toml, line 8" in app.refusal, app.texts) == ("file", True, {})


def test_an_enemy_and_a_game_with_its_catalog_of_format_1_open(app):
    sample = ROOT / "tests/compatibility/browser-1/own-catalogs.json"
    app.texts = json.loads(sample.read_text("utf-8"))["texts"]
    assert "The Kraken 57 hit points" in app.open("/enemy/kraken").text
    assert "Wave 1 of 4" in app.open("/solo/railgun").text
