"""Building and printing the two print-and-play games, by taps."""


def test_a_load_out_is_built_bettered_printed_and_saved(player):
    player.open("/loadouts").check().tap("Build a 'mech").tap("R. shoulder").check().tap("PPC")
    assert "Weight 13 of 12 W" in player.text
    player.page.wait_for_selector("p.games-rate")
    player.check().tap("With a card for each weapon")
    pages = [page.extract_text() for page in player.print("Print", "#print")]
    assert "PPC" in pages[0]
    assert "Weapon cards" in pages[-1]
    file, own = player.download("Download the file"), player.page.url

    player.control("Find a better one").tap()
    player.page.get_by_role("link", name="Cancel").tap()
    player.page.wait_for_selector("#mech")
    keep = "left-shoulder+right-shoulder+left-arm+right-arm+torso"
    player.open(f"{own}/better?effort=1&seed=1&keep={keep}").page.wait_for_selector("#advice")
    assert "won more than yours" in player.check().text
    player.page.go_back()
    player.page.wait_for_selector("#mech")
    player.page.go_forward()
    player.page.wait_for_selector("#advice")
    assert "Weight 12 of 12 W" in player.settle().tap("Make this swap").text
    assert "Weight 13 of 12 W" in player.open("/loadouts").drop("files", file).text


def test_a_new_city_is_printed_for_three(player):
    player.open("/city").tap("The Golem").tap("3", "#choices").tap("Draw a new city").check()
    city = player.reload().page.locator("#city-name").inner_text()
    pages = [page.extract_text() for page in player.print("Print", "#print")]
    assert "The Golem" in pages[0]
    assert city.split()[-1] in pages[0]
    assert "Pilot 3" in pages[3]
