"""A file of ours, opened on the wrong screen."""

from pathlib import Path

import pytest

from mechconvert.core.reading.inputs import Upload

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


def refused_towards(app, action, field, file):
    stored = dict(app.texts)
    app.post(action, **{field: file})
    assert app.texts == stored
    assert f"{file.name}: this is " in app.refusal
    return app.refusal_page.a["href"]


@pytest.mark.parametrize(
    ("name", "action", "field", "screen"),
    [
        ("classic/lince.toml", "/loadouts/open", "files", "#/workshop"),
        ("classic/lince.mtf", "/saved/import", "copy", "#/workshop"),
        ("paper/sniper.toml", "/units/open", "files", "#/loadouts"),
        ("city/kraken.toml", "/lists/open", "files", "#/city"),
        ("event/event.toml", "/city/open", "file", "#/events"),
    ],
)
def test_it_is_told_where_it_belongs(app, name, action, field, screen):
    file = Upload(Path(name).name, (EXAMPLES / name).read_bytes())
    assert refused_towards(app, action, field, file) == screen


def test_so_are_the_apps_own_downloads(app):
    game = app.post("/solo/new", seed=1).post(f"{app.address}/download").download
    assert refused_towards(app, "/play/open", "file", game) == "#/solo"
    app.open("/battle/new?first=yes").tap("Start the battle")
    battle = app.post("/".join([*app.address.split("/")[:3], "export"])).download
    assert refused_towards(app, "/solo/open", "game", battle) == "#/play"
    copy = app.post("/saved/export").download
    assert refused_towards(app, "/lists/open", "files", copy) == "#/saved"
