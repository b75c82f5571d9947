"""The main jobs in WebKit, on both hosts."""

import shutil
from contextlib import ExitStack

import pytest

from tests.web.browser.hosts import hosting
from tests.web.browser.webkit import PROGRAMS, webkit

PREVIEW = "return document.querySelector('[data-paper] iframe').contentDocument.body.textContent"


@pytest.fixture(params=["installed", "static"])
def player(request, tmp_path):
    if not all(map(shutil.which, PROGRAMS)):
        pytest.skip("needs WebKitWebDriver and Xvfb, which scripts/setup-browsers installs")
    with ExitStack() as stack:
        if request.param == "static":
            site = stack.enter_context(hosting(request.getfixturevalue("site_folder")))
        else:
            site = request.getfixturevalue("served")
        yield stack.enter_context(webkit(tmp_path)).visit(site)


def test_the_main_jobs(player):
    player.tap("A first game")
    mechs = player.run("return [...document.querySelectorAll('figcaption')].map(it=>it.innerText)")
    printed = player.print("Print the game")
    assert len(mechs) == 2
    assert all(mech in printed for mech in mechs)

    player.tap("Units", "nav").type("Search by name", "timber").tap("Timber Wolf")
    assert "Timber Wolf" in player.run(PREVIEW)
    assert "Lucia" in player.type("Pilot's name", "Lucia").print("Print")

    player.tap("Army", "nav").tap("New list").tap("Add units")
    player.type("Search", "thor").tap("Thor", ".army-offers").tap("Done").reload()
    assert "Thor" in player.text
    assert "Legal" in player.text

    player.tap("Tournament", "nav").type("Name", "Spring Cup").tap("Create the tournament")
    player.type("Names, one on each line", "Ana\nLuis").tap("Add")
    player.tap("Rounds").tap("Pair round 1").tap("Ana", "#tables").tap("Standings")
    assert "Ana" in player.run("return document.querySelector('.event-leader').textContent")

    player.tap("Play", "nav").tap("A first game").tap("Start the battle").tap("Walk", "main")
    player.tap("Attack").tap("30–50").tap("Fire!").tap("Roll the rest").tap("Done")
    assert "Black Hawk" in player.tap("Log").text
