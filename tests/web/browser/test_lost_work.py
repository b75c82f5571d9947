"""Hasty fingers and closed tabs. Both hosts have the same scripts, so the quicker one serves."""

import pytest

pytestmark = pytest.mark.parametrize("player", ["installed"], indirect=True)

TWICE = "(button) => { button.click(); button.click() }"
TYPE_AND = """(field, [text, leave]) => {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  leave === "back" ? history.back() : location.reload();
}"""


def test_typing_outlasts_back_a_closed_tab_and_a_reload(player):
    player.open("/lists/open").type("Paste or type", "Thor\nZeus").back().open("/lists/open")
    assert player.page.get_by_label("Paste or type").input_value() == "Thor\nZeus"
    other = player.second_tab()
    player.page.close()
    assert "Zeus" in other.tap("Read it").text

    other.open("/lists").tap("New list")
    with other.page.expect_navigation():
        other.page.get_by_label("Agreed points").evaluate(TYPE_AND, ["123", "reload"])
    assert "123" in other.settle().open("/lists").text


def test_back_in_the_middle_of_a_search_is_not_undone(player):
    player.open("/units").page.get_by_label("Search by name").evaluate(TYPE_AND, ["thor", "back"])
    assert player.settle().page.url.endswith("#/")


def test_a_double_tap_makes_one_list_but_adds_two_units(player):
    player.open("/lists").control("New list").evaluate(TWICE)
    player.settle().tap("Add units").type("Search", "thor")
    player.control("Thor", ".army-offers").evaluate(TWICE)
    player.settle().open("/lists")
    assert player.page.locator(".army-card").count() == 1
    assert "120" in player.text


def test_a_link_to_no_screen_says_so_and_asks_no_other_host(player):
    expected = player.open("/no-such-screen").text
    for address in ("//localhost/", "/\\localhost/", "/static/app.css", "/%", "/ñ?%ff"):
        assert player.open("/").open(address).text == expected


def test_the_keyboard_follows_the_screens(player):
    player.control("A first game").press("Enter")
    assert player.settle().page.evaluate("document.activeElement.nodeName") == "H1"
    player.open("/lists").control("New list").press("Enter")
    player.settle().open("/saved").control("Delete", "main").press("Enter")
    player.settle().control("Undo", "#notice").press("Enter")
    assert player.settle().page.evaluate("document.activeElement.nodeName") == "H1"
    assert player.page.locator("#kind-list li").count() == 1
