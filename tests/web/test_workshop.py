"""Making and changing units."""

import json
import tomllib
from pathlib import Path

import pytest

from mechconvert.api.units.editing_items import common_items, find_items
from mechconvert.classic.equipment import identify
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.reading.inputs import Upload
from tests.web.client import words
from tests.web.test_units import CLASSIC, HOSTILE

SAMPLE = Path(__file__).resolve().parents[1] / "compatibility/browser-1/workshop.json"


def type_in(app, **values):
    typed = {name.replace("__", "."): value for name, value in values.items()}
    return app.post(f"{app.address.split('?')[0]}/type", **typed)


def equip(app, **values):
    return app.tap("Add weapons").tap("Medium Laser", **values).tap("Done")


def saved(app):
    file = app.tap("Download its file").download
    return UnitFinder().parse(file.data, file.name)[0].unit


def faults(app):
    return {it["id"].removeprefix("fault-") for it in app.page.select(".workshop-fault")}


def value(app, name):
    return app.page.select_one(f"[name='{name}']")["value"]


@pytest.fixture
def centurion(app):
    return app.open("/unit?name=Centurion").tap("Change it in the workshop")


def test_a_typed_paper_sheet_gives_the_unit_of_its_file(app):
    paper = tomllib.loads((CLASSIC / "lince.toml").read_text("utf-8"))
    app.open("/workshop").tap("A mech")
    type_in(app, name="Lince LNC-3", tons=65, walk_mp=5, jump_mp=4)
    type_in(app, single_heat_sinks="", double_heat_sinks=13)
    type_in(app, **{f"armour.{part}": points for part, points in paper["armour"].items()})
    for part, items in paper["equipment"].items():
        for item in items:
            equip(app, item=item, part=part)
    unit = UnitFinder().find(str(CLASSIC / "lince.toml")).unit
    assert saved(app) == unit
    assert f"Estimated cost: {unit.cost}" in app.text


def test_wrong_values_wait_beside_their_fields_while_the_right_ones_count(centurion):
    app = type_in(centurion, name=HOSTILE, tons="5o", move_cm=999, locations__left_arm__armour=9)
    app.open(app.address)
    assert faults(app) == {"tons", "move_cm"}
    assert (value(app, "tons"), words(app.page.h1)) == ("5o", HOSTILE)
    assert not app.page.select("[onerror]")
    assert words(app.page.select_one("#fault-tons")) == "type a number here."
    unit = saved(app)
    assert (unit.tons, unit.locations["left_arm"].armour) == (50, 9)
    assert faults(type_in(app, tons="52,5")) == {"move_cm"}
    assert saved(type_in(app, move_cm=20)).tons == 52.5
    assert "not counted yet" not in app.text


@pytest.mark.parametrize("typed", ["", "-1", "x", "1.5", "9" * 5000, "\0"])
@pytest.mark.parametrize("start", ["/workshop/new", "/workshop/copy"])
def test_no_value_in_any_field_is_lost_without_a_word(app, start, typed):
    app.post(start, unit="Thor")
    fields = [it["name"] for it in app.page.select("form[data-live] input[inputmode]")]
    type_in(app, **dict.fromkeys(fields, typed))
    assert not app.refusal
    assert faults(app)
    assert saved(app).tons > 0
    if typed == "x":
        assert "type a whole number here." in app.text
        assert {value(app, name) for name in fields} == {"x"}
        assert faults(app) >= set(fields) - {"name"}


def test_a_weight_that_cannot_carry_the_armour_waits_until_the_armour_is_mended(app):
    type_in(app.post("/workshop/new"), armour__left_arm=16)
    assert faults(type_in(app, tons=20)) == {"armour.left_arm"}
    assert saved(app).tons == 50
    assert saved(type_in(app, armour__left_arm=6)).tons == 20


def test_a_vehicle_takes_counts_and_refuses_what_is_not_equipment(app):
    type_in(app.post("/workshop/new", vehicle="yes"), motive="hover", tons="22,5")
    at = equip(app, count=2, part="turret").address
    assert "Medium Laser" in app.post(f"{at}/equip", item="Medium Lazer").refusal
    assert "no difference" in app.post(f"{at}/equip", item="Ammo AC/5").refusal
    assert (saved(app).silhouette, saved(app).weapons[0].count) == ("hover", 2)
    assert not saved(app.tap("Delete 2")).weapons


@pytest.mark.parametrize(
    ("typed", "first"),
    [("laser mediano", "Medium Laser"), ("Láser pesado", "Large Laser"), ("misiles", "LRM 5"),
     ("cañon automatico 20", "AC/20"), ("ISERPPC", "ER PPC"), ("ametrayadora", "Machine Gun"),
     ("ammo", None)],
)  # fmt: skip
def test_a_sheets_weapon_is_found_by_its_spanish_or_english_name(typed, first):
    assert next((it.name for it in find_items(typed)), None) == first


def test_every_common_item_can_be_fitted_and_is_listed_in_spanish(app):
    assert all(identify(it.name).name == it.name for each in common_items().values() for it in each)
    app.locales = ["es"]
    app.post("/workshop/new").tap("Añadir armas").send("#equip", q="laser", rear="yes")
    assert "Láser medio, hacia atrás Brazo derecho" in app.tap("Láser medio Medium Laser").text


def test_a_copy_keeps_the_authors_price_until_it_plays_differently(app):
    app.post("/workshop/copy", unit="Thor")
    assert "Cost: 60, the author's" in app.text
    for change, is_estimated in (({"name": "Rex"}, 0), ({"move_cm": 16}, 1), ({"move_cm": 14}, 0)):
        unit = saved(type_in(app, **change))
        assert (unit.cost_estimated, unit.cost != 60) == (is_estimated, is_estimated)


@pytest.mark.parametrize("start", ["/workshop/new", "/workshop/copy"])
def test_an_untouched_unit_is_used_again_and_a_download_opens_as_itself(app, start):
    at, name = app.post(start, unit="Thor").address, words(app.page.h1)
    assert app.post(start, unit="Thor").address == at
    file = type_in(app, tons=65).tap("Download its file").download
    assert app.post("/units/open", files=file, workshop="yes").address == at
    second = app.post(start, unit="Thor").address
    assert words(app.page.h1) == f"{name} 2"
    app.texts["list/x"] = json.loads(app.texts[second[1:]])["data"]["file"]
    assert words(app.post(start, unit="Thor").page.h1) == f"{name} 3"


def test_the_steps_do_not_say_that_an_item_becomes_itself(app):
    equip(app.post("/workshop/new")).tap("Add weapons").tap("LRM 10").tap("Done").tap("Use it")
    assert "With the same name in MechGame: Medium Laser." in app.text
    assert app.text.count(" becomes ") == 1


def test_weapons_are_chosen_from_cards_and_the_estimate_follows(centurion):
    app, before = centurion, saved(centurion)
    app.tap("Add a weapon").send("main form", house="yes").tap("Heavy PPC", at="left_arm")
    stale = app.page.select("#weapons li")[-1].form
    armed = saved(app.tap("One more: Heavy PPC"))
    assert (armed.weapons[-1].card.classic, armed.weapons[-1].mounts) == (
        "Heavy PPC",
        {"left_arm": 2},
    )
    assert armed.cost > before.cost
    undo = app.tap("One fewer: Heavy PPC").tap("One fewer: Heavy PPC").notice.form
    assert saved(app) == before
    assert saved(app.send(stale)) == before
    assert saved(app.send(undo)).weapons[-1].count == 1


def test_a_cost_of_ones_own_stays_and_a_trait_brings_its_figures(centurion):
    unit = saved(type_in(centurion, cost=77, traits=["", "ams", "ecm"]))
    assert (unit.cost, unit.cost_estimated, unit.ams_dice) == (77, False, 2)
    unit = saved(type_in(centurion, cost="", traits=[""], ams_dice=2))
    assert (unit.cost_estimated, unit.traits, unit.ams_dice) == (True, (), 0)


def test_an_opened_file_is_saved_as_it_came(app):
    file = Upload("lince.toml", (CLASSIC / "lince.toml").read_bytes())
    app.post("/units/open", files=file, workshop="yes").send("#armour")
    assert app.tap("Download its file").download.data == file.data


def test_two_files_of_one_name_stay_apart(app):
    for name in ("One", "Two"):
        text = f'name = "{name}"\nkind = "infantry"\ncost = 3'
        app.post("/units/open", files=Upload("a.toml", text.encode()))
        assert words(app.page.h1) == name
    assert words(app.open("/unit?name=a.toml").page.h1) == "One"
    assert saved(type_in(app.tap("Change it"), move_cm=8)).move_cm == 8


def test_what_the_first_release_stored_still_opens(app):
    app.texts = {key: json.dumps(it) for key, it in json.loads(SAMPLE.read_text("utf-8")).items()}
    assert (value(app.open("/workshop/typed"), "tons"), faults(app)) == ("6", {"tons"})
    assert "step by step" in app.open("/workshop/dropped").tap("Use it").text
    assert "no longer has this file" in app.open("/picture/2d7e4757dc").text


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp1252"])
def test_statistics_as_notepad_saves_them_can_be_changed(app, encoding):
    text = (CLASSIC / "lince.toml").read_text("utf-8").replace("\n", "\r\n")
    text = text.replace("left_arm", "Left-Arm").replace("tons", "TONS").replace("biped", "Biped")
    text = text.replace('"Lince LNC-3"', "“Lincé”")
    app.post("/units/open", files=Upload("Lince.TOML.txt", text.encode(encoding)), workshop="yes")
    assert (value(app, "tons"), value(app, "armour.left_arm")) == ("65", "19")
    unit = saved(type_in(app, walk_mp=4))
    assert (unit.name, unit.move_cm) == ("Lincé", 10)
