import io
import json
import zipfile
import zlib
from base64 import urlsafe_b64encode
from collections import Counter

import pytest
from attrs import evolve

from mechconvert import InputError, Upload
from mechconvert.units import Catalog, unit_text
from mechconvert.web.kept_files import FilesNeededError, KeptFiles, RecentFiles
from mechconvert.web.links import from_link, link_code
from mechconvert.web.own_units import OWN_UNITS, OwnUnit
from mechconvert.web.store import Store
from tests.web.client import Client
from tests.web.test_units import linces, zipped

HERON = OwnUnit(title="Garza ñ", file="heron.toml", text='name = "Garza"')
UNREADABLE = [
    ('{"format": 2, "data": {}}', "newer"),
    ('{"format": 1, "data": {"title": 3}}', "damaged"),
    ('{"format": 1, "da', "damaged"),
    ("[" * 100_000, "damaged"),
    ('{"format": true}', "damaged"),
]


def code_of(text):
    return urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


@pytest.mark.parametrize(("text", "code"), UNREADABLE, ids=range(len(UNREADABLE)))
def test_what_cannot_be_read_is_explained_and_left_as_it_was(text, code):
    store = Store({"workshop/a": text})
    with pytest.raises(InputError):
        store.put(OWN_UNITS, "a", HERON)
    assert (store.all(OWN_UNITS), store.changes) == ({}, {})
    assert [each.code for each in store.faults(OWN_UNITS)] == [code]
    with pytest.raises(InputError) as refused:
        from_link(code_of(text), OwnUnit)
    assert refused.value.problems[0].code == code


def test_a_link_gives_back_its_record_and_no_part_of_one_gives_anything():
    code = link_code(HERON)
    assert from_link(code, OwnUnit) == HERON
    for cut in (*(code[:length] for length in range(len(code))), "ñ", code_of(" " * 10**8)):
        with pytest.raises(InputError, match="damaged"):
            from_link(cut, OwnUnit)


def test_a_copy_brings_everything_and_replaces_nothing(app, flask_app):
    store = Store({"list/new": '{"format": 9}'})
    store.put(OWN_UNITS, "a", HERON)
    app.texts = store.texts
    app.post("/saved/prefer", paper="letter").post("/saved/export")

    other = Client(flask_app)
    other.texts = {"workshop/a": "mine"}
    other.post("/saved/prefer", lang="es")
    before = dict(other.texts)
    for added in ("2 cosas", "Ya tenías todo"):
        assert added in other.post("/saved/import", copy=app.download).notice.text
    assert before.items() <= other.texts.items()
    assert set(app.texts.values()) <= set(other.texts.values())


def test_a_copy_that_was_unpacked_and_zipped_again_brings_its_files_too(app, flask_app):
    app.post("/units/open", files=linces(2)).finish().post("/saved/export")
    with zipfile.ZipFile(io.BytesIO(app.download.data)) as copy:
        files = {f"copy 2/{name}": copy.read(name) for name in copy.namelist()}
    again = zipped({"copy 2/": "", "copy 2/files/": "", "__MACOSX/._stored.json": "x", **files})
    other = Client(flask_app).post("/saved/import", copy=again)
    assert (other.texts, other.files) == (app.texts, app.files)
    assert len(other.files) == 1


def test_a_file_that_is_no_copy_is_refused_beside_its_field(app):
    app.post("/saved/import", copy=Upload("list.txt", b"Thor"))
    assert (app.field, "list.txt" in app.refusal, app.texts) == ("copy", True, {})


def test_damaged_settings_stop_no_screen_and_can_be_deleted(app):
    app.texts = {"preferences/own": "{"}
    assert "damaged" in app.open("/saved").text
    assert app.post("/saved/prefer", lang="es").texts == {"preferences/own": "{"}
    app.tap("Delete").post("/saved/prefer", lang="es")
    assert json.loads(app.texts["preferences/own"])["data"] == {"lang": "es"}


def test_a_kept_file_is_asked_for_by_a_host_that_has_not_seen_it():
    kept = KeptFiles(RecentFiles(), [], []).keep(Upload("a.zip", b"abc"))
    # The SHA-256 of "abc", from FIPS 180.
    assert kept.sha256.startswith("ba7816bf8f01cfea")
    with pytest.raises(FilesNeededError):
        KeptFiles(RecentFiles(), [], [kept.sha256]).uploads([kept])
    sent = KeptFiles(RecentFiles(), [b"abc"], [kept.sha256])
    assert sent.uploads([kept]) == [Upload("a.zip", b"abc")]


def test_an_earlier_version_is_not_offered_as_a_deleted_thing(app):
    store = Store({})
    store.put(OWN_UNITS, "a", HERON)
    store.delete("workshop/a")
    store.put(OWN_UNITS, "a", evolve(HERON, title="Later"))
    app.texts = store.texts
    assert not app.open("/saved").page.select("#deleted")
    assert "Later" not in app.tap("Go back to it").page.select_one("#kind-workshop").text
    assert "Later" in app.tap("Undo").page.select_one("#kind-workshop").text


def test_a_copys_unit_never_takes_the_place_of_one_with_its_file_name(flask_app):
    def with_heron(cost):
        text = unit_text(evolve(Catalog().unit("Thor"), name="Heron", other_names=(), cost=cost))
        device = Client(flask_app).post("/units/open", files=Upload("heron.toml", text.encode()))
        return device.post("/lists/add", unit="heron.toml").post("/saved/export")

    alike, other, own = with_heron(41), with_heron(30), with_heron(41)
    lists = {it.address: cost for it, cost in ((alike, 41), (other, 30), (own, 41))}
    for copy in (alike.download, other.download, other.download):
        own.post("/saved/import", copy=copy)
    assert Counter(key.partition("/")[0] for key in own.texts) == {"workshop": 2, "list": 3}
    for address, cost in lists.items():
        assert f"{cost} of 150 pts" in own.open(address).text
