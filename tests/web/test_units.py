"""Finding units, and a unit's page."""

import io
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from mechconvert.core.reading.inputs import Upload
from mechconvert.web import pausing
from mechconvert.web.units import gallery
from tests.web.client import words

CLASSIC = Path(__file__).resolve().parents[2] / "examples/classic"
LINCE = Upload("lince.mtf", (CLASSIC / "lince.mtf").read_bytes())
HOSTILE = '<img src=x onerror=alert(1)> & "co"'


def names(app):
    return [words(it) for it in app.page.select(".units-card > strong")]


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return Upload("units.zip", data.getvalue())


def linces(count):
    return zipped(
        {f"{n}.mtf": LINCE.data.replace(b"LNC-3", b"LNC-%d" % n) for n in range(count)}
        | {"broken.mtf": "nothing"}
    )


def jpeg(size=(30, 20)):
    data = io.BytesIO()
    Image.new("RGB", size, "red").save(data, "JPEG")
    return Upload("mine.jpg", data.getvalue())


def test_a_search_covers_the_authors_units_and_the_shelf(app):
    assert {"Atlas K2", "Atlas AS7-D"} <= set(names(app.open("/units?q=atlas")))
    assert names(app.send("#search", among="shelf")) == ["Atlas AS7-D"]
    assert "Raven" in names(app.open("/units?kind=mech&trait=ecm&max_cost=40&sort=-cost"))
    assert "No unit fits" in app.open("/units?q=atlas&max_tons=20").text
    assert app.open("/units?min_cost=lots").field == "min_cost"


def test_the_pages_hold_each_unit_once(app):
    seen = names(app.open("/units?among=shelf"))
    seen += names(app.tap("Next")) + names(app.tap("Next"))
    assert len(seen) == len(set(seen)) == 65
    assert app.tap("Change the search").page.select_one("#search [value=shelf][checked]")


def test_a_dropped_classic_file_is_kept_once_with_its_steps(app):
    for _ in range(2):
        app.post("/units/open", files=LINCE)
        assert "5 × 2.5 = 12.5" in app.text
    assert len(app.texts) == 1
    assert names(app.open("/units?among=own")) == ["Lince LNC-3"]


@pytest.mark.parametrize(
    "bad",
    [
        [LINCE, Upload("b.mtf", b"nothing")],
        [Upload("a.pdf", b"%PDF")],
        [Upload("a.zip", b"PK")],
        [zipped({"a.txt": ""})],
        [linces(1), LINCE],
    ],
)
def test_a_bad_file_is_refused_beside_its_field_and_nothing_is_kept(app, bad):
    app.post("/units/open", files=bad)
    assert (app.field, app.texts, app.files) == ("files", {}, {})


def test_indexing_the_zip_pauses_and_carries_on_from_where_it_was(app, monkeypatch):
    ticks = iter(range(10**6))
    monkeypatch.setattr(pausing, "monotonic", lambda: next(ticks) * 0.04)
    app.post("/units/open", files=linces(24))
    assert app.waited == [f"Reading MegaMek's units: {done} of 25" for done in (9, 19)]
    assert "65 t" in app.open("/unit?name=Lince+LNC-23").text
    assert "65 t" in app.open("/unit?name=Lince+LNC-9").text


def test_zips_add_up_and_are_forgotten_one_at_a_time(app):
    erizo = (CLASSIC / "erizo.blk").read_text("utf-8")
    app.post("/units/open", files=linces(2)).finish()
    assert app.post("/units/open", files=Upload("no.zip", zipped({"a.txt": ""}).data)).refusal
    app.post("/units/open", files=Upload("tanks.zip", zipped({"e.blk": erizo}).data)).finish()
    assert [name.split()[0] for name in names(app)] == ["Erizo", "Lince", "Lince"]
    assert not app.open("/unit?name=Lince+LNC-1").refusal
    app.open("/units").tap("Forget this zip").open("/units?among=megamek").finish()
    assert [name.split()[0] for name in names(app)] == ["Erizo"]


@pytest.mark.parametrize(
    ("typed", "found", "other"),
    [
        ("gato", "Cougar", "Thor"),
        ("Dragones", "Shen Yi", "Thor"),
        ("tanque", "Behemoth II", "Hawk Moth II"),
        ("helicopteros", "Hawk Moth II", "Behemoth II"),
        ("infantería", "Regular", "Thor"),
        ("packhunter", "Pack Hunter", "Thor"),
        ("wolf", "Dire Wolf", "Pack Hunter"),  # It has a wolf's head, but names come first.
    ],
)
def test_a_unit_is_found_as_a_child_would_ask_for_it(app, typed, found, other):
    shown = names(app.open(f"/units?among=author&q={typed}"))
    assert (found in shown, other in shown) == (True, False)


def test_megameks_zip_is_read_in_pieces_remembered_and_forgotten(app, monkeypatch):
    ticks = iter(range(10**6))
    monkeypatch.setattr(gallery, "monotonic", lambda: next(ticks) * 0.2)
    app.post("/units/open", files=linces(60))
    assert "of 61 files" in app.text
    assert "Cancel" not in app.tap("Cancel").text
    app.open("/units?among=megamek&q=lnc+59").finish()
    assert names(app) == ["Lince LNC-59"]
    assert "1 file gave no unit" in app.text
    assert "step by step" in app.tap("Lince LNC-59").text
    app.open("/units").tap("Forget this zip")
    assert app.open("/unit?name=Lince+LNC-59").refusal
    assert not app.tap("Undo").open("/unit?name=Lince+LNC-59").refusal


def test_a_classic_unit_with_an_authors_name_has_its_own_page(app):
    thor = LINCE.data.replace(b"Lince", b"Thor").replace(b"LNC-3", b"")
    app.post("/units/open", files=zipped({"thor.mtf": thor})).finish()
    assert "65 t" in app.tap("Thor").text


def test_two_units_whose_names_differ_by_a_space_each_have_a_page(app):
    files = {f"{it}.mtf": LINCE.data.replace(b"LNC-3", it.encode()) for it in ("II C", "IIC")}
    app.post("/units/open", files=zipped(files)).finish()
    for name in ("Lince II C", "Lince IIC"):
        assert words(app.open(f"/unit?name={name}").page.h1) == name


def test_a_unit_is_added_to_a_new_list_and_then_to_that_one(app):
    first = app.open("/unit?name=Thor").tap("Add to a list").address
    assert app.open("/unit?name=Locust").tap("Add to a list").address == first
    assert "Thor" in app.text
    assert "Locust LCT-1V" in app.text


def test_the_chart_has_the_average_of_the_dice(app):
    text = """name = "Gun"\nkind = "infantry"\ncost = 1
        [[weapons]]\nid = "medium-laser"\nbands = [[1, 10, 3], [10, 30, 1]]"""
    app.post("/units/open", files=Upload("gun.toml", text.encode()))
    # A laser die's faces add up to 8.
    rows = [words(row) for row in app.page.select("#chart tbody tr")]
    assert rows == ["1–10 cm 4.0", "10–30 cm 1.3"]
    assert app.page.select_one("#chart polyline")["points"].split()[1].endswith(",12.0")


def test_two_units_are_compared(app):
    app.open("/unit?name=Centurion").tap("Compare").send("#search", q="locust lct").tap("Locust")
    assert "Tons 50 20" in app.text
    assert len(app.page.select("polyline")) == 2


def test_the_sheet_prints_with_a_pilot_and_a_picture_that_can_be_removed(app):
    app.open("/unit?name=Thor").post("/unit/picture", unit="Thor", picture=jpeg())
    app.tap("Print", pilot=HOSTILE, rank="captain", style="junior")
    assert "<img" in words(app.printed)
    assert "image/jpeg" in str(app.printed)
    assert not app.printed.select("[onerror]")
    assert app.open("/saved").tap("Thor").address == "/unit?name=Thor"
    assert "image/jpeg" not in str(app.tap("Remove the picture").tap("Print").printed)
    app.post("/unit/picture", unit="Thor", picture=Upload("a.jpg", b"no"))
    assert app.field == "picture"


@pytest.mark.parametrize("name", ["Nobody", "/etc/units.toml", "classic:Nobody", HOSTILE])
def test_an_unknown_name_is_told(app, name):
    assert app.open(f"/unit?name={name}").refusal
    assert not app.page.select("[onerror]")


@pytest.mark.parametrize("name", ["Regular", "Mobile HQ", "Timber Wolf"])
def test_every_kind_of_unit_has_a_page_in_spanish(app, name):
    app.locales = ["es"]
    assert "Daño según la distancia" in app.open(f"/unit?name={name}").text
