"""The army's jobs, by taps. Thor costs 60 and Zeus 51."""

from mechconvert.api.army.own_list import EventRules
from mechconvert.web.links import link_code


def test_a_list_is_built_mended_printed_and_shared(player):
    player.tap("Army", "nav").check().tap("New list").type("Agreed points", 100).check()
    player.tap("Add units").type("Search", "thor").tap("Thor", ".army-offers")
    player.type("Search", "zeu").page.get_by_label("Search").press("Enter")
    player.settle().check()
    assert "11 over" in player.text
    player.tap("Mend").check().tap("Drop Zeus").tap("Done").tap("Thor").type(
        "Pilot's name", "Ana"
    ).tap("Captain")
    player.check().tap("Done").tap("Fill the rest").reload()
    assert "Captain Ana" in player.text
    assert "Legal" in player.text

    player.tap("Print").check().tap("rules in brief").tap("Dice to").tap("Paper figures")
    assert "Ana" in "".join(page.extract_text() for page in player.print("Print", "main form"))
    player.back().tap("Share").check()
    assert b"Thor (Captain, pilot: Ana)" in player.download("Text").data
    player.open(player.page.get_by_label("Link", exact=True).input_value()).check()
    player.tap("Keep a copy").tap("Make an opponent").tap("Army lists").check()
    assert player.page.locator(".army-card").count() == 3


def test_a_list_is_pasted_and_entered_and_a_family_gets_forces(player):
    player.open("/lists/open").type("Paste or type", "Thor\nZeuss\nSpider").tap("Read it").check()
    player.reload().tap("Keep this list").tap("Change to Zeus")
    player.open(f"/lists/rules/{link_code(EventRules(text='cap = 130'))}").check()
    player.type("Your name", "Ana").choose("Start from", "My list").tap("Choose my units")
    assert "Player: Ana" in player.tap("Send").text
    player.open("/miniatures/own").tap("Add", ".army-offers").check().tap("Undo")
    player.open("/family").type("Player 1", "Dad").tap("3").check().tap("Keep these lists")
    assert player.page.locator(".army-card").count() == 5
