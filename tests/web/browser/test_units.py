"""Finding, printing and making units, by taps."""

import tomllib

from tests.web.test_units import LINCE, jpeg, linces

CANCEL_AT_ONCE = """() => { window.cancelled = new Promise((done) => {
  const work = document.getElementById("working");
  new MutationObserver(() => {
    work.querySelector("button")?.click();
    if (work.querySelector("button")) done(work.textContent);
  }).observe(work, { childList: true });
}) }"""


def test_a_unit_is_found_compared_and_printed_with_a_pilot_and_a_picture(player):
    player.open("/units").type("Search by name", "timber").tap("Filter and sort").check()
    player.tap("Timber Wolf").tap("The figures").tap("step by step").check()
    player.type("Pilot's name", "Lucía").drop("picture", jpeg((1200, 800))).reload()
    (page,) = player.print("Print")
    assert "Lucía" in page.extract_text()
    assert (900, 600) in [it.image.size for it in page.images]
    player.tap("Compare").type("Search by name", "centurion").tap("Centurion").check()
    assert "Tons 75 50" in player.text

    player.open("/units").drop("files", linces(3))
    player.page.wait_for_selector(".units-card:has-text('Lince LNC-2')")
    assert "65 t" in player.reload().tap("Lince LNC-2").text
    assert "Lince LNC-3" in player.open("/units").drop("files", LINCE).text
    assert "/list/" in player.tap("Add to a list").page.url


def test_units_are_changed_and_typed_in_the_workshop(player):
    player.open("/workshop").check().tap("Choose a unit")
    player.type("Search by name", "centurion").tap("Centurion")
    player.type("Tons", "5o").type("Move (cm)", 18).reload().check()
    assert player.page.get_by_label("Tons").input_value() == "5o"
    assert player.page.locator("#field-tons .problem").is_visible()
    player.type("Tons", 55).tap("Add a weapon").type("Search by name", "flame").check()
    file = player.choose("Where", "left_leg").tap("lame").download("Download its file")
    unit = tomllib.loads(file.text())
    assert (unit["tons"], unit["move_cm"]) == (55, 18)
    assert unit["weapons"][-1]["mounts"] == {"left_leg": 1}

    player.open("/workshop").tap("A mech").type("Walking MP", 6).type("Head", 9)
    player.tap("Add weapons").check().type("Search by name", "láser medio").tap("Medium Laser")
    player.tap("Done").check()
    typed = tomllib.loads(player.download("Download its file").text())
    assert (typed["walk_mp"], typed["armour"]["head"]) == (6, 9)
    assert typed["equipment"] == {"right_arm": ["Medium Laser"]}


def test_reading_megameks_zip_shows_progress_and_cancelling_it_keeps_nothing(player, shared):
    player.open("/units").page.evaluate(CANCEL_AT_ONCE)
    player.page.set_input_files("[name=files]", shared / "classic/megamek-2025.zip")
    assert "Reading MegaMek's units" in player.page.evaluate("window.cancelled")
    player.settle()
    assert player.page.locator("#working *").count() == 0
    assert "Forget this zip" not in player.reload().page.locator("main").text_content()
