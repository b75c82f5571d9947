"""What every screen shares, in a real browser."""

import json

from tests.web.browser.hosts import hosting
from tests.web.browser.player import Player

STORE = """([key, text]) => new Promise((done) => {
  indexedDB.open("mechconvert").onsuccess = ({ target }) => {
    const writing = target.result.transaction("texts", "readwrite");
    writing.objectStore("texts").put(text, key);
    writing.oncomplete = () => done(target.result.close());
  };
})"""
HOSTILE = "<img src=x onerror=alert(1)> & co"


def test_saved_things_survive_tabs_reloads_deleting_and_a_copy(player):
    unit = {"title": HOSTILE, "file": "a.toml", "text": ""}
    player.page.evaluate(STORE, ["workshop/a", json.dumps({"format": 1, **unit, "data": unit})])
    player.page.evaluate(STORE, ["list/b", json.dumps({"format": 2})])
    player.check().tap("Saved").check()
    assert HOSTILE in player.text
    assert "newer version" in player.text
    copy = player.download("Download a copy")

    other = player.second_tab()
    other.tap(f"Delete {HOSTILE}")
    player.page.wait_for_selector("#deleted")
    other.tap("Undo")
    player.page.wait_for_selector("#deleted", state="detached")
    other.page.close()

    player.tap(f"Delete {HOSTILE}").drop("copy", copy)
    assert player.page.locator("#notice").inner_text() == "1 thing was added."
    player.tap("Español").reload()
    assert player.page.locator("#kind-workshop a").inner_text() == HOSTILE
    assert player.page.locator("html").get_attribute("lang") == "es"
    assert player.back().page.title() == "mechconvert"


def test_the_first_screen_is_drawn_without_python_which_says_if_it_cannot_start(
    chromium, site_folder
):
    with hosting(site_folder) as address, chromium.new_context(locale="es-MX") as context:
        context.route("**/runtime.bin", lambda route: route.abort())
        player = Player(context, address, "static")
        player.page.goto(address)
        assert "no ha podido arrancar" in player.page.locator(".refusal").inner_text()
        assert "Unidades" in player.page.locator("nav").inner_text()
        manifest = context.request.get(f"{address}manifest.webmanifest").json()
        assert all(context.request.get(address + it["src"]).ok for it in manifest["icons"])
