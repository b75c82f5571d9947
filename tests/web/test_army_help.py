"""Where a new player needs help. The author's prices: Thor 60, Atlas K2 62, Catapult 40."""

import io
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from mechconvert.api import ValidateRequest, validate_lists
from mechconvert.api.army.own_list import EventRules
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.reading.inputs import NO_FILES, Upload
from mechconvert.web.app import App
from mechconvert.web.host import Host
from mechconvert.web.links import link_code
from mechconvert.web.own_units import OWN_UNITS, OwnUnit
from mechconvert.web.store import Store
from tests.web.client import Client, words
from tests.web.test_army import EVENT, HERON, HOSTILE, offered, pasted, rows, stored, tally


@pytest.fixture(scope="module")
def with_megamek():
    """An app whose MegaMek has the Zorro Z-1 and Z-2."""
    lines = next((Path(__file__).parents[2] / "examples").rglob("*.mtf")).read_text().splitlines()
    rest = [it for it in lines if not it.lower().startswith(("chassis:", "model:"))]
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for model in ("Z-1", "Z-2"):
            archive.writestr(f"{model}.mtf", "\n".join(["chassis:Zorro", f"model:{model}", *rest]))
    return App(Host(finder=UnitFinder(megamek=Upload("m.zip", data.getvalue()), files=NO_FILES)))


def own(app, text):
    app.post("/lists/open", text=text).tap("Add to my miniatures")


def with_heron(app):
    store = Store(app.texts)
    unit = OwnUnit(title="Heron", file="heron-1.toml", text=HERON.text())
    key = store.add(OWN_UNITS, unit)
    app.texts = store.texts
    app.post("/lists/add", unit=unit.file)
    return f"workshop/{key}"


def forces(app):
    return [[words(it) for it in each("strong")[1:]] for each in app.page.select("[id^=force-]")]


def test_a_chassis_is_one_tap_from_its_usual_variant_which_outlasts_the_zip(app, with_megamek):
    owner = Client(with_megamek).post("/lists/open", text="2 Zorro")
    assert "The usual one is Zorro Z-1" in owner.text
    assert "Z-2" not in owner.text
    path = owner.tap("Keep this list").tap("Change to Zorro Z-1").address
    owner.post(f"{path}/add", unit="Zorro Z-2").post(f"{path}/terms", title="Z", cap=900)
    app.texts = owner.texts
    assert "Legal" in tally(app.open(path).tap("One more Zorro Z-2"))
    assert rows(app) == [("Zorro Z-1", 2), ("Zorro Z-2", 2)]
    (note,) = app.page.select(".army-finding")
    assert "Note: Zorro Z-1 and Zorro Z-2 are not the author's units" in words(note)
    assert "2x Zorro Z-1 - " in app.tap("Share").page.pre.text
    app.post(f"{path}/download")
    assert "Legal" in tally(app.post("/lists/open", files=app.download).tap("Keep this list"))


def test_a_family_plays_with_the_miniatures_that_it_has(app):
    own(app, "Thor\nAtlas K2\nCatapult\nLocust")
    assert {force[0] for force in forces(app.open("/family"))} == {"Thor", "Atlas K2"}
    assert app.tap("Change my miniatures").tap("Done").address.startswith("/family?")


def test_a_first_family_game_has_up_to_three_models_each(app):
    app.open("/family")
    for _ in range(4):
        for force in forces(app.tap("Another mix")):
            assert 1 <= sum(int(it[0]) if "×" in it else 1 for it in force) <= 3
    assert app.send("#print", parts=[]).field == "parts"


def test_a_pack_has_a_units_picture_and_a_sheet_its_pilot(app):
    Image.new("RGB", (60, 60), "red").save(photo := io.BytesIO(), "JPEG")
    app.post("/unit/picture", unit="Thor", picture=Upload("a.jpg", photo.getvalue()))
    path = pasted(app, "Thor (Captain Ana)").address
    assert "data:image/jpeg" in str(app.post(f"{path}/print", parts=["sheets"]).printed)
    assert app.tap("Captain Ana").tap("See its sheet").address.endswith("pilot=Ana&rank=captain")


def test_filling_keeps_what_is_not_owned_and_a_short_opponent_can_be_evened(app):
    own(app, "Thor\n2x Spider")
    path = pasted(app, "Cap: 85\nZeus").tap("Fill the rest").address
    assert rows(app) == [("Zeus", 1), ("Spider", 2)]
    assert app.tap("Change my miniatures").send("#search", q="a").tap("Done").address == path
    assert "an even match has 85. This one has only 60" in app.tap("Make an opponent").text
    assert "85 of 85" in tally(app.tap("Even it with other units"))
    assert rows(app)[0] == ("Thor", 1)
    assert not app.page.select("#match")


def test_a_list_that_waits_for_approval_is_sent_as_one_file(app):
    with_heron(app)
    key = app.address.split("/")[2]
    app.open(f"/lists/rules/{link_code(EventRules(text=EVENT, note=HOSTILE))}")
    assert HOSTILE in app.text
    assert "Waiting for approval" in tally(app.tap("Choose my units", player="Fi", copy=key))
    assert HOSTILE in app.tap("Send").text
    assert ("mend" in app.text, app.page.pre) == (False, None)
    assert app.tap("Download to send").download.name == "Fi - Spring Cup - attacker.zip"
    with zipfile.ZipFile(io.BytesIO(app.download.data)) as archive:
        listed, unit = (Upload(name, archive.read(name)) for name in archive.namelist())
    assert len(unit.name) == len("heron-0000.toml")
    assert validate_lists(ValidateRequest(lists=listed, uploads=(unit,))).verdicts[0].total == 60


def test_a_deleted_unit_keeps_its_name_and_is_restored_from_its_row(app):
    app.post("/saved/delete", key=with_heron(app)).open(app.address)
    assert ".toml" not in words(app.page.select_one("#rows")) + tally(app)
    assert "Legal" in tally(app.tap("Restore Heron"))


def test_a_named_pilot_is_not_the_one_to_drop(app):
    assert "Drop Thor" in tally(pasted(app, "Cap: 70\nSpider (pilot: Lucía)\nThor"))


def test_a_list_that_was_only_opened_is_not_left_lying_about(app):
    path = app.post("/lists/new").address
    assert not app.open("/lists").page.select(".army-card")
    assert app.tap("New list").address == path
    assert "pasted.txt" not in pasted(app, "Thor").open("/saved").text


def test_a_rules_file_opens_its_rules_which_the_list_then_explains(app):
    text = f'# > Write to Bo.\nhighest_rank = "soldier"\n{EVENT}'
    app.post("/lists/open", files=Upload("rules.toml", text.encode()))
    path = app.tap("Choose my units").address
    assert "Write to Bo." in app.tap("Read the tournament's rules").text
    assert "Banned: Zeus" in app.open(f"{path}/units?q=zeus&among=author").text
    app.post(f"{path}/add", unit="Thor").open(path).tap("Pilot, squad")
    assert ("Soldier" in app.text, "Captain" in app.text) == (True, False)


def test_the_picker_says_what_a_scenario_bars(app):
    path = pasted(app, "Cap: 100\nScenario: metal wave\nSide: attacker\nSpider").address
    assert "Not allowed in «Metal Wave, attacker»: Thor" in app.open(f"{path}/units?q=thor").text


def test_enter_adds_the_only_match(app):
    path = app.post("/lists/new").address
    assert len(offered(app.open(f"{path}/units?q=cat"))) > 1
    assert "Behemoth II" in offered(app.open(f"{path}/units?q=tanque"))
    for text in ("cat", "", "catapult", "hellst"):
        app.post(f"{path}/add-found", q=text)
    assert [row.unit for row in stored(app).rows] == ["Catapult", "Hellstar"]


def test_a_link_made_under_serve_says_where_it_opens():
    app = Client(App(Host(installed=True)))
    assert "this computer only" in pasted(app, "Thor").tap("Share").text


@pytest.mark.parametrize("word", ["and", "y", "plus"])
def test_a_line_may_open_with_and(app, word):
    app.post("/lists/open", text=f"Thor\n{word} 2 Spiders\n{word} 3 elementals")
    assert "94 pts" in app.text
    assert "Elemental I, Elemental II or Elemental III" in app.text


def test_unticking_only_my_miniatures_holds_for_the_next_time(app):
    own(app, "Thor")
    assert app.open("/lists").tap("New list").page.select("[name=owned][checked]")
    app.send("#build", owned=[])
    assert not app.page.select("[name=owned][checked]")
    assert len(rows(app)) > 1


def test_a_family_with_too_few_miniatures_is_one_tap_from_a_game(app):
    own(app, "Thor")
    assert "do not stretch" in app.open("/family").text
    assert app.tap("Use other units too").page.select("#force-2")


def test_a_tournament_lists_title_and_points_follow_its_side(app):
    app.open(f"/lists/rules/{link_code(EventRules(text=EVENT))}").tap("Choose my units")
    app.open(app.address.removesuffix("/units")).send("#terms form", side="defender")
    assert words(app.page.h1) == "Spring Cup - defender"
    assert "150" in words(app.page.select_one("#terms summary"))  # Half as many again (§8.2).
